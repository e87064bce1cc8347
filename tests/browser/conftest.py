"""Chromium against the real server.

    def test_standings(phone, event):
        page = phone("/e/test-cup/", language="ja")

`phone` and `desktop` take a path, `language`, `user` and any option of Playwright's `new_context`.
A test fails on a console error, a CSP violation, a request to another host or a crash in a view.
"""

import os
import shutil
import sys
from functools import partial
from pathlib import Path

import pytest
from django.conf import settings
from django.core.signals import got_request_exception
from django.db import connections
from playwright.sync_api import expect, sync_playwright

from tests.browser.checks import watch_for_problems
from tests.conftest import signed_in
from tests.taikai.live.server import chores, site  # noqa: F401

# The headless shell is the same engine, and needs far less CPU.
CHROMIUM_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
)
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
TIMEOUT_MS = 15_000


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="package")
def browser(django_db_setup):
    """Ends with this folder's tests, since Playwright keeps an event loop running meanwhile."""
    path = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH")
    expect.set_options(timeout=TIMEOUT_MS)
    # Under that loop Django takes this thread for asynchronous, and gives it other connections.
    connections.close_all()
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        chromium = playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])
        yield chromium
        chromium.close()
        connections.close_all()


@pytest.fixture
def problems():
    """What went wrong so far. A test that expects something here checks it and clears it."""
    found = []

    def on_crash(request, **_):
        found.append(f"server: {sys.exception()!r} at {request and request.path}")

    got_request_exception.connect(on_crash)
    yield found
    got_request_exception.disconnect(on_crash)
    assert not found, "\n".join(found)


@pytest.fixture
def open_page(browser, problems, site):  # noqa: F811
    contexts = []

    def opened(path=None, *, language="en", user=None, **options):
        defaults = {"base_url": site.url, "locale": language, "reduced_motion": "reduce"}
        context = browser.new_context(**defaults | options)
        contexts.append(context)
        context.set_default_timeout(TIMEOUT_MS)
        watch_for_problems(context, site.url, problems)
        if user:
            name = settings.SESSION_COOKIE_NAME
            value = signed_in(user).cookies[name].value
            context.add_cookies([{"name": name, "value": value, "url": site.url}])
        page = context.new_page()
        if path:
            page.goto(path)
        return page

    yield opened
    for context in contexts:
        context.close()


@pytest.fixture
def phone(open_page):
    return partial(open_page, **PHONE)


@pytest.fixture
def desktop(open_page):
    return partial(open_page, **DESKTOP)

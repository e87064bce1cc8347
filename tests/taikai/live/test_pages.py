import gzip
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest
import time_machine
from django.contrib.auth.models import AnonymousUser
from django.http import Http404, HttpResponse
from django.middleware.csrf import get_token
from django.template import engines
from django.template.response import SimpleTemplateResponse

from taikai.live.pages import public_page
from taikai.live.stamps import stamp_of
from taikai.live.store import ENTRY_OVERHEAD_BYTES, Answer, Store
from tests.cast import at
from tests.taikai.live.changes import BOARD, STAFF_BOARD, change
from tournament.models import Event

pytestmark = pytest.mark.usefixtures("renders")


@pytest.fixture
def get(rf, event):
    return lambda view: public_page(view)(rf.get(BOARD), slug=event.slug)


def test_a_second_visitor_costs_one_query(client, event, renders, django_assert_num_queries):
    first = client.get(BOARD)
    with django_assert_num_queries(1):
        second = client.get(BOARD, headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(second.content) == first.content
    assert len(renders) == 1
    assert second["Vary"] == "Accept-Encoding, Accept-Language, Cookie"
    assert second["Cache-Control"] == "no-cache"
    assert "X-Robots-Tag" not in second
    assert not first.cookies


def test_each_address_language_and_host_has_its_own_page(client, event, renders):
    for _ in range(2):
        pages = {
            client.get(BOARD).content,
            client.get(f"{BOARD}?sort=games").content,
            client.get(BOARD, headers={"Accept-Language": "ja"}).content,
            client.get(BOARD, headers={"Host": "localhost"}).content,
        }
    assert len(pages) == len(renders) == 4


@pytest.mark.parametrize("what", ["version", "epoch", "window"])
def test_an_etag_holds_until_the_event_moves_on(client, event, what):
    with time_machine.travel(at(2, 11, 59)) as clock:
        known = {"If-None-Match": client.get(BOARD)["ETag"]}
        unchanged = client.get(BOARD, headers=known)
        assert (unchanged.status_code, unchanged.content) == (304, b"")
        assert unchanged["ETag"] == known["If-None-Match"]
        if what == "window":
            clock.move_to(at(2, 12))
        else:
            Event.objects.update(**{what: 99 if what == "version" else uuid.uuid4()})
        event.refresh_from_db()
        assert stamp_of(event) in client.get(BOARD, headers=known).text


def test_head_is_answered_and_post_is_not(client, event):
    assert client.head(BOARD)["Content-Length"] == str(len(client.get(BOARD).content))
    assert client.post(BOARD)["Allow"] == "GET, HEAD"


def test_what_a_signed_in_visitor_gets_is_nobody_s(rf, event, staff):
    def view(request, event):
        assert (request.user, request.COOKIES, request.session) == (AnonymousUser(), {}, {})
        assert "Cookie" not in request.headers
        return HttpResponse(get_token(request))

    request = rf.get(BOARD, headers={"Cookie": "sessionid=mine"})
    request.user = staff
    assert request.headers["Cookie"]
    public_page(view)(request, slug=event.slug)
    assert request.user == staff
    assert "CSRF_COOKIE" not in request.META


def test_a_private_page_is_for_members_even_once_cached(client, staff_client, event):
    change(event, visibility="private")
    response = staff_client.get(BOARD)
    assert (response["Cache-Control"], response["X-Robots-Tag"]) == ("private, no-cache", "noindex")
    stranger = client.get(BOARD, headers={"If-None-Match": response["ETag"]})
    assert stranger.status_code == 404
    assert event.name not in stranger.text


@pytest.mark.parametrize(
    "fields", [{"visibility": "private"}, {"deleted_at": at(2, 23)}, {"slug": "elsewhere"}]
)
def test_a_stored_page_goes_with_the_right_to_see_it(client, event, fields):
    assert event.name in client.get(BOARD).text
    Event.objects.update(**fields)
    assert client.get(BOARD).status_code == 404


def test_a_stored_page_keeps_every_header(client, event):
    first, second = client.get(BOARD), client.get(BOARD)
    assert "Content-Security-Policy" in second
    assert dict(second.headers) == dict(first.headers)


def test_an_unlisted_page_is_not_indexed(client, event):
    change(event, visibility="unlisted")
    assert client.get(BOARD)["X-Robots-Tag"] == "noindex"


def test_the_answer_to_a_form_is_not_live(staff_client, event):
    assert "data-live=" in staff_client.get(STAFF_BOARD).text
    assert "data-live=" not in staff_client.post(STAFF_BOARD).text


def test_only_success_is_kept(get):
    assert "ETag" not in get(lambda *_: HttpResponse("Busy", status=503))
    page = SimpleTemplateResponse(engines["django"].from_string("Fine"))
    assert get(lambda *_: page).content == b"Fine"


def test_a_page_rendered_across_a_change_does_not_claim_a_version(get, event):
    def view(request, seen):
        change(event)
        return HttpResponse(f'<main data-live-stamp="{stamp_of(seen)}">')

    page = get(view).text
    assert "data-live-stamp" in page
    assert event.epoch.hex not in page


def test_a_page_rendered_across_a_freeze_is_rendered_again(get, event):
    def view(request, seen):
        if not seen.frozen_in:
            change(event, frozen_in=event.version)
        return HttpResponse("frozen" if seen.frozen_in else "a later result")

    assert get(view).text == "frozen"


def test_a_page_rendered_across_a_deletion_is_gone(get, event):
    with pytest.raises(Http404):
        get(lambda *_: change(event, deleted_at=at(2, 23)) or HttpResponse())


def answer(stamp="now", size=0):
    return Answer(stamp, 200, {}, bytes(size))


def test_those_who_miss_together_share_one_render():
    store, arrived = Store(10**6), threading.Barrier(6)

    def render():
        threading.Event().wait(0.05)
        return answer()

    def visit(_):
        arrived.wait()
        return store.get("page", "now", render)

    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(visit, range(6)))
    assert all(each is answers[0] for each in answers)


def test_the_store_forgets_old_versions_and_the_least_recently_used():
    store = Store(2 * (ENTRY_OVERHEAD_BYTES + 1))
    kept = store.get("a", "now", answer)
    for stamp in ("before", "later", "now"):
        forgotten = store.get("b", stamp, lambda stamp=stamp: answer(stamp))
    store.get("a", "now", answer)
    store.get("c", "now", answer)
    store.get("too large", "now", lambda: answer(size=store.max_bytes))
    assert store.get("a", "now", answer) is kept
    assert store.get("b", "now", answer) is not forgotten
    assert store.size == store.max_bytes

"""What every page is held to."""

from urllib.parse import urlsplit

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

COLOUR_RULES = ["color-contrast", "link-in-text-block"]
REPORT_CSP = """document.addEventListener("securitypolicyviolation",
    (event) => console.error(`CSP: ${event.violatedDirective} ${event.blockedURI}`))"""
TOO_WIDE = """() => {
    const { clientWidth, scrollWidth } = document.documentElement;
    if (scrollWidth <= clientWidth) return [];
    const beyond = [...document.body.querySelectorAll("*")]
        .filter((each) => each.getBoundingClientRect().right > clientWidth + 0.5);
    return [`${scrollWidth} px`, ...beyond.slice(0, 8).map((each) => each.cloneNode().outerHTML)];
}"""


def watch_for_problems(context, site_url, problems):
    def on_console(message):
        # Chromium reports each refusal and cut connection here, and tests cause those on purpose.
        is_network = message.text.startswith("Failed to load resource")
        is_missing_file = "/static/" in message.location["url"] and "status of" in message.text
        if message.type == "error" and (not is_network or is_missing_file):
            problems.append(f"console: {message.text} ({message.location['url']})")

    def on_request(request):
        url = urlsplit(request.url)
        if url.scheme in ("http", "https") and url.netloc != urlsplit(site_url).netloc:
            problems.append(f"request to another host: {request.url}")

    context.add_init_script(REPORT_CSP)
    context.on("console", on_console)
    context.on("weberror", lambda fault: problems.append(f"script: {fault.error.stack}"))
    context.on("request", on_request)


def assert_accessible(page):
    """Axe finds nothing serious or critical, in either theme."""
    # A theme changes only colours, so the other rules run once.
    for theme, only in (("dark", {"runOnly": COLOUR_RULES}), ("light", {})):
        options = {"resultTypes": ["violations"], **only}
        page.emulate_media(color_scheme=theme)
        faults = [
            f"{fault['id']}: {node['html']} {node['failureSummary']}"
            for fault in Axe().run(page, options=options).response["violations"]
            if fault["impact"] in ("serious", "critical")
            for node in fault["nodes"]
        ]
        assert not faults, f"{page.url} in the {theme} theme:\n" + "\n".join(faults)


def assert_no_sideways_scroll(page):
    too_wide = page.evaluate(TOO_WIDE)
    assert not too_wide, f"{page.url} scrolls sideways: {too_wide}"


def wait_until_live(page, state="live"):
    expect(page.locator("html")).to_have_attribute("data-live-state", state, timeout=20_000)

// Asks the server for the page that a form would give, and takes over the parts that may change:
// the content of [data-redraw], and whether [data-optional] is hidden. Fields are left alone.

const PAUSE_MS = 150;

function takeOver(page) {
  for (const part of document.querySelectorAll("[data-redraw], [data-redraw-unless-focused], [data-optional]")) {
    const next = page.getElementById(part.id);
    if (part.matches("[data-optional]")) part.hidden = next.hidden;
    else if (part.matches("[data-redraw-unless-focused]:focus-within")) continue;
    else if (part.innerHTML !== next.innerHTML) part.replaceChildren(...next.childNodes);
  }
}

/** A function to call after each edit. `done` gets the new page, or null if there is none. */
export function redrawing(request, done) {
  let timer, latest;
  async function ask({ signal }) {
    const html = await fetch(request(), { signal }).then((response) => response.text()).catch(() => "");
    if (signal.aborted) return;
    const page = new DOMParser().parseFromString(html, "text/html");
    const isOurs = page.querySelector("[data-optional]");
    if (isOurs) takeOver(page);
    done(isOurs ? page : null);
  }
  return () => {
    clearTimeout(timer);
    latest?.abort();
    latest = new AbortController();
    timer = setTimeout(ask, PAUSE_MS, latest);
  };
}

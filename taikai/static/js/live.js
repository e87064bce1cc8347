// Keeps <main data-live> up to date: by the stream while it holds, and otherwise by polling.

import { morph, withRegions } from "./live-morph.js";

const FIRST_WORD_MS = 6000;
const SILENCE_MS = 40000; // the server beats every 15 seconds
const FETCH_MS = 15000;
const LONGEST_PAUSE_MS = 6000;

const root = document.documentElement;
const main = document.querySelector("main[data-live]");
const announce = (name) => document.dispatchEvent(new CustomEvent(`live:${name}`));

let interrupt = () => {};
let fetching = null;

function setState(state) {
  if (root.dataset.liveState !== state) root.dataset.liveState = state;
}

// Small differences are the network's delay, and would only make countdowns stutter.
function setClock(serverTime, tolerance) {
  const offset = serverTime - Date.now();
  if (Number.isNaN(offset) || Math.abs(offset - root.dataset.clockOffset) < tolerance) return;
  root.dataset.clockOffset = offset;
}

function show(next, stamp) {
  morph(main, next);
  main.dataset.liveStamp = stamp;
  announce("updated");
}

const parse = (html) => new DOMParser().parseFromString(html, "text/html").querySelector("main");

// The browser's cache adds the ETag, so an unchanged public page costs a 304.
async function fetchPage(onChange) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), FETCH_MS);
  try {
    const options = { cache: "no-cache", redirect: "manual", signal: abort.signal };
    const response = await fetch(location.href, options);
    const next = response.ok && parse(await response.text());
    if (!next?.dataset?.live) return false;
    setClock(Date.parse(response.headers.get("Date")) + 1000, 3000);
    main.dataset.live = next.dataset.live;
    if (next.dataset.liveStamp !== main.dataset.liveStamp) {
      onChange?.();
      show(next, next.dataset.liveStamp);
    }
    return true;
  } catch {
    return false;
  } finally {
    clearTimeout(timer);
  }
}

// Resolves when the stream ends, with whether anything came through it.
function listen() {
  const address = main.dataset.live;
  const source = new EventSource(`${address}&since=${main.dataset.liveStamp}`);
  let deadline = Date.now() + FIRST_WORD_MS;
  let heard = false;
  let wanted = null;

  return new Promise((resolve) => {
    // By the wall clock, since timers stand still while a device sleeps.
    const watchdog = setInterval(() => Date.now() > deadline && end(), 1000);
    function end() {
      clearInterval(watchdog);
      source.close();
      wanted = null;
      resolve(heard);
    }
    // One fetch at a time, and one more for all the nudges that came meanwhile.
    async function refetch() {
      while (wanted && wanted !== main.dataset.liveStamp) {
        wanted = null;
        if (!(await fetchPage()) || main.dataset.live !== address) end();
      }
    }
    function on(kind, handle) {
      source.addEventListener(kind, ({ data, lastEventId }) => {
        heard = true;
        deadline = Date.now() + SILENCE_MS;
        handle(JSON.parse(data), lastEventId);
      });
    }
    on("beat", (serverTime) => {
      setClock(serverTime, 500);
      setState("live");
    });
    on("page", ({ main: html, regions }, stamp) => {
      const next = regions ? withRegions(main, regions) : parse(`<main>${html}</main>`);
      if (!next) return end();
      announce("changed");
      show(next, stamp);
    });
    on("nudge", (_, stamp) => {
      wanted = stamp;
      announce("changed");
      fetching ??= refetch().finally(() => (fetching = null));
    });
    source.onerror = interrupt = end;
  });
}

// Spread out, so that a hall of phones does not come back in one instant.
function pause(failures) {
  const longest = Math.min(500 * 2 ** failures, LONGEST_PAUSE_MS);
  return new Promise((resolve) => {
    interrupt = resolve;
    setTimeout(resolve, longest * (0.5 + Math.random() / 2));
  });
}

// Polling and listening take turns, so an old answer never lands on a newer push.
async function follow() {
  let reachable = true;
  for (let failures = 0; ; failures++) {
    if (reachable && !document.hidden && (await listen())) {
      failures = 0;
      setState("connecting");
    }
    await fetching;
    if (!document.hidden) await pause(failures);
    while (document.hidden) {
      setState("connecting");
      await new Promise((resolve) => (interrupt = resolve));
    }
    reachable = await fetchPage(() => announce("changed"));
    setState(reachable ? "live" : "stale");
  }
}

if (main) {
  setState("connecting");
  document.addEventListener("visibilitychange", () => interrupt());
  for (const name of ["online", "offline"]) addEventListener(name, () => interrupt());
  follow();
}

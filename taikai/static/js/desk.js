// A table goes quiet, or an address or clock goes wrong, with no change to the event to announce it.

import { morph } from "./live-morph.js";

const EVERY_MS = 30000;
const main = document.querySelector("main");

async function lookAgain() {
  if (document.hidden) return;
  const response = await fetch(location.href, { redirect: "manual" });
  const next = new DOMParser().parseFromString(await response.text(), "text/html").querySelector("main");
  // Another version is for live.js to show, whole and in order.
  if (next?.dataset.liveStamp !== main.dataset.liveStamp) return;
  morph(main.querySelector("#attention"), next.querySelector("#attention"));
}

// The top bar already says when the server cannot be reached.
const tryAgain = () => lookAgain().catch(() => {});
setInterval(tryAgain, EVERY_MS);
for (const name of ["clock:reported", "visibilitychange"]) document.addEventListener(name, tryAgain);

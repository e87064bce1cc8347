// Turns the wall screen's pages, and calls the names of each table that starts.

import { chime } from "./chime.js";

const PAGE_MS = 10000;
const CALL_MS = 20000;
const MOST_CALLED = 8; // a whole round is read off the list instead

const call = document.getElementById("wall-call");
const sound = document.querySelector("[data-wall-sound]");
const running = () => [...document.querySelectorAll("[data-call]")];
const numbers = () => new Set(running().map((table) => table.dataset.call));
let known = numbers();
let turn = 0;
let callTimer = null;

function showPages() {
  for (const book of document.querySelectorAll("[data-pages]")) {
    const pages = book.querySelectorAll("[data-page]");
    pages.forEach((page, index) => (page.hidden = index !== turn % pages.length));
  }
}

function speak(lines) {
  const { lang } = document.documentElement;
  // A voice that is not on this machine would send the names away, and a hall may be offline.
  const fits = (voice) => voice.localService && voice.lang.startsWith(lang);
  const voice = window.speechSynthesis?.getVoices().find(fits);
  for (const line of voice ? lines : []) {
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(line), { voice }));
  }
}

function callTable(table) {
  const parts = table.querySelectorAll(".table-label, .seat-name");
  const lines = [...parts].map((part) => part.textContent.trim());
  const winds = document.getElementById("winds").content.children;
  const line = (textContent, at) => {
    const row = Object.assign(document.createElement("p"), { textContent, className: "truncate" });
    if (at) row.prepend(winds[at - 1].cloneNode(true));
    return row;
  };
  call.lastElementChild.appendChild(document.createElement("div")).append(...lines.map(line));
  if (sound.getAttribute("aria-pressed") === "true") speak(lines);
}

function endCall() {
  call.hidden = true;
  call.lastElementChild.replaceChildren();
}

function callNewTables() {
  const fresh = running().filter((table) => !known.has(table.dataset.call));
  known = numbers();
  if (!fresh.length) return;
  if (sound.getAttribute("aria-pressed") === "true") chime();
  if (fresh.length + call.lastElementChild.childElementCount > MOST_CALLED) endCall();
  if (fresh.length > MOST_CALLED) return;
  fresh.forEach(callTable);
  call.hidden = false;
  clearTimeout(callTimer);
  callTimer = setTimeout(endCall, CALL_MS);
}

// Only on localhost or HTTPS. The lock ends whenever the tab is hidden.
const stayAwake = () => navigator.wakeLock?.request().catch(() => {});

sound.addEventListener("click", () => {
  const on = sound.getAttribute("aria-pressed") !== "true";
  sound.setAttribute("aria-pressed", on);
  window.speechSynthesis?.getVoices(); // the first call only starts loading them
  if (on) chime();
});
document.querySelector("[data-wall-full]").addEventListener("click", () => {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen?.();
});
document.addEventListener("visibilitychange", stayAwake);
document.addEventListener("live:updated", () => {
  showPages();
  callNewTables();
});
setInterval(() => {
  turn++;
  showPages();
}, PAGE_MS);
stayAwake();

// Tells a player that they have a seat: by a banner, the tab's title, vibration and sound.

import { chime } from "./chime.js";

const VIBRATION_MS = [300, 150, 300, 150, 600];

const banner = document.getElementById("seat-alert");
const title = document.title;
const whereabouts = () => document.getElementById("whereabouts");
let seating = whereabouts()?.dataset.seating;

function ring() {
  const sentence = whereabouts().querySelector("strong").textContent;
  banner.querySelector("strong").textContent = sentence;
  banner.hidden = false;
  document.title = `🔔 ${sentence}`;
  // Chromium logs an error if a page that was never touched tries.
  if (navigator.userActivation?.hasBeenActive ?? true) navigator.vibrate?.(VIBRATION_MS);
  chime();
}

function dismiss() {
  banner.hidden = true;
  document.title = title;
}

document.addEventListener("live:updated", () => {
  const before = seating;
  seating = whereabouts()?.dataset.seating;
  if (!seating && before) dismiss();
  if (seating && seating !== before) ring();
});

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-try-alert]")) ring();
  if (target.closest("#seat-alert")) dismiss();
});

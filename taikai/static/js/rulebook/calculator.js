// Joins the tile picker to the typed notation, which is what the form sends, and keeps the answer
// and the address in step with the form. All scoring is the server's.

import "../tile-picker.js";
import { INDICATORS, MELD_SIZES } from "../tile-hand.js";
import { redrawing } from "./redraw.js";

const form = document.querySelector(".calculator");
const picker = form.querySelector("tile-picker");
const notation = form.querySelector("[data-notation]");
const language = document.querySelector('a[href^="/language/"]');
const fields = form.elements;
let isPicking = false;

function typedTiles(name) {
  const text = fields[name].value.normalize("NFKC").toLowerCase().replace(/[\s,、]/g, "");
  const runs = [...text.matchAll(/(\d+)([mpsz])/g)];
  return runs.flatMap(([, digits, suit]) => [...digits].map((digit) => digit + suit));
}

function typedMelds([kind, size]) {
  const tiles = typedTiles(kind);
  return Array.from({ length: Math.floor(tiles.length / size) }, (_, index) => ({
    kind,
    tiles: tiles.slice(index * size, (index + 1) * size).join(""),
  }));
}

function showTyped() {
  const concealed = typedTiles("hand");
  const melds = Object.entries(MELD_SIZES).flatMap(typedMelds);
  const isWhole = concealed.length + 3 * melds.length >= 14;
  const shown = Object.entries(INDICATORS).map(([part, key]) => [key, typedTiles(part)]);
  picker.value = {
    concealed: concealed.join(""),
    winning_tile: typedTiles("win")[0] ?? (isWhole ? concealed.at(-1) : null),
    melds,
    ...Object.fromEntries(shown),
  };
}

function writePicked() {
  const { concealed, winning_tile: win = "", melds = [], ...shown } = picker.value;
  fields.hand.value = concealed;
  fields.win.value = win;
  for (const kind of Object.keys(MELD_SIZES)) {
    fields[kind].value = melds.filter((meld) => meld.kind === kind).map((meld) => meld.tiles).join(" ");
  }
  for (const [part, key] of Object.entries(INDICATORS)) fields[part].value = shown[key]?.join("") ?? "";
}

const query = () => new URLSearchParams([...new FormData(form)].filter(([, value]) => value));

function request() {
  const asked = query();
  history.replaceState(null, "", `?${asked}`);
  // The language link was drawn with the address that the page was opened at.
  language.search = new URLSearchParams({ next: location.pathname + location.search });
  // A hand that is still being picked is not yet a wrong one.
  if (isPicking && !picker.complete) asked.delete("hand");
  return `?${asked}`;
}

const redraw = redrawing(request, (page) => {
  form.querySelector("[data-offline]").hidden = Boolean(page);
  if (page) picker.setAttribute("without", page.querySelector("tile-picker").getAttribute("without"));
});

picker.addEventListener("change", () => {
  isPicking = true;
  writePicked();
  redraw();
});

form.addEventListener("input", ({ target }) => {
  if (notation.contains(target)) {
    isPicking = false;
    // A winning tile that was picked must not outlive the hand it belonged to.
    if (target === fields.hand && !typedTiles("hand").includes(fields.win.value)) fields.win.value = "";
    showTyped();
  }
  redraw();
});

showTyped();
notation.open = Boolean(fields.hand.value) && !picker.complete;

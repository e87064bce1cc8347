// What a win was worth, in one tap: by han and fu, by the points called out, or from its tiles.

import { button, h } from "./dom.js";
import { calledText, worth } from "./describe.js";
import { minimumHan } from "./draft.js";
import { choices, say, words } from "./page.js";
import { game, kept, state } from "./session.js";
import { read } from "./storage.js";

const WAYS = ["by_han", "by_points", "by_tiles"];
const USUAL_FU = [20, 25, 30, 40, 50];
const LOW_HAN = [1, 2, 3, 4];

export const wayOfValuing = () => kept.draft.way ?? read("way", WAYS[0]);

export function valueStep(at) {
  const { hand, marks } = kept.draft;
  const win = hand.wins[at];
  const now = state();
  const sides = now
    ? [now.round % 4 === win.winner ? "dealer" : "non_dealer"]
    : ["non_dealer", "dealer"];
  const offer = {
    values: choices.values[hand.outcome],
    sides,
    isTsumo: hand.outcome === "tsumo",
    minimum: minimumHan(marks),
  };
  const way = wayOfValuing();
  const who = [game.names[win.winner], game.names[win.from]].filter(Boolean).join(" ← ");
  const tab = (each) => button("", ["way", each], words[each], { "aria-pressed": each === way });
  return [
    h(
      "h2.prompt",
      { tabindex: -1 },
      h("span.badge.success", {}, words.outcomes[hand.outcome]),
      " ",
      who,
    ),
    h("div.ways", { role: "group", "aria-label": words.ask_value }, WAYS.map(tab)),
    way === "by_han" && byHan(offer),
    way === "by_points" && byPoints(offer),
    way !== "by_tiles" && offer.minimum > 1 && h("p.hint", {}, words.under_minimum),
  ];
}

const rarer = (content) => h("details.disclosure", {}, h("summary", {}, words.rare), content);

function byHan(offer) {
  const { values } = offer;
  const allFu = [...new Set(values.map((value) => value.fu).filter(Boolean))].sort((a, b) => a - b);
  const limits = values.filter((value) => !value.fu);
  const isUsual = (value) =>
    value.yakuman < 2 &&
    value.limit !== "counted_yakuman" &&
    value === limits.find((each) => each.limit === value.limit);
  const limitKeys = (some) =>
    h(
      "div.value-keys.limits",
      {},
      some.map((value) => limitKey(value, offer)),
    );
  return [
    matrix(
      allFu.filter((fu) => USUAL_FU.includes(fu)),
      offer,
    ),
    limitKeys(limits.filter(isUsual)),
    rarer([
      matrix(
        allFu.filter((fu) => !USUAL_FU.includes(fu)),
        offer,
      ),
      limitKeys(limits.filter((value) => !isUsual(value))),
    ]),
  ];
}

function matrix(someFu, offer) {
  const cell = (han, fu) => {
    const value = offer.values.find((each) => each.han === han && each.fu === fu);
    if (!value) return h("span");
    const name = say(words.han_fu, value);
    const points = pointsOf(value, offer);
    const classes = `${value.limit ? ".limit" : ""}${han < offer.minimum ? ".danger" : ""}${fu === 30 ? ".usual" : ""}`;
    return button(classes, ["value", { han, fu }], points ?? h("small", {}, name), {
      "aria-label": `${name} ${points ?? ""}`,
    });
  };
  const heads = LOW_HAN.map((han) => h("span.head", {}, say(words.han, { han })));
  const rows = someFu.map((fu) => [
    h("span.head", {}, say(words.fu, { fu })),
    LOW_HAN.map((han) => cell(han, fu)),
  ]);
  return h("div.value-keys.matrix", {}, h("span"), heads, rows);
}

// Offline the dealer may be unknown, and then so are the points.
const pointsOf = (value, { sides, isTsumo }) =>
  sides.length === 1 ? short(value[sides[0]], isTsumo) : null;
const short = (called, isTsumo) =>
  calledText(called, isTsumo).replaceAll(",", "").replace("-", "-\u200b");

function limitKey(value, offer) {
  const stated = value.yakuman ? { yakuman: value.yakuman } : { han: value.han };
  const name = value.yakuman ? worth(stated) : words.limits[value.limit];
  const lines = [
    h("span", {}, name, " ", value.han && h("small.nowrap", {}, worth(stated))),
    " ",
    h("small", {}, pointsOf(value, offer)),
  ];
  return button(".limit", ["value", stated], lines);
}

function byPoints(offer) {
  const calls = new Map();
  for (const side of offer.sides) {
    for (const value of offer.values) {
      const readings = calls.get(String(value[side]))?.readings ?? [];
      calls.set(String(value[side]), { called: value[side], readings: [...readings, value] });
    }
  }
  const sorted = [...calls.values()].sort(
    (a, b) =>
      b.called.length - a.called.length ||
      a.called.at(-1) - b.called.at(-1) ||
      a.called[0] - b.called[0],
  );
  const isUsual = ({ readings }) =>
    readings.some((value) => (value.fu ? value.fu <= 70 : value.yakuman < 2));
  const key = ({ called, readings }) => {
    const isShort = readings.every((value) => value.han && value.han < offer.minimum);
    return button(
      `${readings[0].limit ? ".limit" : ""}${isShort ? ".danger" : ""}`,
      ["value", { called }],
      short(called, offer.isTsumo),
    );
  };
  const keys = (some) => h(`div.value-keys${offer.isTsumo ? ".limits" : ""}`, {}, some.map(key));
  return [
    h("p.hint", {}, words.before_honba),
    keys(sorted.filter(isUsual)),
    rarer(keys(sorted.filter((call) => !isUsual(call)))),
  ];
}

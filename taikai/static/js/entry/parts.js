// Pieces that several steps share.

import { button, h } from "./dom.js";
import { SEATS, specialRule } from "./draft.js";
import { choices, words } from "./page.js";
import { game, marks } from "./session.js";
import { waremeSeat, windTile } from "./table.js";

export const prompt = (text) => h("h2.prompt", { tabindex: -1 }, text);
export const seatLabel = (seat) => [windTile(seat), h("span.name", {}, game.names[seat])];

export const group = (title, classes, content) =>
  h(
    "div.group",
    { role: "group", "aria-label": title },
    h("span.group-title", {}, title),
    h(`div${classes}`, {}, content),
  );

/** Four toggles, one for each seat. `command` gives the command for a seat. */
export function seatRow(title, chosen, command, isOff = () => false) {
  const toggle = (seat) =>
    button("", command(seat), seatLabel(seat), {
      "aria-pressed": chosen.includes(seat),
      disabled: isOff(seat),
    });
  return group(title, ".seat-row", SEATS.map(toggle));
}

export const riichiRow = () =>
  seatRow(words.lists.riichi, marks().riichi ?? [], (seat) => ["riichi", seat]);

export function diceKeys(step) {
  const key = (total) => {
    const classes = step === "dice" && choices.dice[total] ? ".special" : "";
    return button(classes, [step, total], String(total));
  };
  const totals = Object.keys(choices.wareme_from_dealer).map(Number);
  return [totals.map(key), button(".forgotten", ["dice", null], words.no_dice)];
}

/** The dice once they are known, and any fines and dead hands. A tap takes one back. */
export function markTags() {
  const { fines = [], dead = [], dice } = marks();
  const tag = (list) => (seat, at) =>
    button(".small.tag", ["unmark", [list, at]], `${words.lists[list]}: ${game.names[seat]}`, {
      title: words.remove,
    });
  const tags = [...fines.map(tag("fines")), ...dead.map(tag("dead"))];
  return [dice !== undefined && diceTag(), tags.length > 0 && h("div.cluster", {}, tags)];
}

function diceTag() {
  const { dice, reroll } = marks();
  const rule = specialRule(marks());
  const wareme = game.names[waremeSeat()];
  const name = dice === null ? words.no_dice : words.special_rules[rule ?? "none"];
  return button(
    `.block.tag.dice-tag${rule ? ".special" : ""}`,
    ["clearDice"],
    [
      h(
        "span.dice-total",
        { title: words.dice },
        dice === null ? "?" : [dice, reroll].filter(Boolean).join("→"),
      ),
      h(
        "span",
        {},
        h("strong", {}, name, wareme && `: ${wareme}`),
        rule && h("small", {}, words.special_rule_effects[rule]),
      ),
    ],
  );
}

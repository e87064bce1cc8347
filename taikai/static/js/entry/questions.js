// The steps that ask one thing and move on at a tap.

import { button, h } from "./dom.js";
import { SEATS } from "./draft.js";
import { choices, config, correction, gameUrl, words } from "./page.js";
import { diceKeys, markTags, prompt, seatLabel } from "./parts.js";
import { isEligible } from "./table.js";

const ON_HOME = ["ron", "tsumo", "draw"];
const options = (...content) => h("div.options", {}, content);

function seats(step) {
  const key = (seat) =>
    button(".big", ["seat", seat], seatLabel(seat), { disabled: !isEligible(seat) });
  return [prompt(words[`ask_${step}`]), h("div.seat-keys", {}, SEATS.map(key))];
}

const dice = (step) => [
  markTags(),
  prompt(words[`ask_${step}`]),
  h("div.dice-keys", {}, diceKeys(step)),
];

function outcome() {
  const offered = choices.outcomes.filter((code) => correction || !ON_HOME.includes(code));
  const staffPage = (name) =>
    h("a.button", { href: gameUrl(config.number, `sheet/${name}/`) }, words[name]);
  return [
    prompt(words.ask_outcome),
    options(
      offered.map((code) => button("", ["outcome", code], words.outcomes[code])),
      button("", ["ask", "offence"], words.offence),
      !correction && button("", ["call"], words.call),
    ),
    config.is_staff &&
      !correction && [
        h("span.group-title", {}, words.rulings_title),
        options(["transfer", "checkpoint", "finish", "paper"].map(staffPage)),
      ],
  ];
}

function abort() {
  return [
    prompt(words.ask_abort),
    options(choices.aborts.map((code) => button("", ["abort", code], words.aborts[code]))),
  ];
}

function offence() {
  const option = ([code, ruling]) =>
    button(
      ".offence",
      ["offence", code],
      [
        h("span", {}, words.offence_names[code]),
        h(`span.badge${ruling === "chombo" ? ".danger" : ""}`, {}, words.rulings[ruling]),
      ],
    );
  return [
    prompt(words.ask_offence),
    h("div.stack.tight", {}, Object.entries(choices.offences).map(option)),
  ];
}

export const questions = {
  outcome,
  abort,
  offence,
  dice,
  reroll: dice,
  winner: seats,
  discarder: seats,
  offender: seats,
};

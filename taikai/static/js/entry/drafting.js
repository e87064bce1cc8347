// The commands that build a draft.

import { handFor, question, seatLists, toggled } from "./draft.js";
import { choices, words } from "./page.js";
import { lacksStick, problem, punish, riichiBust, rulingFor } from "./rulings.js";
import { begin, closeDraft, kept, marks, setMarks, shown, tip } from "./session.js";
import { write } from "./storage.js";

const NO_VALUE = {
  han: undefined,
  fu: undefined,
  yakuman: undefined,
  called: undefined,
  tiles: undefined,
  liable: undefined,
};

const handWith = (changes) => ({ hand: { ...kept.draft.hand, ...changes } });
const winAt = (at) => kept.draft.hand.wins[at];
const winWith = (at, changes) =>
  handWith({
    wins: kept.draft.hand.wins.map((win, each) => (each === at ? { ...win, ...changes } : win)),
  });
const allWinsWith = (changes) =>
  handWith({ wins: kept.draft.hand.wins.map((win) => ({ ...win, ...changes })) });

/** A change within a step. Unlike `begin`, it leaves nothing for Back to return to. */
export const amend = (changes) => (kept.draft = { ...kept.draft, ...changes });

const toggle = ([list, seat]) => amend(handWith({ [list]: toggled(kept.draft.hand[list], seat) }));

function seat(chosen) {
  if (!kept.draft) return (shown.compared = shown.compared === chosen ? null : chosen);
  const { step, at } = question(kept.draft);
  const [list] = seatLists(kept.draft.hand);
  if (step === "winner") begin(winWith(at, { winner: chosen }));
  if (step === "discarder") begin(allWinsWith({ from: chosen }));
  if (step === "offender") punish(kept.draft.offence, [chosen]);
  if (step === "review" && list) toggle([list, chosen]);
}

function riichi(chosen) {
  const isDeclaring = !marks().riichi?.includes(chosen);
  if (isDeclaring && lacksStick(chosen) && choices.short_riichi !== "allowed") {
    shown.message = choices.short_riichi === "bust" ? words.riichi_busts : words.riichi_void;
    return choices.short_riichi === "bust" && riichiBust([chosen]);
  }
  setMarks({ riichi: toggled(marks().riichi, chosen) });
  const hand = kept.draft?.hand ?? {};
  const isTenpai = hand.tenpai?.includes(chosen) || marks().dead?.includes(chosen);
  if (isDeclaring && seatLists(hand).includes("tenpai") && !isTenpai) toggle(["tenpai", chosen]);
}

function reask([at, what]) {
  if (what === "from") return begin(allWinsWith({ from: undefined }));
  if (what === "winner") return begin(winWith(at, { winner: undefined, liable: undefined }));
  const { tiles } = winAt(at);
  begin({ ...winWith(at, NO_VALUE), tiles, way: tiles && "by_tiles" });
}

function back() {
  const earlier = kept.trail.pop();
  if (earlier) kept.draft = { ...earlier, after: kept.draft.after, marks: kept.draft.marks };
  else closeDraft();
}

export const draftCommands = {
  seat,
  riichi,
  toggle,
  reask,
  back,
  cancel: closeDraft,
  ask: (step) => begin({ ask: step }),
  outcome: (outcome) => begin({ hand: handFor(outcome, marks()) }),
  abort(abort) {
    begin(handWith({ abort }));
    if (abort === "four_riichi") setMarks({ riichi: [0, 1, 2, 3] });
  },
  offence: (offence) => begin({ ask: "offender", offence }),
  rule: () => rulingFor(problem().code).apply(),
  dice: (dice) => setMarks({ dice, reroll: undefined }),
  reroll: (reroll) => setMarks({ reroll }),
  clearDice: () => setMarks({ dice: undefined, reroll: undefined }),
  unmark: ([list, at]) => setMarks({ [list]: marks()[list].filter((_, each) => each !== at) }),
  way(way) {
    if (way !== "by_tiles") write("way", way);
    amend({ way });
  },
  value: (value) => begin({ ...winWith(question(kept.draft).at, value), tiles: undefined }),
  tiles: () => draftCommands.value({ tiles: kept.draft.tiles }),
  addWinner: () => begin(handWith({ wins: [...kept.draft.hand.wins, { from: winAt(0).from }] })),
  dropWinner: (at) =>
    begin(handWith({ wins: kept.draft.hand.wins.filter((_, each) => each !== at) })),
  situation: ([at, code]) => amend(winWith(at, { situation: toggled(winAt(at).situation, code) })),
  open: (at) => amend(winWith(at, { open: !winAt(at).open })),
  liable: ([at, chosen]) =>
    amend(winWith(at, { liable: winAt(at).liable === chosen ? undefined : chosen })),
  bonus([at, kind, by]) {
    const { bonus } = winAt(at);
    amend(winWith(at, { bonus: { ...bonus, [kind]: (bonus?.[kind] ?? 0) + by } }));
  },
  toggleStop: () => amend(handWith({ stop: !kept.draft.hand.stop })),
  follow: () => amend({ after: tip() }),
  turn: () => (kept.turn = (kept.turn + 1) % 4),
};

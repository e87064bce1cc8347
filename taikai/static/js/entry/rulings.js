// From something that the rules punish to the entry that records it.

import { minimumHan } from "./draft.js";
import { choices, words } from "./page.js";
import { begin, closeDraft, isCurrent, kept, marks, setMarks, shown, state } from "./session.js";

/** Why the draft cannot be saved as it is. */
export function problem() {
  const { preview } = shown;
  if (!preview || preview.data || preview.isPending) return null;
  if (preview.refusal) return preview.refusal;
  const { wins = [] } = kept.draft.hand;
  const isShort = wins.some((win) => win.han < minimumHan(kept.draft.marks));
  return isShort ? { code: "two_han_minimum", message: words.too_few_han } : null;
}

export const lacksStick = (seat) => state()?.scores[seat] < choices.riichi_cost;

export function riichiBust(offenders) {
  begin({ hand: { outcome: "riichi_bust", offenders } });
  setMarks({ riichi: marks().riichi?.filter((seat) => !offenders.includes(seat)) });
}

/** The ruling that a refusal calls for, if it calls for one: its `name`, and how to `apply` it. */
export function rulingFor(code) {
  const {
    hand,
    marks: { riichi = [], dead = [] },
  } = kept.draft;
  const offence = (name, seats) => ({
    name: words.rulings[choices.offences[name]],
    apply: () => punish(name, seats, {}),
  });
  if (code === "short_riichi") {
    return { name: words.outcomes.riichi_bust, apply: () => riichiBust(riichi.filter(lacksStick)) };
  }
  if (code === "noten_riichi") {
    return offence(
      code,
      riichi.filter((seat) => !hand.tenpai?.includes(seat) && !dead.includes(seat)),
    );
  }
  // Of several winners only some may be at fault, and then the others' wins stand.
  const isFalseWin =
    ["no_yaku", "two_han_minimum", "furiten_ron"].includes(code) && hand.wins.length === 1;
  return isFalseWin ? offence("false_win_shown", [hand.wins[0].winner]) : null;
}

/** A chombo ends the hand. After any other ruling, `hand` goes on. */
export function punish(offence, seats, hand = kept.draft.hand) {
  const ruling = choices.offences[offence];
  if (ruling === "chombo") return begin({ hand: { outcome: "chombo", offenders: seats, offence } });
  const { fines = [], dead = [] } = marks();
  begin({ hand });
  if (ruling === "fine") setMarks({ fines: [...fines, ...seats].sort() });
  if (ruling === "dead_hand") setMarks({ dead: [...new Set([...dead, ...seats])].sort() });
  if (ruling === "none") shown.message = words.rulings.none;
  if (!hand.outcome && isCurrent(kept.draft)) closeDraft();
}

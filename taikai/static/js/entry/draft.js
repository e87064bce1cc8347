// A hand while it is being entered: what is still to be asked, and the entry that it makes.
// A draft has `hand` (the outcome and what goes with it), `marks`, and `ask` to force a question.

import { choices } from "./page.js";

export const MARKS = ["dice", "reroll", "riichi", "fines", "dead"];
export const SEATS = [0, 1, 2, 3];

export const toggled = (list = [], item) =>
  list.includes(item) ? list.filter((each) => each !== item) : [...list, item].sort();

const isEmpty = (value) =>
  value === undefined ||
  value === false ||
  (value && typeof value === "object" && !Object.keys(value).length);
export const tidy = (object) =>
  Object.fromEntries(Object.entries(object).filter(([, value]) => !isEmpty(value)));

export const specialRule = (marks) => choices.dice[marks.dice];
export const minimumHan = (marks) =>
  specialRule(marks) === "two_han_minimum" ? 2 : choices.minimum_han;
export const hasValue = (win) => Boolean(win.han || win.yakuman || win.called || win.tiles);

export function diceQuestion(marks) {
  if (choices.special_rules && marks.dice === undefined) return "dice";
  return specialRule(marks) === "wareme" && !marks.reroll ? "reroll" : null;
}

/** The next question, and the number of the win that it is about. */
export function question({ hand, marks, ask }) {
  if (ask) return { step: ask };
  if (!hand.outcome) return { step: "outcome" };
  if (diceQuestion(marks)) return { step: diceQuestion(marks) };
  for (const [at, win] of (hand.wins ?? []).entries()) {
    if (win.winner === undefined) return { step: "winner", at };
    if (hand.outcome === "ron" && win.from === undefined) return { step: "discarder", at };
    if (!hasValue(win)) return { step: "value", at };
  }
  return { step: hand.outcome === "abort" && !hand.abort ? "abort" : "review" };
}

/** The lists of seats that an outcome asks for; a tap on the table goes to the first. */
export function seatLists({ outcome }) {
  if (outcome === "draw") return ["tenpai"];
  if (outcome === "nagashi")
    return choices.nagashi === "draw" ? ["nagashi", "tenpai"] : ["nagashi"];
  return outcome === "chombo" || outcome === "riichi_bust" ? ["offenders"] : [];
}

export const isComplete = (draft) =>
  question(draft).step === "review" &&
  seatLists(draft.hand).every((list) => list === "tenpai" || draft.hand[list]?.length);

export function handFor(outcome, { riichi = [], dead = [] }) {
  if (outcome === "ron" || outcome === "tsumo") return { outcome, wins: [{}] };
  const tenpai = riichi.filter((seat) => !dead.includes(seat));
  return seatLists({ outcome }).includes("tenpai") ? { outcome, tenpai } : { outcome };
}

/** The kinds of dora that this winner can have. */
export function bonusKinds(win, marks) {
  const special = choices.bonus_by_special_rule[specialRule(marks)];
  const kinds = new Set([...choices.bonus, special ?? "dora"]);
  return [...kinds].filter(
    (kind) => isInRiichi(win, marks) || (kind !== "ura" && kind !== "alice"),
  );
}

export const isInRiichi = (win, marks) => Boolean(marks.riichi?.includes(win.winner));

export function situations(win, { hand, marks }) {
  const ruledOut = hand.outcome === "ron" ? ["rinshan"] : ["chankan"];
  ruledOut.push(...(isInRiichi(win, marks) ? ["first_turn"] : ["ippatsu", "double_riichi"]));
  // With a stated value, only ippatsu still matters: it earns a chip.
  const matters = (code) => win.tiles || code === "ippatsu" || win.situation?.includes(code);
  return choices.situations.filter((code) => !ruledOut.includes(code) && matters(code));
}

/** Details that are no longer on offer, as after taking back a riichi, are left out. */
export function entryOf(draft) {
  const wins = draft.hand.wins?.map((win) => {
    const kinds = win.tiles ? [] : bonusKinds(win, draft.marks);
    const bonus = Object.entries(win.bonus ?? {}).filter(
      ([kind, han]) => han && kinds.includes(kind),
    );
    return tidy({
      ...win,
      bonus: Object.fromEntries(bonus),
      situation: win.situation?.filter((code) => situations(win, draft).includes(code)),
      open: win.open && !win.tiles && !isInRiichi(win, draft.marks),
    });
  });
  return tidy({ ...draft.hand, ...draft.marks, wins });
}

export function draftOf(entry) {
  const part = (isMark) =>
    Object.entries(entry).filter(([name]) => MARKS.includes(name) === isMark);
  const marks = Object.fromEntries(part(true));
  if (!choices.special_rules) Object.assign(marks, { dice: undefined, reroll: undefined });
  else if (specialRule(marks) !== "wareme") delete marks.reroll;
  return { hand: Object.fromEntries(part(false)), marks: tidy(marks) };
}

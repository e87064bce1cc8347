// The last look before saving: the payments, anything still to tick, and what is wrong if anything is.

import { button, change, h, notice, rendered } from "./dom.js";
import { worth } from "./describe.js";
import { bonusKinds, isComplete, isInRiichi, seatLists, situations, specialRule } from "./draft.js";
import { choices, correction, say, words } from "./page.js";
import { group, markTags, riichiRow, seatRow } from "./parts.js";
import { problem, rulingFor } from "./rulings.js";
import { game, isOvertaken, kept, shown, state, unsaved } from "./session.js";
import { counters } from "./table.js";

export function review() {
  const { draft } = kept;
  const { hand } = draft;
  const paid = shown.preview?.data ?? shown.preview?.former;
  const list = (name) =>
    seatRow(words.lists[name], hand[name] ?? [], (seat) => ["toggle", [name, seat]]);
  const mayAddWinner = hand.outcome === "ron" && hand.wins.length < choices.max_winners;
  return [
    // Above the verdict, whose length changes with each tap on them.
    seatLists(hand).map(list),
    h("div.verdict", { role: "status", "data-pending": shown.preview?.isPending }, verdict(paid)),
    riichiRow(),
    (hand.wins ?? []).map((win, at) => winDetails(win, at, paid)),
    mayStop(paid) &&
      button(".block", ["toggleStop"], words.stop, { "aria-pressed": Boolean(hand.stop) }),
    markTags(),
    h(
      "div.cluster",
      {},
      mayAddWinner && button(".small", ["addWinner"], words.another_winner),
      correction && button(".small", ["ask", "outcome"], words.start_over),
      correction && button(".small", ["ask", "offence"], words.offence),
    ),
    paid?.changes && h("div", {}, rendered(paid.changes)),
    paid && h("details.disclosure", {}, h("summary", {}, words.working), rendered(paid.working)),
  ];
}

export function canSave() {
  const { draft } = kept;
  if (
    !isComplete(draft) ||
    problem() ||
    shown.preview?.isPending ||
    shown.isSettling ||
    shown.isBusy
  )
    return false;
  return !correction || Boolean(shown.preview?.data);
}

function verdict(paid) {
  const { draft } = kept;
  const title = h("h2.prompt", { tabindex: -1 }, words.outcomes[draft.hand.outcome]);
  if (problem()) {
    const ruling = rulingFor(problem().code);
    return notice(
      ".error",
      problem().message,
      ruling && button(".primary.danger", ["rule"], say(words.rule_it, { ruling: ruling.name })),
    );
  }
  if (!isComplete(draft) || (shown.preview?.isPending && !paid)) return title;
  if (!paid) {
    const why = correction
      ? shown.preview?.trouble?.message
      : !isOvertaken(draft) && words.no_preview;
    return [title, h("p.hint", {}, why)];
  }
  const chipsOf = ({ winner }) => [` ${game.names[winner]} `, change(paid.chips[winner])];
  const next = `${words.next} ${[words.rounds[paid.state.round], ...counters(paid.state)].join(" · ")}`;
  return [
    h("h2.prompt", { tabindex: -1 }, rendered(paid.summary)),
    paid.state.finished ? h("p.ends", {}, words.ends_game) : h("p.hint", {}, next),
    draft.hand.wins &&
      paid.chips.some(Boolean) &&
      h("p.hint", {}, `${words.chips}:`, draft.hand.wins.map(chipsOf)),
    paid.warning && h("p.ends", {}, paid.warning),
  ];
}

function mayStop(paid) {
  if (kept.draft.hand.stop) return true;
  if (choices.dealer_stop !== "choice") return false;
  if (paid) return paid.state.may_stop;
  // Without a preview: as soon as enough hands have gone by for it to be the last deal.
  const round = state()?.round ?? game.position.state.round + unsaved().length;
  return !shown.preview?.isPending && !problem() && round >= choices.last_round;
}

function winDetails(win, at, paid) {
  const { draft } = kept;
  const toggle = (command, text, isOn) =>
    button("", command, text, { "aria-pressed": Boolean(isOn) });
  const toggles = [
    situations(win, draft).map((code) =>
      toggle(["situation", [at, code]], words.situations[code], win.situation?.includes(code)),
    ),
    !win.tiles &&
      choices.chips &&
      !isInRiichi(win, draft.marks) &&
      toggle(["open", at], words.open, win.open),
  ];
  const kinds = win.tiles ? [] : bonusKinds(win, draft.marks);
  const details = h(
    "div.win-details",
    {},
    toggles,
    kinds.reverse().map((kind) => stepper(win, at, kind)),
  );
  // They decide chips, tiles' value or a minimum; otherwise they are only for the record.
  const matter =
    choices.chips ||
    win.tiles ||
    ["two_han_minimum", "alice", "red_fives"].includes(specialRule(draft.marks));
  const hint = kinds.length > 0 && h("p.hint", {}, words.of_which);
  return h(
    "div.stack.tight",
    {},
    h(
      "div.crumbs",
      {},
      button(".small", ["reask", [at, "winner"]], game.names[win.winner]),
      win.from !== undefined && [
        "←",
        button(".small", ["reask", [at, "from"]], game.names[win.from]),
      ],
      button(".small.whole", ["reask", [at, "value"]], worth(win)),
      draft.hand.wins.length > 1 &&
        button(".small.whole.danger", ["dropWinner", at], "×", { "aria-label": words.remove }),
    ),
    mayHavePao(win, paid) &&
      seatRow(
        words.pao,
        [win.liable],
        (seat) => ["liable", [at, seat]],
        (seat) => seat === win.winner,
      ),
    matter
      ? [details, hint]
      : h("details.disclosure", {}, h("summary", {}, words.details), details, hint),
  );
}

function mayHavePao(win, paid) {
  if (win.liable !== undefined) return true;
  if (paid) return paid.pao.includes(win.winner);
  const calls = choices.values[kept.draft.hand.outcome]
    .filter((value) => value.yakuman)
    .flatMap((value) => [value.dealer, value.non_dealer]);
  return (
    choices.pao.length > 0 &&
    Boolean(win.yakuman || win.tiles || calls.map(String).includes(String(win.called)))
  );
}

function stepper(win, at, kind) {
  const count = win.bonus?.[kind] ?? 0;
  const step = (by, sign) =>
    button("", ["bonus", [at, kind, by]], sign, {
      "aria-label": `${words.bonus[kind]} ${sign}1`,
      disabled: count + by < 0,
    });
  return group(words.bonus[kind], ".stepper", [
    step(-1, "−"),
    h("output", {}, String(count)),
    step(1, "+"),
  ]);
}

// Between hands: the marks, the last hand and its undo, and the way in to the next.

import { button, h, notice, rendered } from "./dom.js";
import { diceQuestion } from "./draft.js";
import * as outbox from "./outbox.js";
import { choices, config, gameUrl, words } from "./page.js";
import { diceKeys, group, markTags, riichiRow } from "./parts.js";
import { game, kept, marks, shown, state, takesHands, tip, uid, unsaved } from "./session.js";

const guarded = () => ({ disabled: shown.isSettling || shown.isBusy });

export function home() {
  const dice = diceQuestion(marks());
  const inPlay = takesHands() && [
    stopOffer(),
    finishOffer(),
    markTags(),
    dice && group(words[`ask_${dice}`], ".dice-keys", diceKeys(dice)),
    riichiRow(),
  ];
  return {
    panel: [
      inPlay,
      h("div.recent", {}, undone(), latest()),
      !state() && h("p.hint", {}, words.go_on),
    ],
    bar: bar(),
  };
}

function bar() {
  if (takesHands()) {
    return [
      button(".big.primary", ["outcome", "ron"], words.outcomes.ron),
      button(".big.primary", ["outcome", "tsumo"], words.outcomes.tsumo),
      button(".big", ["outcome", "draw"], words.draw),
      button(".big.minor", ["ask", "outcome"], words.more),
    ];
  }
  const following = config.follows_table ? location.pathname : gameUrl(game.following);
  const isConfirmable = config.is_staff && game.unconfirmed && game.position.status === "finished";
  return [
    isConfirmable && button(".big.primary", ["confirm"], words.confirm, guarded()),
    game.following && h("a.button.big", { href: following }, words.following),
    config.is_staff &&
      !game.following &&
      h("a.button.big", { href: config.seating_url }, words.seating),
    !config.is_staff && game.is_open && button(".big", ["call"], words.call),
  ];
}

function stopOffer() {
  if (!state()?.may_stop || unsaved().length || choices.dealer_stop !== "choice") return null;
  return notice("", words.may_stop, button(".primary", ["stop"], words.stop, guarded()));
}

function finishOffer() {
  if (!game.played_out || !config.is_staff || unsaved().length) return null;
  const href = gameUrl(config.number, "sheet/finish/");
  return h("a.button.primary.block", { href }, words.finish);
}

const line = (tone, status, content, action) =>
  h(
    "div.recent-line",
    {},
    h("div", {}, h(`span.badge.dot${tone}`, {}, status), " ", content),
    action,
  );

function undone() {
  const local = kept.undone?.after === tip() ? kept.undone : null;
  const text = local?.text ?? (unsaved().length ? null : game.undone?.text);
  if (!text || !game.is_open) return null;
  return line("", words.undone, h("s", {}, text), button("", ["redo"], words.redo, guarded()));
}

function latest() {
  const undo = button("", ["undo"], words.undo, guarded());
  const lines = unsaved().map((item, at, all) => {
    const isOnItsWay = item.status === "waiting" && !outbox.trouble && all[0].status === "waiting";
    const action = at === all.length - 1 && item.status === "waiting" && undo;
    return line(
      isOnItsWay ? ".info" : ".danger",
      isOnItsWay ? words.saving : words.not_saved,
      item.text,
      action,
    );
  });
  if (lines.length) return lines.reverse();
  if (game.last?.key === tip()) {
    return line(
      ".success",
      words.saved,
      rendered(game.last.summary),
      game.is_open && game.last.may_undo && undo,
    );
  }
  const mine = outbox.items().find((item) => item.game === uid && item.key === tip());
  return mine ? line(".success", words.saved, mine.text, game.is_open && undo) : null;
}

// Telling plainly what is not saved, and what to do about it.

import { button, h, notice } from "./dom.js";
import * as outbox from "./outbox.js";
import { config, gameUrl, say, words } from "./page.js";
import { isDurable } from "./storage.js";

const find = (key) => outbox.items().find((item) => item.key === key);
const withStatus = (status) => outbox.items().filter((item) => item.status === status);

export const outboxCommands = {
  discard(key) {
    const item = find(key);
    if (!confirm(words.really_discard)) return;
    outbox.unlink(item);
    if (item.status === "held") outbox.withdraw(item);
    else outbox.forget(key);
    outbox.flush();
  },
  leave: (key) => outbox.forget(key),
  sendMissing: () => withStatus("missing").forEach((item) => outbox.retry(item.key)),
  discardMissing() {
    if (!confirm(words.really_discard)) return;
    withStatus("missing").forEach((item) => outbox.forget(item.key));
    outbox.flush();
  },
};

/** `here` is the game on this page, if there is one: its `uid`, and whether it `takesHands`. */
export function outboxNotices(here = {}) {
  const missing = withStatus("missing");
  return [
    !isDurable() && notice(".warning", words.no_storage),
    missing.length > 0 && missingCard(missing),
    withStatus("refused").map((item) => refusedCard(item, here)),
    withStatus("held").map((item) => heldCard(item, here)),
  ];
}

/** `otherTrouble` is what the page's own requests have met. */
export function unsentNotice(otherTrouble) {
  const count = withStatus("waiting").filter((item) => !item.withdrawn).length;
  const trouble = outbox.trouble ?? otherTrouble;
  if (!trouble) return null;
  const signIn = `${config.sign_in_url}?next=${encodeURIComponent(location.pathname)}`;
  return h(
    "div.notice.warning.unsent",
    {},
    h("p", {}, count > 0 && h("strong", {}, say(words.unsent, { count }), " "), trouble.message),
    trouble.code === "signed_out" && h("a.button.small", { href: signIn }, words.sign_in),
  );
}

const gameName = (item) => say(words.game, { number: item.number });

const card = (title, body, actions) =>
  h(
    "section.card.attention.stack.tight",
    {},
    h("h2", {}, title),
    body,
    h("div.cluster", {}, actions),
  );

function missingCard(missing) {
  const lines = missing.map((item) => h("li", {}, `${gameName(item)}: ${item.text}`));
  return card(words.missing, h("ol.text-small", {}, lines), [
    button(".primary", ["sendMissing"], words.send_again),
    button(".danger", ["discardMissing"], words.discard),
  ]);
}

function refusedCard(item, here) {
  const isLost = item.error.code === "unknown_game";
  const isHere = item.game === here.uid;
  return card(
    `${words.not_saved} · ${gameName(item)}`,
    [h("p", {}, item.text), h("p.minus-text", {}, item.error.message)],
    [
      isHere && button(".primary", ["mend", item.key], words.mend),
      isLost && here.takesHands && button(".primary", ["asNext", item.key], words.enter_here),
      !isHere && !isLost && h("a.button.primary", { href: gameUrl(item.number) }, words.mend),
      button(".danger", ["discard", item.key], words.discard),
    ],
  );
}

function heldCard(item, here) {
  const both = h(
    "dl.facts",
    {},
    item.rival && [h("dt", {}, words.theirs), h("dd", {}, item.rival)],
    [h("dt", {}, words.mine), h("dd", {}, item.text)],
  );
  const mayFollow = item.game === here.uid && here.takesHands;
  return card(
    `${words.held} · ${gameName(item)}`,
    [h("p.muted", {}, item.note), both],
    [
      mayFollow && button("", ["asNext", item.key], words.is_next),
      config.is_staff && h("a.button", { href: gameUrl(item.number, "sheet/") }, words.review),
      !config.is_staff && button("", ["leave", item.key], words.leave_to_staff),
      button(".danger", ["discard", item.key], words.discard),
    ],
  );
}

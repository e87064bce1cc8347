// Keeping the screen and the server in step: the game, the marks, and the preview of a draft.

import { entryOf, isComplete } from "./draft.js";
import { ask } from "./net.js";
import { onNudge } from "./nudges.js";
import * as outbox from "./outbox.js";
import { config, correction, gameUrl, words } from "./page.js";
import { adopt, game, isOvertaken, kept, renameKey, shown, uid, unsaved } from "./session.js";

const REFRESH_MS = 10_000;
const PREVIEW_PATIENCE_MS = 1200;

export const events = new EventTarget();
export const link = { trouble: null };

const changed = () => events.dispatchEvent(new Event("change"));
const url = (rest) => gameUrl(config.number, rest);

/** Never two at once; a call that comes meanwhile runs afterwards. */
function singly(task) {
  let running = false;
  let again = false;
  return async function run() {
    again = running;
    if (running) return;
    running = true;
    await task().finally(() => (running = false));
    if (again) run();
  };
}

function take({ data, trouble }) {
  link.trouble = trouble ?? null;
  if (!data) return;
  const isAnother = data.position && data.position.uid !== uid;
  const hasNewRules = data.terms && JSON.stringify(data.terms) !== JSON.stringify(game.terms);
  const hasMovedOn = data.following && config.follows_table && !kept.draft;
  if (isAnother || hasNewRules || hasMovedOn) return location.reload();
  adopt(data);
  if (data.position) outbox.checkReceipts(data.position.epoch);
}

let wantsAll = false;

/** Everything, and not only if the game's own revision has moved: a name may have changed. */
export function refresh() {
  wantsAll = true;
  fetchChanges();
}

const fetchChanges = singly(async () => {
  const query = wantsAll ? "" : `?unless=${game.stamp}`;
  wantsAll = false;
  const answer = await ask(url(`state/${query}`));
  if (answer.refusal) return location.reload();
  take(answer);
  changed();
  if (answer.data) sendMarks();
});

export const sendMarks = singly(async () => {
  const { marked } = kept;
  if (!marked || marked.isSent || marked.after !== game.position.last_key) return;
  const answer = await ask(url("command/"), {
    game: uid,
    command: "mark",
    after: marked.after,
    marks: marked.values,
  });
  marked.isSent = !answer.trouble;
  take(answer);
  changed();
});

/** Something that only the server can do, so it is not queued. Says whether it was done. */
export async function command(name, details) {
  shown.isBusy = true;
  const answer = await ask(url("command/"), { game: uid, command: name, ...details });
  shown.isBusy = false;
  take(answer);
  if (answer.trouble) shown.message = `${answer.trouble.message} ${words.needs_connection}`;
  if (answer.refusal) shown.message = answer.refusal.message;
  if (!answer.data) refresh();
  changed();
  return Boolean(answer.data);
}

export function correctionRequest(details) {
  const { hand, replace } = correction;
  return ask(url("sheet/correct/"), { hand, replace, entry: entryOf(kept.draft), ...details });
}

/** Ask for the draft's payments, unless they have been asked for already. */
export async function preview() {
  const { draft } = kept;
  if (!draft || !isComplete(draft)) return void (shown.preview = null);
  const [entry, after] = [entryOf(draft), draft.after];
  const about = JSON.stringify([
    entry,
    after,
    game.position[correction ? "revision" : "last_key"],
    game.position.state,
    game.names,
    !link.trouble,
  ]);
  if (shown.preview?.about === about) return;
  // The last figures stay, dimmed, so that the buttons under a thumb do not jump.
  const mine = (shown.preview = {
    about,
    isPending: true,
    former: shown.preview?.data ?? shown.preview?.former,
  });
  const settle = (answer) => {
    Object.assign(mine, { isPending: false, former: null }, answer);
    changed();
  };
  if (!correction && (after !== game.position.last_key || isOvertaken(draft))) {
    return void Object.assign(mine, { isPending: false, former: null });
  }
  const impatience = setTimeout(settle, link.trouble ? 0 : PREVIEW_PATIENCE_MS);
  const answer = await (correction
    ? correctionRequest()
    : ask(url("preview/"), { game: uid, after, entry }));
  clearTimeout(impatience);
  if (answer.trouble) link.trouble = answer.trouble;
  if (answer.refusal?.code === "hand_over") refresh();
  settle(answer.refusal?.code === "hand_over" ? {} : answer);
}

function answered({ detail: { item, data, refusal } }) {
  link.trouble = null;
  if (item.game !== uid) return;
  if (item.withdrawn && refusal) {
    shown.message = refusal.message;
    kept.undone = null;
  }
  if (data?.entry_key) renameKey(item.key, data.entry_key);
  if (data?.position) adopt({ position: data.position });
  fetchChanges();
}

export function start() {
  outbox.events.addEventListener("answered", answered);
  outbox.events.addEventListener("change", changed);
  outbox.flush();
  const refreshIfSeen = () => document.hidden || refresh();
  onNudge(fetchChanges);
  document.addEventListener("visibilitychange", refreshIfSeen);
  addEventListener("online", refreshIfSeen);
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());
  setInterval(refreshIfSeen, REFRESH_MS);
  // Without a connection the page could not be loaded again, though nothing would be lost.
  addEventListener("beforeunload", (event) => {
    if (outbox.trouble?.code === "offline" && unsaved().length) event.preventDefault();
  });
}

// The commands that change the game.

import { describe } from "./describe.js";
import { draftOf, entryOf } from "./draft.js";
import * as outbox from "./outbox.js";
import { config, correction, gameUrl } from "./page.js";
import {
  closeDraft,
  discardKept,
  game,
  isCurrent,
  kept,
  shown,
  tip,
  uid,
  unsaved,
} from "./session.js";
import { command, correctionRequest, events } from "./sync.js";

const find = (key) => outbox.items().find((item) => item.key === key);

const named = (entry) => ({ entry, text: describe(entry, game.names), named_in: game.named_in });

function enqueue(entry, after, expected) {
  outbox.add({ game: uid, number: config.number, after, expected, ...named(entry) });
}

function save() {
  const { draft } = kept;
  const entry = entryOf(draft);
  // The preview came from the server's engine, so the table can move on before the answer does.
  const expected = shown.preview?.data?.state;
  if (isCurrent(draft)) kept.marked = null;
  kept.undone = null;
  closeDraft();
  if (!find(draft.mends)) return enqueue(entry, draft.after, expected);
  outbox.retry(draft.mends, { expected, ...named(entry) });
}

function toSheet() {
  addEventListener("pagehide", discardKept);
  location.assign(gameUrl(config.number, "sheet/"));
}

async function saveCorrection() {
  shown.isBusy = true;
  const reason = document.getElementById("reason").value;
  const answer = await correctionRequest({ reason, revision: shown.preview.data.revision });
  if (answer.data) return toSheet();
  Object.assign(shown, {
    isBusy: false,
    preview: null,
    message: (answer.refusal ?? answer.trouble).message,
  });
  events.dispatchEvent(new Event("change"));
}

async function undo() {
  const item = unsaved().at(-1);
  if (item) {
    kept.undone = item;
    return outbox.withdraw(item);
  }
  const key = tip();
  if (await command("undo", { key })) outbox.forget(key);
}

function redo() {
  const item = kept.undone;
  kept.undone = null;
  if (item?.after === tip()) enqueue(item.entry, item.after, item.expected);
  else command("redo", { key: game.undone.key });
}

/** Enter a held or stranded hand again, behind whatever the game has now. */
function asNext(key) {
  const item = find(key);
  if (item.status === "held") outbox.withdraw(item);
  else outbox.forget(key);
  Object.assign(kept, { draft: { ...draftOf(item.entry), after: tip() }, trail: [] });
  if (item.status === "held") save();
}

export const savingCommands = {
  save: correction ? saveCorrection : save,
  toSheet,
  undo,
  redo,
  asNext,
  mend(key) {
    const { entry, after } = find(key);
    Object.assign(kept, { draft: { ...draftOf(entry), after, mends: key }, trail: [] });
  },
  stop: () => command("stop", { key: tip() }),
  confirm: () => command("confirm", { revision: game.position.revision }),
  answer: () => command("answer"),
  call() {
    if (!kept.draft?.hand.outcome) closeDraft();
    command("call");
  },
};

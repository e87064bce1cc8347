// All that the screen shows: the game as the server last told it, and what this phone has added.

import { draftOf, tidy } from "./draft.js";
import * as outbox from "./outbox.js";
import { config, correction } from "./page.js";
import { read, write } from "./storage.js";

export const game = { ...config.snapshot };
export const { uid } = game.position;

const STORE = correction
  ? `correction:${uid}:${correction.replace}:${correction.hand}`
  : `hand:${uid}`;

/** What survives a reload. `marked` is the hand in play; `trail` holds the drafts to go back to. */
export const kept = read(STORE, { marked: null, draft: null, trail: [], undone: null, turn: 0 });

/** What does not. */
export const shown = {
  preview: null,
  message: null,
  compared: null,
  isSettling: false,
  isBusy: false,
};

if (correction && kept.revision !== game.position.revision) {
  const draft = correction.entry ? draftOf(correction.entry) : { hand: {}, marks: {} };
  Object.assign(kept, { draft, trail: [], revision: game.position.revision });
}

export const keep = () =>
  write(STORE, game.position.status === "running" || kept.draft ? kept : null);
export const discardKept = () => write(STORE, null);

/** This game's hands that the server does not have yet, in order. */
export const unsaved = () =>
  outbox.items().filter((item) => item.game === uid && outbox.isUnsaved(item) && !item.withdrawn);

const withdrawing = () =>
  outbox
    .items()
    .find((item) => item.game === uid && item.withdrawn && item.key === game.position.last_key);

/** The key of the entry that the next hand follows. */
export const tip = () => unsaved().at(-1)?.key ?? withdrawing()?.after ?? game.position.last_key;

/** The scores and round before the next hand, or null while only the server could tell. */
export function state() {
  if (correction) return correction.state;
  const mended = unsaved().find((item) => item.key === kept.draft?.mends);
  if (mended) return mended.after === game.position.last_key ? game.position.state : null;
  if (tip() === game.position.last_key) return game.position.state;
  return unsaved().at(-1)?.expected ?? null;
}

export const takesHands = () =>
  game.is_open && game.position.status === "running" && !state()?.finished;

/** Whether the draft is the hand in play, rather than one being corrected, mended or overtaken. */
export const isCurrent = (draft) => !correction && !draft.mends && draft.after === tip();
export const isOvertaken = (draft) => !correction && !draft.mends && draft.after !== tip();

export function marksInPlay() {
  if (kept.marked?.after === tip()) return kept.marked.values;
  return tip() === game.position.last_key ? game.position.marks : {};
}

export const marks = () => kept.draft?.marks ?? marksInPlay();

export function setMarks(changes) {
  const values = tidy({ ...marks(), ...changes });
  if (kept.draft) kept.draft = { ...kept.draft, marks: values };
  if (!kept.draft || isCurrent(kept.draft)) kept.marked = { after: tip(), values, isSent: false };
}

/** Take the server's word, unless it is older than what is already known. */
export function adopt({ position, ...rest }) {
  const known = game.position;
  if (position && position.epoch === known.epoch && position.revision < known.revision) return;
  Object.assign(game, rest, position && { position });
  if (!position || correction || tip() !== position.last_key) return;
  if (kept.marked?.after === tip() && !kept.marked.isSent) return;
  // "Not noted" is this phone's own answer; the server has no mark for it.
  const values = { ...(marksInPlay().dice === null && { dice: null }), ...position.marks };
  kept.marked = { after: tip(), values, isSent: true };
  if (kept.draft && isCurrent(kept.draft)) kept.draft = { ...kept.draft, marks: values };
}

/** Two phones entered the same hand, and the other one's key is the one that counts. */
export function renameKey(old, key) {
  for (const each of [kept.marked, kept.draft, ...kept.trail]) {
    if (each?.after === old) each.after = key;
  }
}

export function begin(changes) {
  if (kept.draft) kept.trail.push(kept.draft);
  kept.draft = {
    after: tip(),
    hand: {},
    marks: marks(),
    ...kept.draft,
    ask: undefined,
    ...changes,
  };
}

export function closeDraft() {
  Object.assign(kept, { draft: null, trail: [] });
}

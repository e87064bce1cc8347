// The entries that this phone has taken, for any game of the event, and getting them to the server.
//
// An item is `waiting` until the server answers, then `saved`, `held` for review or `refused`.
// Saved ones are remembered: if a restore loses them they become `missing`, and are offered again.

import { ask } from "./net.js";
import { config, gameUrl } from "./page.js";
import { read, write } from "./storage.js";

const STORE = `outbox:${config.slug}`;
const MOST_REMEMBERED = 300;
const RETRY_MS = [500, 1000, 2000, 4000];

/** Fires `change`, and `answered` with an item and what the server said of it. */
export const events = new EventTarget();
export let trouble = null;

let epoch = config.epoch;
let failures = 0;
let timer;
let isSending = false;

// Always read afresh: another tab may have changed them.
export const items = () => read(STORE, []);
export const isUnsaved = (item) => ["waiting", "refused", "missing"].includes(item.status);
const isOnServer = (item) => item.status === "saved" || item.status === "held";
const isInDoubt = (item) => item.status === "held" || (isOnServer(item) && item.epoch !== epoch);
let wantsReceipts = items().some(isInDoubt);
const tell = (name, detail) => events.dispatchEvent(new CustomEvent(name, { detail }));

function store(all) {
  const forgotten = all.filter(isOnServer).slice(0, -MOST_REMEMBERED);
  write(
    STORE,
    all.filter((item) => !forgotten.includes(item)),
  );
  tell("change");
}

export const update = (key, changes) =>
  store(items().map((item) => (item.key === key ? { ...item, ...changes } : item)));

export const forget = (key) => store(items().filter((item) => item.key !== key));

/** Take an item out of its chain: whatever followed it now follows what it followed. */
export function unlink({ key, after }) {
  store(items().map((item) => (item.after === key ? { ...item, after, expected: null } : item)));
}

export function add(item) {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  const key = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  store([...items(), { ...item, key, epoch, status: "waiting" }]);
  flush();
}

/** It may have arrived even though no answer came, so the server has to be told. */
export function withdraw(item) {
  update(item.key, { status: "waiting", withdrawn: true });
  flush();
}

export function retry(key, changes) {
  update(key, { status: "waiting", error: null, ...changes });
  flush();
}

/** Find out what became of the items that the server once had. */
export function checkReceipts(serverEpoch) {
  wantsReceipts ||= serverEpoch !== epoch || items().some(isInDoubt);
  flush();
}

export async function flush() {
  if (isSending) return;
  clearTimeout(timer);
  isSending = true;
  const stalled = new Set();
  let met = null;
  try {
    while (wantsReceipts || next(stalled)) {
      const item = wantsReceipts ? null : next(stalled);
      const answer = await (item ? send(item) : fetchReceipts());
      trouble = met = answer.trouble ?? met;
      if (!answer.trouble) continue;
      if (!item || trouble.code === "offline") break;
      // The server is there, and the trouble may be this game's alone: a revoked link, say.
      stalled.add(item.game);
    }
  } finally {
    isSending = false;
  }
  trouble = met;
  failures = trouble ? failures + 1 : 0;
  if (trouble) timer = setTimeout(flush, RETRY_MS[failures - 1] ?? RETRY_MS.at(-1));
  tell("change");
}

// In order within a game. An item that needs a person stops its own game, and no other.
function next(stalled) {
  const stopped = new Set(stalled);
  return items().find((item) => {
    if (item.status === "refused" || item.status === "missing") stopped.add(item.game);
    return item.status === "waiting" && !stopped.has(item.game);
  });
}

async function send(item) {
  const { game, key, after, entry, named_in, withdrawn } = item;
  const url = gameUrl(item.number, withdrawn ? "withdraw/" : "hands/");
  const answer = await ask(url, { game, epoch, key, after, entry, named_in });
  const { data, refusal } = answer;
  const now = items().find((each) => each.key === key);
  if (answer.trouble || now?.withdrawn !== withdrawn) return answer;
  if (refusal?.code === "restored") {
    wantsReceipts = true;
    return answer;
  }
  tell("answered", { item, ...answer });
  if (withdrawn || data?.status === "dismissed") forget(key);
  else if (refusal) update(key, { status: "refused", error: refusal });
  else update(key, { status: statusOf(data.status), epoch, note: data.message, rival: data.rival });
  return answer;
}

const statusOf = (theirs) => (theirs === "late" || theirs === "conflict" ? "held" : "saved");

async function fetchReceipts() {
  const asked = items().filter(isOnServer);
  const answer = await ask(config.receipts_url, { keys: asked.map((item) => item.key) });
  wantsReceipts = Boolean(answer.trouble);
  if (!answer.data) return answer;
  epoch = answer.data.epoch;
  const received = (item) => {
    if (!isOnServer(item) || !asked.some(({ key }) => key === item.key)) return item;
    const status = answer.data.statuses[item.key];
    if (status) return { ...item, epoch, status: statusOf(status) };
    // Without a restore, silence only means that this link may not ask about that table.
    return item.epoch === epoch ? item : { ...item, status: "missing" };
  };
  store(items().map(received));
  return answer;
}

addEventListener("online", flush);
addEventListener("storage", () => tell("change"));

// The entry screen: after every command and every answer, draw all of it from the session.

import "../tile-picker.js";
import { obey } from "./commands.js";
import { button, draw, h, notice, rendered } from "./dom.js";
import { bonusKinds, question } from "./draft.js";
import { amend, draftCommands } from "./drafting.js";
import { home } from "./home.js";
import { outboxCommands, outboxNotices, unsentNotice } from "./outbox-view.js";
import { config, correction, words } from "./page.js";
import { questions } from "./questions.js";
import { canSave, review } from "./review.js";
import { savingCommands } from "./saving.js";
import { adopt, game, isOvertaken, keep, kept, shown, takesHands, tip, uid } from "./session.js";
import * as sync from "./sync.js";
import { drawTable } from "./table.js";
import { valueStep, wayOfValuing } from "./values.js";

// The second half of a double tap must not land on Save or Undo.
const SETTLE_MS = 300;

const part = (id) => document.getElementById(id);
const [root, picker] = [part("entry"), part("picker")];
let settling;
let drawnParts = {};

function drafting({ step, at }) {
  const panel =
    step === "review" ? review() : step === "value" ? valueStep(at) : questions[step](step);
  const bar = [
    button(".big.minor", [correction ? "toSheet" : "cancel"], words.cancel),
    kept.trail.length > 0 && button(".big.minor", ["back"], words.back),
    step === "review" &&
      button(".big.primary.main", ["save"], words.save, { disabled: !canSave() }),
    !picker.hidden &&
      button(".big.primary.main", ["tiles"], words.done, { disabled: !picker.complete }),
  ];
  return { panel, bar };
}

function drawPicker({ step, at }) {
  const isWanted = step === "value" && wayOfValuing() === "by_tiles";
  if (isWanted) {
    const kinds = bonusKinds(kept.draft.hand.wins[at], kept.draft.marks);
    const without = ["red", "ura", "alice"].filter((kind) => !kinds.includes(kind)).join(" ");
    if (picker.getAttribute("without") !== without) picker.setAttribute("without", without);
    if (picker.hidden) picker.value = kept.draft.tiles ?? null;
  }
  picker.hidden = !isWanted;
}

function notices() {
  const isAside = kept.draft && isOvertaken(kept.draft);
  const latest = game.last?.key === tip() && h("span", {}, " ", rendered(game.last.summary));
  const mayAnswer = config.is_staff && button(".small", ["answer"], words.answer);
  return [
    !kept.draft && outboxNotices({ uid, takesHands: takesHands() }),
    unsentNotice(sync.link.trouble),
    isAside &&
      notice(
        ".warning",
        [words.overtaken, latest],
        takesHands() && button(".small", ["follow"], words.is_next),
      ),
    game.referee_called && notice(".warning", words.called, mayAnswer),
    shown.message && notice(".warning", shown.message),
  ];
}

function drawParts() {
  if (correction) return;
  for (const [name, html] of Object.entries(game.parts)) {
    if (html !== drawnParts[name]) draw(part(name), rendered(html.trim()));
  }
  drawnParts = game.parts;
}

function enter(view) {
  const isFirst = root.dataset.view === undefined;
  root.dataset.view = view;
  if (isFirst) return;
  shown.isSettling = true;
  clearTimeout(settling);
  settling = setTimeout(() => {
    shown.isSettling = false;
    show();
  }, SETTLE_MS);
}

function show() {
  sync.preview();
  const asked = kept.draft ? question(kept.draft) : { step: "home" };
  const isNewStep = root.dataset.step !== asked.step;
  const view = asked.step === "home" ? `home ${kept.undone?.key ?? game.undone?.key}` : asked.step;
  if (root.dataset.view !== view) enter(view);
  root.dataset.step = asked.step;
  drawPicker(asked);
  const { panel, bar } = kept.draft ? drafting(asked) : home();
  draw(part("outbox"), notices());
  drawTable(root.querySelector(".mahjong-table"));
  draw(part("panel"), panel);
  draw(part("bar"), bar);
  drawParts();
  keep();
  if (isNewStep) {
    scrollTo(0, 0);
    part("panel").querySelector(".prompt")?.focus({ preventScroll: true });
  }
}

document.addEventListener(
  "click",
  ({ target }) => target.closest("[data-do]") && (shown.message = null),
);
obey({ ...draftCommands, ...savingCommands, ...outboxCommands }, () => {
  show();
  sync.sendMarks();
});
picker.addEventListener("change", () => {
  amend({ tiles: picker.value });
  show();
});
sync.events.addEventListener("change", show);
adopt(game);
show();
sync.start();

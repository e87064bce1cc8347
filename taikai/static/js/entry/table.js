// The table itself: four seats round the centre.

import { change, draw, h, rendered } from "./dom.js";
import { SEATS, question, seatLists, specialRule } from "./draft.js";
import { choices, figure, say, words } from "./page.js";
import { game, kept, marks, shown, state } from "./session.js";

const WINDS = "東南西北";

export function windTile(seat) {
  const now = state();
  if (!now) return null;
  const wind = now.finished ? seat : (seat - (now.round % 4) + 4) % 4;
  return h(
    `span.wind${wind ? "" : ".dealer"}`,
    { role: "img", "aria-label": words.winds[wind] },
    WINDS[wind],
  );
}

export const counters = (now) => [
  say(words.honba, { count: now.honba }),
  say(words.sticks[now.sticks === 1 ? 0 : 1], { count: now.sticks }),
];

export function waremeSeat() {
  const [now, { reroll }] = [state(), marks()];
  if (!now || !reroll || specialRule(marks()) !== "wareme") return null;
  return (now.round + choices.wareme_from_dealer[reroll]) % 4;
}

/** Whether a seat can be the answer to "who won?" or "who dealt in?". */
export function isEligible(seat) {
  const { step, at } = question(kept.draft);
  const { wins = [] } = kept.draft.hand;
  const hasWon = wins.some((win) => win.winner === seat);
  if (step === "discarder") return !hasWon;
  return step !== "winner" || !(hasWon || wins[at].from === seat || marks().dead?.includes(seat));
}

export function drawTable(table) {
  const now = state();
  table.toggleAttribute("data-pending", Boolean(shown.preview?.isPending));
  draw(table.querySelector(".table-centre"), centre(now));
  for (const seat of SEATS) drawSeat(table.querySelector(`[data-seat="${seat}"]`), seat, now);
}

function centre(now) {
  if (game.position.status === "void") return h("span.table-round", {}, words.void);
  if (!now) return h("span.table-counters", {}, words.unknown);
  if (now.finished) return h("span.table-round", {}, words.ended);
  const lines = counters(now).map((text) => h("span", {}, text));
  return [h("span.table-round", {}, words.rounds[now.round]), h("span.table-counters", {}, lines)];
}

function drawSeat(element, seat, now) {
  const flags = [marks().riichi?.includes(seat) && "riichi", waremeSeat() === seat && "wareme"];
  element.className = ["seat", `seat-${(seat + kept.turn) % 4}`, ...flags.filter(Boolean)].join(
    " ",
  );
  element.setAttribute("aria-pressed", isChosen(seat));
  element.disabled = Boolean(kept.draft) && !isEligible(seat);
  Object.assign(element.dataset, { do: "seat", with: seat });
  const name = element.querySelector(".seat-name");
  if (name.title !== game.names[seat]) name.textContent = name.title = game.names[seat];
  const score = h(
    `span.seat-score${now?.scores[seat] < 0 ? ".minus" : ""}`,
    {},
    now ? figure(now.scores[seat]) : "?",
  );
  draw(element.querySelector(".seat-standing"), windTile(seat), score);
  draw(element.querySelector(".seat-note"), note(seat, now));
}

function isChosen(seat) {
  if (!kept.draft) return shown.compared === seat;
  const { hand } = kept.draft;
  return Boolean(
    hand.wins?.some((win) => win.winner === seat) || hand[seatLists(hand)[0]]?.includes(seat),
  );
}

function note(seat, now) {
  const paid = shown.preview?.data ?? shown.preview?.former;
  if (paid) return change(paid.deltas[seat]);
  if (!kept.draft && now && shown.compared !== null && shown.compared !== seat) {
    return change(now.scores[seat] - now.scores[shown.compared]);
  }
  if (!kept.draft && now?.finished && game.points) {
    return [rendered(game.points[seat]), h("small", {}, ` ${words.points}`)];
  }
  return marks().dead?.includes(seat) ? words.lists.dead : null;
}

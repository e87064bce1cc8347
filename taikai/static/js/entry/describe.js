// An entry in a line of text, for as long as only this phone knows of it.

import { figure, say, words } from "./page.js";

export const calledText = (called, isTsumo) =>
  isTsumo && called.length === 1
    ? say(words.all, { points: figure(called[0]) })
    : called.map(figure).join("-");

export function worth(win) {
  if (win.tiles) return words.by_tiles;
  if (win.called) return calledText(win.called, win.from === undefined);
  if (win.yakuman)
    return win.yakuman > 1 ? say(words.yakuman, { count: win.yakuman }) : words.limits.yakuman;
  return say(win.fu ? words.han_fu : words.han, win);
}

export function describe(entry, names) {
  const wins = (entry.wins ?? []).map((win) =>
    [names[win.winner], win.from !== undefined && `← ${names[win.from]}`, worth(win)]
      .filter(Boolean)
      .join(" "),
  );
  const lists = Object.entries(words.lists)
    .filter(([list]) => entry[list]?.length)
    .map(([list, title]) => `${title}: ${entry[list].map((seat) => names[seat]).join(", ")}`);
  const dice = entry.dice && `${words.dice}: ${entry.dice}`;
  return [words.outcomes[entry.outcome], ...wins, words.aborts[entry.abort], ...lists, dice]
    .filter(Boolean)
    .join(" · ");
}

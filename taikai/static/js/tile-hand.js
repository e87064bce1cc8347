// A hand as the tile picker holds it: what physically fits, and the game record's `tiles` object.
// A tile is a string such as "5p" or "0s". Hands are never changed in place.

export const INDICATORS = { dora: "dora_indicators", ura: "ura_indicators", alice: "alice_flips" };
export const MELD_SIZES = { chi: 3, pon: 3, open_kan: 4, added_kan: 4, closed_kan: 4 };
export const EMPTY = { held: [], win: null, melds: [], dora: [], ura: [], alice: [] };
const MOST_INDICATORS = 5;

const plain = (tile) => tile.replace("0", "5");
const rank = (tile) => "mpsz".indexOf(tile[1]) * 10 + (tile[0] === "0" ? 4.5 : Number(tile[0]));
const sorted = (tiles) => [...tiles].sort((a, b) => rank(a) - rank(b));
const without = (items, index) => items.filter((_, at) => at !== index);
const notation = (tiles) => sorted(tiles).join("").replace(/([mpsz])(?=\d\1)/g, "");

function parse(text) {
  const runs = [...(text ?? "").matchAll(/(\d+)([mpsz])/g)];
  const tiles = runs.flatMap(([, digits, suit]) => [...digits].map((digit) => digit + suit));
  return tiles.filter((tile) => !/[089]z/.test(tile));
}

/** How many more tiles the hand takes besides the winning one. */
export const room = (hand) => 13 - 3 * hand.melds.length - hand.held.length;
export const takesMeld = (hand) => room(hand) >= (hand.win ? 3 : 2) && hand.melds.length < 4;
export const isComplete = (hand) => room(hand) === 0 && hand.win !== null;

function fits(hand) {
  const melded = hand.melds.flatMap((meld) => meld.tiles);
  const all = [hand.held, hand.win ?? [], melded, hand.dora, hand.ura, hand.alice].flat().map(plain);
  return (
    room(hand) >= 0 &&
    Math.max(hand.dora.length, hand.ura.length) <= MOST_INDICATORS &&
    all.every((tile) => all.filter((other) => other === tile).length <= 4)
  );
}

function meldTiles(kind, tile, red) {
  const [number, suit] = [Number(plain(tile)[0]), tile[1]];
  if (kind === "chi" && (suit === "z" || number > 7)) return null;
  const step = kind === "chi" ? 1 : 0;
  const tiles = Array.from({ length: MELD_SIZES[kind] }, (_, at) => `${number + at * step}${suit}`);
  if (!red && tile[0] !== "0") return tiles;
  const five = suit === "z" ? -1 : tiles.indexOf(`5${suit}`);
  return five < 0 ? null : tiles.map((each, at) => (at === five ? `0${suit}` : each));
}

/** Make a held tile the winning one; the old winning tile joins the others. */
export function winOn(hand, index) {
  const held = sorted(without(hand.held, index).concat(hand.win ?? []));
  return { ...hand, held, win: hand.held[index] };
}

function addMeld(hand, meld) {
  const next = { ...hand, melds: [...hand.melds, meld] };
  // When melds are entered last, only now is the latest tile known to be the winning one.
  if (room(next) !== -1 || next.win) return next;
  return winOn(next, Math.max(0, next.held.indexOf(next.latest)));
}

function place(hand, part, tile, red) {
  if (part in INDICATORS) return { ...hand, [part]: [...hand[part], tile] };
  if (part in MELD_SIZES) {
    const tiles = meldTiles(part, tile, red);
    return tiles && addMeld(hand, { kind: part, tiles });
  }
  if (part === "win") {
    const swap = isComplete(hand) && hand.held.includes(tile);
    return swap ? winOn(hand, hand.held.indexOf(tile)) : { ...hand, win: tile };
  }
  if (room(hand) === 0 && !hand.win) return { ...hand, win: tile };
  return { ...hand, held: sorted([...hand.held, tile]), latest: tile };
}

/** The hand with a tile, or the meld that it starts, added to a part; null if that cannot be. */
export function add(hand, part, tile, red) {
  const next = place(hand, part, tile, red);
  return next && fits(next) ? next : null;
}

export const remove = (hand, part, index) => ({
  ...hand,
  [part]: part === "win" ? null : without(hand[part], index),
});

export function fromRecord(record) {
  const concealed = sorted(parse(record?.concealed));
  const win = parse(record?.winning_tile)[0] ?? null;
  const melds = (record?.melds ?? []).map(({ kind, tiles }) => ({ kind, tiles: parse(tiles) }));
  const hand = { held: without(concealed, concealed.indexOf(win)), win, melds };
  for (const [part, key] of Object.entries(INDICATORS)) hand[part] = parse(record?.[key]?.join(""));
  return hand;
}

export function toRecord(hand) {
  const record = { concealed: notation(hand.held.concat(hand.win ?? [])) };
  if (hand.win) record.winning_tile = hand.win;
  if (hand.melds.length) {
    record.melds = hand.melds.map(({ kind, tiles }) => ({ kind, tiles: notation(tiles) }));
  }
  for (const [part, key] of Object.entries(INDICATORS)) {
    if (hand[part].length) record[key] = [...hand[part]];
  }
  return record;
}

/** A playing card. Its code, such as "10H", is in `data-card`, which is empty while it lies face down. */

import { make, setText } from "../common/dom.js";
import { say } from "../common/words.js";

const RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
/** @type {Record<string, string>} */
const SUITS = { S: "spade", H: "heart", C: "club", D: "diamond" };
/** @type {Record<string, string>} */
const JOKERS = { SJ: "picture-small-joker", BJ: "picture-big-joker" };

export const CARD_ART = [
  ...Object.values(SUITS),
  ...["king", "queen", "jack", "joker"].flatMap((court) => [`${court}-red`, `${court}-black`]),
  "back",
].map((name) => `cards/${name}`);

/** @param {boolean} jokers */
export function deck(jokers) {
  const naturals = Object.keys(SUITS).flatMap((suit) => RANKS.map((rank) => rank + suit));
  return jokers ? [...naturals, ...Object.keys(JOKERS)] : naturals;
}

/** @param {string} code */
export function rankOf(code) {
  return code in JOKERS ? "★" : code.slice(0, -1);
}

/** @param {string} code */
export function cardName(code) {
  return code in JOKERS ? say(JOKERS[code]) : say(`ui-${SUITS[code.slice(-1)]}`, { rank: rankOf(code) });
}

/** @template {"span" | "button"} Tag @param {Tag} tag @param {string} [code] */
export function makeCard(tag, code = "") {
  const card = make(tag, "card", make("span", "rank"), make("span", "back"));
  setCard(card, code);
  return card;
}

/** @param {HTMLElement} card @param {string} code */
export function setCard(card, code) {
  if (card.dataset.card === code) return;
  card.dataset.card = code;
  setText(card.children[0], code && rankOf(code));
}

/** Cards side by side, as one picture with a spoken name. @param {string[]} codes */
export function cardRow(codes) {
  const row = make("span", "card-row", ...codes.map((code) => makeCard("span", code)));
  row.setAttribute("role", "img");
  row.setAttribute("aria-label", codes.map(cardName).join(", "));
  return row;
}

/** The five cards at a seat, on a pile or in the viewer's hand. The same five elements serve every round. */

/** @import { Hand } from "../common/protocol.js" */

import { fill, make, setClasses, setVariables } from "../common/dom.js";
import { listed } from "../common/words.js";
import { animate } from "../show/motion.js";
import { cardName, makeCard, setCard } from "./card.js";
import { ribbon, slipOf } from "./ribbon.js";

/**
 * @typedef {object} Holding
 * @property {number} count
 * @property {string[]} cards Those that the viewer can see.
 * @property {Hand | null} hand Once it is declared.
 */

/** @type {Holding} */
export const NO_CARDS = { count: 0, cards: [], hand: null };

export class Fan {
  holding = NO_CARDS;
  /** The cards that the last `show` added, for the dealer to bring in. @type {HTMLElement[]} */
  arrivals = [];
  label = make("span", "fan-label");

  /** @param {"span" | "button"} tag */
  constructor(tag) {
    this.cards = Array.from({ length: 5 }, () => makeCard(tag));
    this.element = make("span", "fan", ...this.cards, this.label);
    this.#lay(NO_CARDS);
  }

  /** @param {Holding} holding @returns {Hand | null} The hand, if this declares it. */
  show(holding) {
    const before = this.holding;
    this.holding = holding;
    this.arrivals = this.cards.slice(before.count, holding.count);
    if (signature(before) === signature(holding)) return null;
    this.#lay(holding);
    for (const card of this.cards.slice(before.cards.length, Math.min(before.count, holding.cards.length))) {
      turnOver(card);
    }
    return before.hand ? null : holding.hand;
  }

  /** The hand in words, for a screen reader. */
  describe() {
    const { hand } = this.holding;
    return hand ? listed([hand.title, slipOf(hand), ...hand.cards.map(cardName)].filter(Boolean)) : "";
  }

  /** A declared bull lies to the left, apart from the two cards that name it. @param {Holding} holding */
  #lay({ count, cards, hand }) {
    const bull = hand?.bull ?? [];
    const order = [...bull, ...[0, 1, 2, 3, 4].filter((i) => !bull.includes(i))];
    this.cards.forEach((card, i) => {
      const slot = order.indexOf(i);
      setCard(card, cards[i] ?? "");
      setClasses(card, { absent: i >= count, uppermost: slot === 4 });
      setVariables(card, { slot, apart: bull.length ? (slot < 3 ? -1 : 1) : 0 });
    });
    setClasses(this.element, { empty: !count, declared: hand });
    const slip = hand && slipOf(hand);
    fill(this.label, hand && ribbon(hand), slip ? make("span", "slip", slip) : null);
  }
}

/** @param {Holding} holding */
function signature({ count, cards, hand }) {
  return `${count} ${cards} ${hand?.title} ${hand?.bull} ${hand?.how}`;
}

/** @param {HTMLElement} card */
export function turnOver(card) {
  const timing = { duration: 300, easing: "linear" };
  animate(card, { transform: ["none", "translateY(-12%) scale(0, 1.15)", "none"] }, timing);
  animate(card.children[1], { opacity: [1, 1, 0, 0], offset: [0, 0.5, 0.5, 1] }, timing);
}

/** The deal: one card at a time, round the table. */

/** @import { Fan } from "../pieces/fan.js" */

import { animate, centreOf, isStill, shift } from "./motion.js";
import { play } from "./sound.js";

const FLIGHT_MS = 300;
export const DEAL_MS = 950;

/**
 * Brings in the cards that have just been added to these fans.
 * @param {Fan[]} fans In dealing order.
 * @param {Element} deck Where the cards come from.
 * @returns {number} How long it takes, in milliseconds.
 */
export function deal(fans, deck) {
  const cards = [0, 1, 2, 3, 4].flatMap((turn) => fans.flatMap((fan) => fan.arrivals[turn] ?? []));
  if (!cards.length) return 0;
  play("deal");
  if (isStill()) return 0;
  // Everything is measured before anything moves, so that the page is laid out once.
  const [from, places] = [centreOf(deck), cards.map(centreOf)];
  const gap = Math.min(70, (DEAL_MS - FLIGHT_MS) / cards.length);
  cards.forEach((card, i) => {
    const transform = [`${shift(places[i], from)} rotate(-70deg) scale(.6)`, "none"];
    animate(card, { transform, opacity: [0, 1, 1, 1, 1] }, { duration: FLIGHT_MS, delay: i * gap });
  });
  return cards.length * gap + FLIGHT_MS;
}

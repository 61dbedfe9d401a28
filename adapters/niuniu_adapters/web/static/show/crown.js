/** The bank changing hands: a light that runs over the candidates, and the crown that follows it. */

import { make } from "../common/dom.js";
import { animate, centreOf, flash, isStill, shift } from "./motion.js";
import { play } from "./sound.js";

const HOPS = 9;

/**
 * @param {Element[]} candidates Their avatars, in seat order.
 * @param {number} chosen An index among them.
 * @param {{element: Element, crown: Element}} plate The banker's.
 * @returns {number} How long it takes, in milliseconds.
 */
export function drawBanker(candidates, chosen, { element, crown }) {
  if (isStill()) return 0;
  const places = candidates.map(centreOf);
  let delay = 0;
  for (let left = candidates.length > 1 ? HOPS : 0; left >= 0; left--) {
    const place = places[(chosen + (candidates.length - 1) * left) % candidates.length];
    const stay = 55 + 130 / (left + 1);
    const glow = { opacity: [0, 1, 1, 0], offset: [0, 0.05, 0.6, 1] };
    flash(make("span", "banker-light"), place, glow, {
      duration: left ? stay * 1.5 : 900,
      delay,
      easing: "linear",
    });
    if (left) delay += stay;
  }
  const landing = { transform: ["translateY(-120%) scale(3.5)", "scale(.85)", "none"], opacity: [0, 1, 1] };
  animate(crown, landing, { duration: 380, delay, easing: "ease-in" })?.addEventListener("finish", () =>
    play("crown"),
  );
  animate(element, { opacity: [0, 1] }, { duration: 300, delay, pseudoElement: "::before" });
  play("die");
  return delay + 380;
}

/** @param {Element} from The old banker's avatar. @param {Element} crown @returns {number} Milliseconds. */
export function passCrown(from, crown) {
  const [start, end] = [centreOf(from), centreOf(crown)];
  const midway = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 - 30 };
  const transform = [shift(end, start), `${shift(end, midway)} scale(2.8)`, "none"];
  play("crown");
  return animate(crown, { transform }, { duration: 800, easing: "ease-in-out" }) ? 800 : 0;
}

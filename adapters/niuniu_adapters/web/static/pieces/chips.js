/** Chips: one, a stack, a heap on the felt, and a stream from one player to another. */

import { make, setVariables } from "../common/dom.js";
import { animate, centreOf, flash, isStill, shift } from "../show/motion.js";
import { play } from "../show/sound.js";

/** Each value's colour, from the highest down. @type {[number, string][]} */
const COLOURS = [
  [5000, "amber"],
  [1000, "ink"],
  [500, "violet"],
  [100, "red"],
  [50, "green"],
  [10, "blue"],
  [5, "red"],
  [2, "green"],
  [1, "blue"],
];
const MOST_IN_A_HEAP = 36;

/** @param {number} amount @param {string} [label] */
export function chip(amount, label = "") {
  const colour = COLOURS.find(([value]) => amount >= value)?.[1] ?? "blue";
  const element = make("span", `chip ${colour}`, label ? make("span", "worth", label) : null);
  if (label) setVariables(element, { digits: Math.max(3, label.length) });
  return element;
}

/** The largest chips that make up an amount. @param {number} amount @param {number} most */
function change(amount, most) {
  const values = [];
  let left = amount;
  for (const [value] of COLOURS) {
    for (; left >= value && values.length < most; left -= value) values.push(value);
  }
  return values;
}

/** @param {number} amount */
export function stack(amount) {
  const chips = change(amount, 4).map((value, height) => {
    const element = chip(value);
    setVariables(element, { height });
    return element;
  });
  return make("span", "chip-stack", ...chips);
}

export class Heap {
  /** What each source has thrown. @type {Map<unknown, number>} */
  #thrown = new Map();
  element = make("span", "heap");

  /** Throws in what each source has added. @param {{key: unknown, amount: number, from: Element}[]} bets */
  show(bets) {
    const amounts = new Map(bets.map(({ key, amount }) => [key, amount]));
    if ([...this.#thrown].some(([key, amount]) => (amounts.get(key) ?? 0) < amount)) {
      this.element.replaceChildren();
      this.#thrown.clear();
    }
    for (const { key, amount, from } of bets) {
      const added = amount - (this.#thrown.get(key) ?? 0);
      if (added > 0) this.#toss(added, from);
    }
    this.#thrown = amounts;
  }

  /** @param {number} amount @param {Element} from */
  #toss(amount, from) {
    const [start, box] = [centreOf(from), this.element.getBoundingClientRect()];
    // The largest chip of a bet is broken, so that even a round amount lands as a handful.
    // Not a 10, whose change has the colours of 50 and 100.
    const [largest, ...rest] = change(amount, 3);
    const values = largest > 1 && largest !== 10 ? [...change(largest - 1, 3), ...rest] : [largest, ...rest];
    values.forEach((value, i) => {
      const [turn, reach] = [Math.random() * 2 * Math.PI, Math.sqrt(Math.random()) / 2];
      const [x, y] = [0.5 + reach * Math.cos(turn), 0.5 + reach * Math.sin(turn)];
      const element = chip(value);
      setVariables(element, { x, y });
      this.element.append(element);
      const away = shift({ x: box.left + x * box.width, y: box.top + y * box.height }, start);
      const path = { transform: [`${away} scale(1.5) rotate(-200deg)`, "none"], opacity: [0, 1, 1, 1, 1, 1] };
      animate(element, path, { duration: 520, delay: i * 45 });
    });
    while (this.element.children.length > MOST_IN_A_HEAP) this.element.children[0].remove();
    play("chips");
  }
}

/** @param {Element} from @param {Element} to @param {number} amount @param {number} delay */
export function stream(from, to, amount, delay) {
  if (isStill()) return;
  const [start, end] = [centreOf(from), centreOf(to)];
  const values = change(amount, 6);
  for (let i = 0; i < 6; i++) {
    const scatter = () => (Math.random() - 0.5) * 44;
    const midway = { x: (start.x + end.x) / 2 + scatter(), y: (start.y + end.y) / 2 + scatter() };
    const transform = ["scale(.7)", `${shift(start, midway)} scale(1.25)`, `${shift(start, end)} scale(.8)`];
    const timing = { duration: 560, delay: delay + i * 45, easing: "ease-in-out" };
    flash(chip(values[i % values.length]), start, { transform, opacity: [0, 1, 1, 1, 1, 1, 0] }, timing);
  }
}

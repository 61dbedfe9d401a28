/** Squeezing (搓牌): the fifth card comes face down, and a drag bends its corner up. */

import { make, setClasses, setVariables } from "../common/dom.js";
import { turnOver } from "../pieces/fan.js";

const TAP_PX = 6;
/** How far the corner must come, in widths of the card, for the card to turn. */
const TURNS_AT = 1;

export class Squeeze {
  covered = false;
  /** @type {{x: number, y: number} | null} */
  #grip = null;
  #dragged = false;
  #bend = 0;

  /** @param {HTMLElement} card @param {() => void} turned Called when a drag has turned it. */
  constructor(card, turned) {
    this.card = card;
    card.append(make("span", "flap"));
    card.addEventListener("pointerdown", (event) => {
      this.#dragged = false;
      if (!this.covered) return;
      this.#grip = { x: event.clientX, y: event.clientY };
      card.setPointerCapture(event.pointerId);
    });
    card.addEventListener("pointermove", (event) => {
      if (!this.#grip) return;
      const distance = Math.hypot(event.clientX - this.#grip.x, event.clientY - this.#grip.y);
      this.#dragged ||= distance > TAP_PX;
      if (this.#dragged) this.#bendTo(Math.min(TURNS_AT, distance / card.offsetWidth / 1.3));
    });
    const release = () => {
      const enough = this.#bend > 0.8 * TURNS_AT;
      this.#grip = null;
      this.#bendTo(0);
      if (!enough) return;
      this.turn();
      turned();
    };
    card.addEventListener("pointerup", release);
    card.addEventListener("pointercancel", release);
    // The click that ends a drag must not turn or pick the card.
    card.addEventListener("click", (event) => {
      if (this.#dragged && event.detail) event.stopImmediatePropagation();
    });
  }

  /** @param {boolean} covered */
  cover(covered) {
    this.covered = covered;
    setClasses(this.card, { covered });
  }

  turn() {
    this.cover(false);
    turnOver(this.card);
  }

  /** @param {number} bend */
  #bendTo(bend) {
    this.#bend = bend;
    setVariables(this.card, { bend: `${bend}em` });
    setClasses(this.card, { bent: bend > 0 });
  }
}

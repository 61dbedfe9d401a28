/** The buttons under the thumb. */

/** @import { Offer } from "./offers.js" */

import { button, byId, describe, make, setText } from "../common/dom.js";
import { chip } from "../pieces/chips.js";
import { animate } from "../show/motion.js";
import { chipFace } from "./offers.js";

export class Moves {
  /** @type {Map<string, {element: HTMLButtonElement, offer: Offer}>} */
  #shown = new Map();

  /** @param {Offer[]} offers */
  show(offers) {
    const before = this.#shown;
    this.#shown = new Map();
    for (const offer of offers) {
      const key = `${offer.key} ${offer.chip} ${offer.caption}`;
      const element = before.get(key)?.element ?? this.#make(key, offer);
      this.#shown.set(key, { element, offer });
      if (offer.chip) describe(element, offer.label);
      else setText(element, offer.label);
      element.disabled = Boolean(offer.disabled);
      if (offer.chosen !== undefined) element.setAttribute("aria-pressed", String(offer.chosen));
    }
    for (const [key, { element }] of before) if (!this.#shown.has(key)) element.remove();

    const shown = [...this.#shown.values()];
    for (const [row, isChip] of /** @type {const} */ ([
      ["chip-row", true],
      ["button-row", false],
    ])) {
      const parent = byId(row);
      const elements = shown
        .filter(({ offer }) => Boolean(offer.chip) === isChip)
        .map(({ element }) => element);
      // Moving a button that is already in place would cost it the focus.
      elements.forEach((element, i) => {
        if (parent.children[i] !== element) parent.insertBefore(element, parent.children[i] ?? null);
      });
    }
  }

  /** @param {string} key @param {Offer} offer */
  #make(key, offer) {
    const act = () => this.#shown.get(key)?.offer.act();
    const caption = offer.caption ? make("span", "caption", offer.caption) : null;
    const element = offer.chip
      ? button("chip-button", act, chip(offer.chip, chipFace(offer.chip)), caption)
      : button(`button ${offer.look ?? ""}`, act);
    animate(
      element,
      { transform: ["translateY(40%) scale(.8)", "none"], opacity: [0, 1] },
      { duration: 220 },
    );
    return element;
  }
}

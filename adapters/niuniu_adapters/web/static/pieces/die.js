/** The die that picks the pile dealt first. */

import { make, setLabel } from "../common/dom.js";
import { say } from "../common/words.js";
import { animate } from "../show/motion.js";
import { DIE_MS } from "../show/showdown.js";
import { play } from "../show/sound.js";

/** Each face's pips, on a grid of three by three. */
const FACES = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export class Die {
  #pips = Array.from({ length: 9 }, () => make("span"));
  element = make("div", "die", ...this.#pips);

  constructor() {
    this.element.setAttribute("role", "img");
  }

  /** @param {number | null} face */
  show(face) {
    this.element.hidden = !face;
    if (this.element.dataset.face === String(face)) return;
    this.element.dataset.face = String(face);
    if (!face) return;
    setLabel(this.element, say("ui-die", { face }));
    for (const [i, pip] of this.#pips.entries()) pip.className = FACES[face - 1].includes(i) ? "pip" : "";
    const transform = [
      "translate(-500%, 600%) rotate(-900deg) scale(2)",
      "translate(-260%, 200%) rotate(-480deg) scale(1.2)",
      "translate(-110%, 20%) rotate(-180deg) scale(1.5)",
      "none",
    ];
    animate(this.element, { transform }, { duration: DIE_MS, easing: "ease-out" });
    play("die");
  }
}

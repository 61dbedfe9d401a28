/** The viewer's moves in `hundred`: a chip to pick before tapping a pile, and what goes beside it. */

/** @import { Scene } from "../show/scene.js" */
/** @import { Offer } from "./offers.js" */
/** @import { Remote } from "./remote.js" */

import { say } from "../common/words.js";
import { openAmount } from "../sheets/amount.js";
import { play } from "../show/sound.js";
import { offer } from "./offers.js";

export class ChipRack {
  size = 0;
  /** The widest range seen, so that the rack keeps its chips as the viewer's room shrinks. */
  #range = { low: 0, high: 0 };

  /** @param {Remote} remote @param {() => void} redraw */
  constructor(remote, redraw) {
    this.remote = remote;
    this.redraw = redraw;
  }

  /** @param {Scene} scene @returns {Offer[]} */
  offers({ frame }) {
    const { remote } = this;
    const { bets, phase } = frame;
    const deal = phase === "betting" ? "ui-done" : phase === "result" ? "ui-next-round" : "ui-deal";
    // "I'm done" changes nothing on the table while others bet, so its answer is shown.
    const act = () => remote.move("deal", remote.offered("deal")?.text, phase === "betting");
    const going = offer(remote, "deal", deal, "gold").map((it) => ({ ...it, act }));
    const buttons = [...offer(remote, "repeat", "ui-repeat", "blue"), ...going];
    if (!bets) return buttons;

    const { low } = bets;
    const high = Math.max(bets.high, low === this.#range.low ? this.#range.high : 0);
    this.#range = { low, high };
    const sizes = (high < 10 * low ? [1, 2, 3, 4, 5] : [1, 5, 10, 50, 100]).map((times) => times * low);
    const usable = sizes.filter((size) => size <= bets.high);
    if (this.size < low) this.size = low;
    if (this.size > bets.high) this.size = usable.at(-1) ?? low;
    if (!sizes.includes(this.size))
      sizes.splice(sizes.filter((size) => size <= high).length - 1, 1, this.size);
    /** @param {number} size */
    const pick = (size) => {
      this.size = size;
      play("pick");
      this.redraw();
    };
    const chips = sizes
      .filter((size) => size <= high)
      .map((size) => ({
        key: `chip ${size}`,
        label: say("ui-chip-of", { amount: size }),
        chip: size,
        chosen: size === this.size,
        disabled: size > bets.high,
        act: () => pick(size),
      }));
    const other = {
      key: "other",
      label: say("ui-other"),
      act: () => openAmount(say("ui-your-chip"), bets, pick),
    };
    return [...chips, ...(high - low >= chips.length ? [other] : []), ...buttons];
  }
}

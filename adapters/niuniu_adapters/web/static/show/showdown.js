/** The order of a showdown: the hands still hidden, a beat, the banker's, and then the chips. */

/** @import { Frame, Result } from "../common/protocol.js" */

import { tierOf } from "../pieces/ribbon.js";
import { DEAL_MS } from "./deal.js";
import { isOops, OOPS_MS } from "./flourish.js";
import { GRAND_MS } from "./grand.js";
import { isBehind } from "./motion.js";

export const DIE_MS = 600;
const BEAT_MS = 650;
const READING_MS = 2200;
/** The share of the pause that the hands may take. The rest is for reading the nets. */
const SHARE_OF_PAUSE = 0.66;

/** A player's id, or a pile's name. @param {Result["hands"][number]} hand */
export function holderOf(hand) {
  return hand.pile ?? hand.id ?? 0;
}

export class Showdown {
  /** @type {"die" | "hands" | "beat" | "banker" | "paid" | "over"} */
  stage = "hands";
  /** Whose hands are face up. @type {Set<string | number>} */
  turned = new Set();
  /** @type {{wait: number, act: () => void}[]} */
  #steps = [];
  #timer = 0;

  /** @param {Result} result @param {Frame} before The last frame of the round. */
  constructor(result, before) {
    this.result = result;
    this.before = before;
    const seats = before.table?.seats ?? [];
    for (const seat of seats) if (seat.hand) this.turned.add(seat.id);
    const banker = result.hands.find((hand) => holderOf(hand) === (result.piles ? "banker" : result.banker));
    const hidden = result.hands.filter((hand) => hand !== banker && !this.turned.has(holderOf(hand)));

    let wait = 0;
    /** @param {() => void} act @param {number} length */
    const add = (act, length) => {
      this.#steps.push({ wait, act });
      wait = length;
    };
    /** @param {Showdown["stage"]} stage */
    const enter = (stage) => () => {
      this.stage = stage;
    };
    if (result.die) {
      this.stage = "die";
      wait = DIE_MS;
    }
    add(enter("hands"), result.hands.length && before.phase !== "arranging" ? DEAL_MS * 0.8 : 0);
    for (const hand of hidden) add(() => this.turned.add(holderOf(hand)), result.piles ? 220 : 110);
    if (!result.piles) wait += Math.max(0, ...hidden.map(lengthOf));
    if (banker) {
      add(enter("beat"), BEAT_MS);
      add(() => this.turned.add(holderOf(banker)), 0);
      add(enter("banker"), lengthOf(banker));
    }
    add(enter("paid"), READING_MS);
    add(enter("over"), 0);
  }

  get isPaid() {
    return this.stage === "paid" || this.stage === "over";
  }

  /** @param {number | null} pause Seconds until the next round, if a clock runs. @param {() => void} draw */
  play(pause, draw) {
    const length = this.#steps.slice(0, -1).reduce((sum, step) => sum + step.wait, 1);
    const haste = pause ? Math.min(1, (pause * 1000 * SHARE_OF_PAUSE) / length) : 1;
    const advance = () => {
      if (isBehind()) this.finish();
      while (this.#steps[0]?.wait === 0) this.#steps.shift()?.act();
      draw();
      const [next] = this.#steps;
      if (!next) return;
      this.#timer = setTimeout(advance, next.wait * haste);
      next.wait = 0;
    };
    advance();
  }

  finish() {
    clearTimeout(this.#timer);
    for (const step of this.#steps.splice(0)) step.act();
  }
}

/** How long a hand needs before the eye can move on. @param {Result["hands"][number]} hand */
function lengthOf(hand) {
  return (isOops(hand) ? OOPS_MS : 0) + (tierOf(hand.kind) === "grand" ? GRAND_MS - 100 : 600);
}

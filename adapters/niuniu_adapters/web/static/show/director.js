/** Turns frames into scenes. It never queues one: whatever is playing gives way to a newer round or phase. */

/** @import { Frame } from "../common/protocol.js" */
/** @import { Scene } from "./scene.js" */

import { catchUp, skipAnimations } from "./motion.js";
import { sceneOf } from "./scene.js";
import { Showdown } from "./showdown.js";

export class Director {
  /** @type {Frame | null} */
  frame = null;
  /** The finished round that lies on the table. @type {Showdown | null} */
  #showdown = null;
  #seenTimer = 0;

  /**
   * @param {(scene: Scene) => number} draw Gives the milliseconds until the viewer has seen what is new.
   * @param {(revision: number) => void} reportSeen
   */
  constructor(draw, reportSeen) {
    this.draw = draw;
    this.reportSeen = reportSeen;
  }

  /** @param {Frame} frame @param {boolean} first It is a socket's first, so the page may have missed some. */
  take(frame, first) {
    const before = this.frame;
    this.frame = frame;
    const inPlay = isInPlay(frame);
    const newPhase = before?.round !== frame.round || before?.phase !== frame.phase;
    const newResult = frame.result?.round !== before?.result?.round;
    const newTable = before?.table?.mode !== frame.table?.mode && this.#showdown?.stage === "over";
    if (inPlay || newResult || newTable) {
      this.#showdown?.finish();
      this.#showdown = null;
    }
    if (inPlay && before && (before.round !== frame.round || !isInPlay(before))) skipAnimations();
    // Cards of a round that the page never saw end must not pass for this round's.
    if (inPlay && before && before.round !== frame.round) {
      catchUp(() => this.draw({ ...sceneOf(frame, null), holdings: new Map() }));
    }

    let busy = 0;
    if (frame.result && newResult && !inPlay && (before || frame.phase === "result")) {
      const showdown = new Showdown(frame.result, before ?? frame);
      this.#showdown = showdown;
      const play = () => showdown.play(frame.seconds_left, () => this.redraw());
      if (first) catchUp(play);
      else play();
    } else if (first && (before || !hasJustBegun(frame))) catchUp(() => this.redraw());
    else busy = this.redraw();

    if (newPhase || first) {
      clearTimeout(this.#seenTimer);
      this.#seenTimer = setTimeout(() => this.reportSeen(this.frame?.revision ?? 0), busy);
    }
  }

  redraw() {
    return this.frame ? this.draw(sceneOf(this.frame, this.#showdown)) : 0;
  }
}

/** @param {Frame} frame */
function isInPlay({ phase }) {
  return phase === "bidding" || phase === "betting" || phase === "arranging";
}

/** @param {Frame} frame */
function hasJustBegun(frame) {
  return isInPlay(frame) && (frame.seconds ?? 0) - (frame.seconds_left ?? Number.POSITIVE_INFINITY) < 1;
}

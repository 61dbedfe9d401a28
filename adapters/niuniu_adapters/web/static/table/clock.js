/** The countdown and the rings round those awaited. It runs from the seconds left, never the phone's own time. */

/** @import { Scene } from "../show/scene.js" */

import { byId, setClasses, setText, setVariables } from "../common/dom.js";
import { isStill } from "../show/motion.js";
import { play } from "../show/sound.js";

const URGENT_SECONDS = 3;

export class Clock {
  /** @type {number | null} */
  #ends = null;
  #length = 1;
  #ownTurn = false;
  #hidden = false;

  constructor() {
    setInterval(() => this.#draw(), 200);
  }

  /** @param {Scene["frame"]} frame */
  set({ seconds_left: left, seconds }) {
    this.#ends = left === null ? null : performance.now() + left * 1000;
    this.#length = Math.max(seconds ?? 1, left ?? 1);
  }

  /** @param {Scene} scene @param {boolean} ownTurn */
  show(scene, ownTurn) {
    this.#hidden = scene.suspense;
    this.#ownTurn = ownTurn;
    this.#draw();
  }

  #draw() {
    const clock = byId("clock");
    const left = this.#ends === null ? null : Math.max(0, this.#ends - performance.now()) / 1000;
    setClasses(clock, { stopped: left === null || this.#hidden });
    const share = left === null ? "1" : ((isStill() ? Math.ceil(left) : left) / this.#length).toFixed(3);
    for (const ring of document.querySelectorAll(".awaited .ring, #clock")) {
      if (ring instanceof HTMLElement) setVariables(ring, { share });
    }
    if (left === null) return;
    const whole = String(Math.ceil(left));
    const urgent = this.#ownTurn && left <= URGENT_SECONDS;
    if (urgent && left > 0 && whole !== clock.textContent) play("tick");
    setText(clock, whole);
    setClasses(clock, { urgent });
  }
}

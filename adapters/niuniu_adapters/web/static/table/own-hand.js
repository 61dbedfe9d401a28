/** The viewer's own cards, and the three that they pick. */

/** @import { Scene } from "../show/scene.js" */
/** @import { Remote } from "./remote.js" */

import { choices } from "../common/choices.js";
import { byId, describe, setClasses } from "../common/dom.js";
import { say } from "../common/words.js";
import { cardName, rankOf } from "../pieces/card.js";
import { Fan, NO_CARDS } from "../pieces/fan.js";
import { flourish } from "../show/flourish.js";
import { isBehind } from "../show/motion.js";
import { play } from "../show/sound.js";
import { Squeeze } from "./squeeze.js";

export class OwnHand {
  fan = new Fan("button");
  /** Indexes, in the order tapped. @type {number[]} */
  picks = [];
  #begun = false;

  /** @param {Remote} remote @param {() => void} redraw */
  constructor(remote, redraw) {
    this.remote = remote;
    this.redraw = redraw;
    this.squeeze = new Squeeze(this.fan.cards[4], () => {
      this.#begin();
      redraw();
    });
    for (const [i, card] of this.fan.cards.entries()) card.addEventListener("click", () => this.tap(i));
    byId("hand").append(this.fan.element);
  }

  get mustDeclare() {
    const { frame } = this.remote;
    return Boolean(frame?.hints.length || frame?.special);
  }

  /** A special hand is named at once, unless that would spoil the squeeze. */
  get special() {
    return (!this.squeeze.covered && this.remote.frame?.special) || null;
  }

  /** What the three picked cards make. */
  get hint() {
    return this.remote.frame?.hints.find(({ picks }) => picks.every((i) => this.picks.includes(i))) ?? null;
  }

  /** The picks so far, as the start of a sum. */
  get sumSoFar() {
    const ranks = this.picks.map((i) => rankOf(this.fan.holding.cards[i]));
    return [...ranks, "?", "?", "?"].slice(0, 3).join(" + ");
  }

  /** @param {number} index */
  tap(index) {
    if (!this.mustDeclare) return;
    this.#begin();
    if (index === 4 && this.squeeze.covered) this.squeeze.turn();
    else if (this.picks.includes(index)) this.picks = this.picks.filter((i) => i !== index);
    else if (!this.remote.frame?.special) this.picks = [...this.picks.slice(0, 2), index];
    play("pick");
    this.redraw();
  }

  confirm() {
    if (this.special) this.remote.move("confirm");
    else if (this.hint) this.remote.move("arrange", this.hint.text);
  }

  /** @param {Scene} scene */
  show({ frame, holdings }) {
    const holding = (frame.me && holdings.get(frame.me.id)) || NO_CARDS;
    const { mustDeclare } = this;
    if (String(holding.cards) !== String(this.fan.holding.cards)) {
      this.picks = [];
      this.#begun = false;
      this.squeeze.cover(choices.squeeze && mustDeclare && !isBehind());
    }
    if (!mustDeclare) {
      this.picks = [];
      this.squeeze.cover(false);
    }
    const declared = this.fan.show(holding);
    byId("hand").hidden = !holding.count;
    setClasses(byId("dock"), { holds: holding.count });
    this.fan.cards.forEach((card, i) => {
      const code = holding.cards[i];
      describe(card, code && !(i === 4 && this.squeeze.covered) ? cardName(code) : say("ui-covered"));
      card.setAttribute("aria-pressed", String(this.picks.includes(i)));
      card.toggleAttribute("disabled", !mustDeclare);
    });
    return declared && (() => flourish(declared, this.fan, byId("perch"), frame.me?.name ?? ""));
  }

  /** Touching the cards earns the grace. */
  #begin() {
    if (!this.#begun) this.remote.send("hand");
    this.#begun = true;
  }
}

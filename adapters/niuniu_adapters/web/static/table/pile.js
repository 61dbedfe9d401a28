/** One of the four piles of `hundred`: its stakes, its chips, its cards and its recent form. */

/** @import { Pile } from "../common/protocol.js" */
/** @import { Scene } from "../show/scene.js" */

import { button, describe, fill, make, setClasses, setText } from "../common/dom.js";
import { figure, listed, say } from "../common/words.js";
import { Heap } from "../pieces/chips.js";
import { Fan, NO_CARDS } from "../pieces/fan.js";

/** @type {Pile[]} */
export const PILES = ["east", "south", "west", "north"];
const WINDS = { east: "東", south: "南", west: "西", north: "北" };
const RECENT = 8;

/** A win is filled and a loss is hollow, so that they differ by more than colour. @param {boolean} won */
export function roadMark(won) {
  return make("span", won ? "road-mark beat" : "road-mark");
}

export class PileView {
  fan = new Fan("span");
  heap = new Heap();
  #name = make("span", "pile-name");
  #total = make("span", "pile-total");
  #mine = make("span", "pile-mine");
  #outcome = make("span", "pile-outcome");
  #road = make("span", "pile-road");

  /** @param {Pile} pile @param {() => void} tap */
  constructor(pile, tap) {
    this.pile = pile;
    const head = make("span", "pile-head", this.#name, this.#outcome, this.#total);
    const foot = make("span", "pile-foot", this.#road, this.#mine);
    this.element = button("pile", tap, head, this.heap.element, this.fan.element, foot);
    this.element.dataset.wind = WINDS[pile];
    this.perch = this.#name;
  }

  /** @param {Scene} scene @param {{own: Element, crowd: Element}} from Where chips are thrown from. */
  show(scene, from) {
    const { pile } = this;
    const piles = scene.table?.piles;
    const [total, mine] = [piles?.totals[pile] ?? 0, scene.stakes?.[pile] ?? 0];
    const outcome = scene.stage ? scene.paid?.piles?.[pile] : null;
    const declared = this.fan.show(scene.holdings.get(pile) ?? NO_CARDS);
    setText(this.#name, say(`pile-${pile}`));
    setText(this.#total, figure(outcome && !total ? outcome.total : total));
    setText(this.#mine, mine ? say("ui-yours", { amount: mine }) : "");
    setText(this.#outcome, outcome ? say(outcome.won ? "picture-won" : "picture-lost") : "");
    const open = !scene.suspense && Boolean(scene.frame.bets?.piles?.[pile]);
    setClasses(this.element, { open, holds: this.fan.holding.count, beat: outcome?.won });

    const form = (piles?.road ?? []).slice(-RECENT).map((round) => round[PILES.indexOf(pile)]);
    if (this.#road.dataset.form !== String(form)) fill(this.#road, ...form.map(roadMark));
    this.#road.dataset.form = String(form);
    this.heap.show([
      { key: "own", amount: mine, from: from.own },
      { key: "crowd", amount: total - mine, from: from.crowd },
    ]);
    const facts = [this.#name, this.#total, this.#mine, this.#outcome].map((part) => part.textContent ?? "");
    describe(this.element, listed([...facts, this.fan.describe()].filter(Boolean)));
    return declared;
  }
}

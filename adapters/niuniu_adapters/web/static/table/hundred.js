/** The table of `hundred`: the banker, the die, four piles, and the crowd. */

/** @import { Pile, Result } from "../common/protocol.js" */
/** @import { Scene } from "../show/scene.js" */
/** @import { Remote } from "./remote.js" */

import { button, byId, make, setClasses, setLabel, setText } from "../common/dom.js";
import { figure, listed, say } from "../common/words.js";
import { icon } from "../pieces/art.js";
import { stream } from "../pieces/chips.js";
import { Die } from "../pieces/die.js";
import { Fan, NO_CARDS } from "../pieces/fan.js";
import { showNet } from "../pieces/net.js";
import { openBank, openCrowd, openRoad } from "../sheets/hundred.js";
import { openWhy } from "../sheets/seat.js";
import { deal } from "../show/deal.js";
import { flourish } from "../show/flourish.js";
import { PILES, PileView } from "./pile.js";
import { Plate } from "./plate.js";

export class Hundred {
  element = byId("hundred");
  /** @type {Scene | null} */
  #scene = null;
  #banker = new Plate();
  #bankerFan = new Fan("span");
  #viewer = new Plate();
  #net = make("span", "net");
  #die = new Die();
  #bettors = make("span");
  #roadName = make("span");
  #room = make("span", "room-left");

  /** @param {Remote} remote @param {() => number} chipSize The chip that the viewer has picked. */
  constructor(remote, chipSize) {
    /** @param {(remote: Remote, scene: Scene) => void} open */
    const opening = (open) => () => this.#scene && open(remote, this.#scene);
    /** @param {Pile} pile */
    const tap = (pile) => {
      if (remote.frame?.bets && !this.#scene?.suspense) remote.send("bet", `${pile} ${chipSize()}`);
    };
    this.piles = PILES.map((pile) => new PileView(pile, () => tap(pile)));
    this.bank = button("bank", opening(openBank), this.#banker.element, this.#room);
    this.own = button("viewer", opening(openWhy), this.#viewer.element, this.#net);
    this.crowd = button("button small", opening(openCrowd), icon("people"), this.#bettors);
    const road = button("button small", opening(openRoad), this.#roadName);
    this.bankerCards = make("div", "banker-cards", this.#bankerFan.element);
    this.bankerCards.setAttribute("role", "img");
    this.element.append(
      make("div", "hundred-head", this.bank, this.bankerCards, this.#die.element),
      make("div", "piles", ...this.piles.map((view) => view.element)),
      make("div", "hundred-foot", this.own, road, this.crowd),
    );
  }

  /** @param {Scene} scene */
  show(scene) {
    const before = this.#scene;
    this.#scene = scene;
    const piles = scene.table?.piles;
    this.element.hidden = !piles;
    if (!piles) return;

    const { queue, room } = piles;
    this.#banker.show(
      piles.banker,
      queue.length ? say("ui-queued", { count: queue.length }) : say("pile-banker"),
      true,
    );
    setText(this.#room, room === null ? "" : say("ui-room-left", { amount: room }));
    setText(this.#roadName, say("picture-road"));
    // A finished round keeps its count of bettors while it lies on the table.
    if (!scene.stage || !this.#bettors.textContent) {
      setText(this.#bettors, figure(piles.bettors));
      setLabel(this.crowd, say("ui-bettors", { count: piles.bettors }));
    }
    this.#showViewer(scene);
    const thrown = scene.stage && (scene.paid ?? scene.frame.result);
    this.#die.show(thrown ? thrown.die : null);
    setClasses(this.bankerCards, { spotlit: scene.stage === "beat" || scene.stage === "banker" });

    const from = { own: this.own.hidden ? this.crowd : this.#viewer.portrait, crowd: this.crowd };
    const declared = this.piles.map((view) => view.show(scene, from));
    const bankerHand = this.#bankerFan.show(scene.holdings.get("banker") ?? NO_CARDS);
    setLabel(this.bankerCards, listed([say("pile-banker"), this.#bankerFan.describe()].filter(Boolean)));
    const fans = [...scene.holdings.keys()].map((holder) => {
      return this.piles.find(({ pile }) => pile === holder)?.fan ?? this.#bankerFan;
    });
    deal(fans, this.#die.element);
    // A niu niu is common here, and would hide the piles still to turn; only the last hand takes the table.
    this.piles.forEach((view, i) => {
      const hand = declared[i];
      if (hand) flourish(hand, view.fan, view.perch, null);
    });
    if (bankerHand) flourish(bankerHand, this.#bankerFan, this.#banker.portrait, say("pile-banker"));
    if (scene.paid && before?.suspense) this.#pay(scene.paid, before);
  }

  /** @param {Scene} scene */
  #showViewer({ frame, table, chips, paid }) {
    const { me } = frame;
    this.own.hidden = !me;
    if (!me) return;
    const points = table?.piles?.leaders.find(({ id }) => id === me.id)?.amount;
    const amount = table?.match_rounds ? (points === undefined ? "" : figure(points)) : figure(chips);
    this.#viewer.show(me, amount, false);
    showNet(this.#net, paid?.mine?.net);
  }

  /** @param {Result} result @param {Scene} before */
  #pay(result, before) {
    for (const { pile, heap } of this.piles) {
      const { total, won } = result.piles?.[pile] ?? { total: 0, won: false };
      const mine = before.stakes?.[pile] ?? 0;
      if (!total) continue;
      if (won) stream(this.#banker.portrait, heap.element, total, 0);
      else stream(heap.element, this.#banker.portrait, total, 0);
      if (won && mine) stream(heap.element, this.#viewer.portrait, mine, 600);
      if (won && total > mine) stream(heap.element, this.crowd, total - mine, 600);
    }
  }
}

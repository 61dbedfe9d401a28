/** The table of the seated modes: its seats, the chips between them, and what passes from one to another. */

/** @import { Result } from "../common/protocol.js" */
/** @import { Scene } from "../show/scene.js" */
/** @import { OwnHand } from "./own-hand.js" */
/** @import { Remote } from "./remote.js" */

import { byId, setClasses, setText, setVariables } from "../common/dom.js";
import { figure } from "../common/words.js";
import { Heap, stream } from "../pieces/chips.js";
import { openSeat } from "../sheets/seat.js";
import { drawBanker, passCrown } from "../show/crown.js";
import { deal } from "../show/deal.js";
import { flourish } from "../show/flourish.js";
import { SeatView } from "./seat.js";
import { seating } from "./seating.js";

export class Seats {
  element = byId("seats");
  #heap = new Heap();
  /** @type {Scene | null} */
  #scene = null;
  #felt = { width: 0, height: 0 };
  #laid = "";

  /** @param {Remote} remote @param {OwnHand} own */
  constructor(remote, own) {
    this.own = own;
    /** @param {SeatView} view */
    const tap = (view) => this.#scene && openSeat(remote, view.seat, this.#scene);
    this.views = Array.from({ length: 10 }, (_, i) => new SeatView(i + 1, tap));
    this.element.append(...this.views.map((view) => view.element));
    byId("pot").prepend(this.#heap.element);
    new ResizeObserver(([{ contentRect }]) => {
      this.#felt = contentRect;
      this.#lay();
    }).observe(this.element);
  }

  /** @param {Scene} scene @returns {number} Milliseconds until the viewer has seen what is new. */
  show(scene) {
    const before = this.#scene;
    this.#scene = scene;
    const table = scene.table?.piles ? null : scene.table;
    this.element.hidden = !table;
    if (!this.#felt.width) this.#felt = this.element.getBoundingClientRect();
    const seats = table?.seats ?? [];
    const declared = this.views.map((view) =>
      view.show(
        seats.find(({ seat }) => seat === view.number),
        scene,
      ),
    );
    this.#lay();

    const bets = [
      ...seats.map(({ id, bet }) => ({ key: id, amount: bet, from: this.#placeOf(id) })),
      ...(table?.line ?? []).map(({ id, bet }) => ({ key: id, amount: bet, from: byId("line") })),
    ];
    const total = bets.reduce((sum, { amount }) => sum + amount, 0);
    setText(byId("pot-total"), total ? figure(total) : "");
    this.#heap.show(bets);
    if (!table) return 0;

    const fans = [...scene.holdings.keys()].flatMap((id) => {
      return id === scene.frame.me?.id ? this.own.fan : (this.#viewOf(id)?.fan ?? []);
    });
    const dealing = deal(fans, this.#viewOf(scene.banker)?.plate.portrait ?? byId("pot"));
    this.views.forEach((view, i) => {
      const hand = declared[i];
      if (hand) flourish(hand, view.fan, view.plate.portrait, view.seat?.name ?? "");
    });
    if (scene.paid && before?.suspense) this.#pay(scene.paid);
    return Math.max(dealing, this.#crown(scene, before));
  }

  #lay() {
    const { table, frame } = this.#scene ?? {};
    if (!table || table.piles || !this.#felt.width) return;
    const count = Math.max(table.seat_count, ...table.seats.map(({ seat }) => seat));
    const own = table.seats.find(({ id }) => id === frame?.me?.id)?.seat;
    const key = `${count} ${own} ${this.#felt.width} ${this.#felt.height}`;
    if (key === this.#laid) return;
    this.#laid = key;
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const largest = rem * (frame?.me ? 1.05 : 1.4);
    const { em, build, places, above, below } = seating(count, this.#felt, largest, own !== undefined);
    setVariables(byId("felt"), { em: `${em}px`, above: `${above}px`, below: `${below}px` });
    setClasses(byId("felt"), { roomy: build !== "tight", tall: build === "tall" });
    for (const { number, element } of this.views) {
      element.hidden = number > count;
      const { x, y } = places[(number - (own ?? 1) + count) % count];
      setVariables(element, { left: `${x}px`, top: `${y}px` });
    }
  }

  /** @param {Scene} scene @param {Scene | null} before @returns {number} Milliseconds. */
  #crown(scene, before) {
    const banker = this.#viewOf(scene.banker);
    if (!banker || scene.stage || scene.banker === before?.banker) return 0;
    const previous = this.#viewOf(before?.banker ?? null);
    if (previous) return passCrown(previous.plate.portrait, banker.plate.crown);
    if (scene.frame.phase !== "betting") return 0;
    const candidates = this.views.filter((view) => {
      return view === banker || (view.seat?.playing && view.seat.bid === banker.seat?.bid);
    });
    const portraits = candidates.map((view) => view.plate.portrait);
    return drawBanker(portraits, candidates.indexOf(banker), banker.plate);
  }

  /** Losers pay first, and then the winners are paid: by the banker, or from the middle. @param {Result} result */
  #pay({ nets, banker }) {
    const bank = this.#viewOf(banker)?.plate.portrait ?? byId("pot");
    const players = nets.filter(({ id }) => id !== banker);
    const wait = players.some(({ net }) => net < 0) ? 420 : 0;
    for (const { id, net } of players) {
      if (net < 0) stream(this.#placeOf(id), bank, -net, 0);
      if (net > 0) stream(bank, this.#placeOf(id), net, wait);
    }
    const [best] = nets;
    if (best?.net > 0) stream(byId("pot"), this.#placeOf(best.id), best.net, 0);
  }

  /** @param {string | number | null} id */
  #viewOf(id) {
    return this.views.find(({ seat }) => seat && seat.id === id);
  }

  /** @param {number} id */
  #placeOf(id) {
    return this.#viewOf(id)?.plate.portrait ?? byId("line");
  }
}

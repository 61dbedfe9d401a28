/** One seat at the table, taken or free. */

/** @import { Seat } from "../common/protocol.js" */
/** @import { Scene } from "../show/scene.js" */

import { button, describe, fill, make, setClasses, setText } from "../common/dom.js";
import { figure, listed, say } from "../common/words.js";
import { icon } from "../pieces/art.js";
import { stack } from "../pieces/chips.js";
import { Fan, NO_CARDS } from "../pieces/fan.js";
import { showNet } from "../pieces/net.js";
import { pop } from "../show/motion.js";
import { Plate } from "./plate.js";

export class SeatView {
  /** @type {Seat | undefined} */
  seat;
  plate = new Plate();
  fan = new Fan("span");
  #bet = make("span", "bet");
  #net = make("span", "net");
  #says = make("span", "says");
  #mark = make("span", "mark");
  #shownBet = "";

  /** @param {number} number @param {(view: SeatView) => void} tap */
  constructor(number, tap) {
    this.number = number;
    const vacancy = make("span", "vacancy", icon("plus"));
    const tags = make("span", "tags", this.#bet, this.#net);
    const parts = [vacancy, this.plate.element, this.#mark, this.fan.element, tags, this.#says];
    this.element = button("seat", () => tap(this), ...parts);
  }

  /** @param {Seat | undefined} seat @param {Scene} scene @returns The hand, if this declares it. */
  show(seat, scene) {
    const newcomer = seat && seat.id !== this.seat?.id;
    this.seat = seat;
    const { frame } = scene;
    const own = Boolean(seat) && seat?.id === frame.me?.id;
    const banks = Boolean(seat) && seat?.id === scene.banker;
    const backable = !scene.suspense && seat && frame.backs?.players.includes(seat.id);
    const holding = (seat && !own && scene.holdings.get(seat.id)) || NO_CARDS;
    const declared = this.fan.show(holding);
    setClasses(this.element, {
      free: !seat,
      own,
      backable,
      holds: holding.count,
      awaited: seat?.awaited && !scene.stage,
      resting: seat?.away || seat?.offline,
      spotlit: banks && (scene.stage === "beat" || scene.stage === "banker"),
    });
    if (!seat) {
      describe(this.element, say("ui-free-seat", { seat: this.number }));
      return null;
    }

    this.plate.show(seat, figure(seat.amount), banks);
    if (newcomer) pop(this.plate.element);
    const net = scene.paid?.nets.find(({ id }) => id === seat.id)?.net;
    showNet(this.#net, net);
    const backing = scene.table?.line.filter(({ backs }) => backs === seat.id) ?? [];
    this.#showBet(
      seat,
      backing.reduce((sum, { bet }) => sum + bet, 0),
    );
    const says = backable ? say("ui-back") : wordsOf(seat, scene);
    const newWords = says && says !== this.#says.textContent;
    setText(this.#says, says);
    if (newWords) pop(this.#says);
    const mark = seat.away ? "cup" : seat.offline ? "offline" : "";
    if (mark !== this.#mark.dataset.mark) fill(this.#mark, mark ? icon(mark) : null);
    this.#mark.dataset.mark = mark;

    const facts = [
      seat.name,
      own && say("ui-you"),
      banks && say("picture-banker"),
      figure(seat.amount),
      seat.offline && say("ui-offline"),
      says,
      seat.bet > 0 && say("ui-bet-of", { amount: seat.bet }),
      this.fan.describe(),
      this.#net.textContent,
    ];
    describe(this.element, listed(facts.map((fact) => fact || "").filter(Boolean)));
    return declared;
  }

  /** @param {Seat} seat @param {number} backed What those in line have put on this hand. */
  #showBet({ bet, pushed }, backed) {
    const text = bet || backed ? figure(bet) + (backed ? ` +${figure(backed)}` : "") : "";
    if (text === this.#shownBet) return;
    this.#shownBet = text;
    fill(this.#bet, ...(text ? [stack(bet + backed), text] : []));
    setClasses(this.#bet, { pushed });
    if (text) pop(this.#bet);
  }
}

/** What a seat has to say, in a bubble. @param {Seat} seat @param {Scene} scene */
function wordsOf(seat, { frame, stage, holdings }) {
  if (seat.away && !holdings.has(seat.id)) return say("ui-away");
  if (stage) return "";
  if (frame.phase === "betting" && seat.pushed) return say("picture-push");
  if (frame.phase === "betting" && seat.bid !== null && !seat.bet) {
    return seat.bid ? say("ui-bid", { bid: seat.bid }) : say("ui-pass");
  }
  const inSecret = frame.phase === "bidding" || (frame.phase === "arranging" && !holdings.get(seat.id)?.hand);
  return seat.ready && inSecret ? say("ui-ready") : "";
}

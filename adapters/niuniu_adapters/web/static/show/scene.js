/** What is on the table at this moment: the newest frame, as far as a showdown has revealed it. */

/** @import { Frame, Pile, Result, Table } from "../common/protocol.js" */
/** @import { Holding } from "../pieces/fan.js" */
/** @import { Showdown } from "./showdown.js" */

import { holderOf } from "./showdown.js";

/**
 * @typedef {object} Scene
 * @property {Frame} frame
 * @property {Table | null} table
 * @property {number} number The round's.
 * @property {Showdown["stage"] | null} stage Null unless a finished round lies on the table.
 * @property {boolean} suspense Hands are still turning over, so nothing may give the result away.
 * @property {Result | null} paid The result whose nets are on show.
 * @property {Map<string | number, Holding>} holdings By player's id or pile's name, in dealing order.
 * @property {number | null} banker
 * @property {number} bid
 * @property {number} chips The viewer's.
 * @property {Record<Pile, number> | null} stakes The viewer's.
 */

/** @param {Frame} frame @param {Showdown | null} showdown @returns {Scene} */
export function sceneOf(frame, showdown) {
  return showdown ? showdownScene(frame, showdown) : liveScene(frame);
}

/** @param {Frame} frame @returns {Scene} */
function liveScene(frame) {
  const { table, me } = frame;
  const seats = table?.seats.filter((seat) => seat.cards) ?? [];
  const first = Math.max(
    0,
    seats.findIndex((seat) => seat.id === table?.banker),
  );
  /** @type {Scene["holdings"]} */
  const holdings = new Map();
  for (const { id, cards: count, hand } of [...seats.slice(first), ...seats.slice(0, first)]) {
    const own = { count, cards: frame.cards, hand: frame.hand ?? hand };
    holdings.set(id, id === me?.id ? own : { count, cards: hand?.cards ?? [], hand });
  }
  return {
    frame,
    table,
    number: table?.number ?? 0,
    stage: null,
    suspense: false,
    paid: holdings.size ? null : frame.result,
    holdings,
    banker: table?.banker ?? null,
    bid: table?.bid ?? 1,
    chips: me?.chips ?? 0,
    stakes: frame.stakes,
  };
}

/** @param {Frame} frame @param {Showdown} showdown @returns {Scene} */
function showdownScene(frame, { result, before, stage, turned, isPaid }) {
  /** @type {Scene["holdings"]} */
  const holdings = new Map();
  for (const hand of stage === "die" ? [] : result.hands) {
    const holder = holderOf(hand);
    const own = holder === frame.me?.id;
    const shown = turned.has(holder) ? hand : own ? before.hand : null;
    holdings.set(holder, { count: 5, cards: shown || own ? hand.cards : [], hand: shown });
  }
  const source = isPaid ? frame : before;
  // A match's last round keeps its table, with the points, until the podium comes.
  const ending = stage === "paid" && (frame.tally || !frame.table) && before.table;
  return {
    frame,
    table: ending ? settled(ending, result) : source.table,
    number: result.number,
    stage,
    suspense: !isPaid,
    paid: isPaid ? result : null,
    holdings,
    banker: result.banker,
    bid: result.bid,
    chips: source.me?.chips ?? 0,
    stakes: source.stakes,
  };
}

/** @param {Table} table @param {Result} result @returns {Table} */
function settled(table, result) {
  const nets = new Map(result.nets.map(({ id, net }) => [id, net]));
  const seats = table.seats.map((seat) => {
    return { ...seat, amount: seat.amount + (nets.get(seat.id) ?? 0), bet: 0, bid: null, awaited: false };
  });
  return { ...table, seats, line: table.line.map((person) => ({ ...person, bet: 0 })) };
}

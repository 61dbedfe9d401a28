/** What tapping a seat does: sit in it, invite someone to it, back it, or hear why it won or lost. */

/** @import { Seat } from "../common/protocol.js" */
/** @import { Scene } from "../show/scene.js" */
/** @import { Remote } from "../table/remote.js" */

import { make } from "../common/dom.js";
import { figure, say } from "../common/words.js";
import { Fan } from "../pieces/fan.js";
import { netOf } from "../pieces/net.js";
import { openAmount } from "./amount.js";
import { openInvite } from "./invite.js";
import { personRow } from "./people.js";
import { openSheet } from "./sheet.js";

/** @param {Remote} remote @param {Seat | undefined} seat @param {Scene} scene */
export function openSeat(remote, seat, scene) {
  const { backs } = scene.frame;
  if (!seat) {
    if (remote.offered("join")) remote.move("join");
    else if (remote.venue.invite) openInvite(remote.venue);
    else if (remote.offered("robot", "add")) remote.move("robot", "add");
  } else if (backs?.players.includes(seat.id) && !scene.suspense) {
    const title = say("ui-back-whom", { name: seat.name });
    openAmount(title, backs, (amount) => remote.move("back", `#${seat.id} ${amount}`));
  } else {
    const result = lastResult(scene);
    const net = result?.nets.find(({ id }) => id === seat.id);
    const hand = result?.hands.find(({ id }) => id === seat.id);
    const fan = new Fan("span");
    if (hand) fan.show({ count: 5, cards: hand.cards, hand });
    const cards = make("div", "shown-hand", fan.element);
    cards.setAttribute("role", "img");
    cards.setAttribute("aria-label", fan.describe());
    const sum = hand?.sum ? make("p", "centred", hand.sum) : null;
    openSheet(
      seat.name,
      personRow(seat, figure(seat.amount)),
      ...(hand ? [cards, sum] : []),
      ...why(result?.number, net),
    );
  }
}

/** The viewer's own arithmetic in the last round. @param {Remote} _ @param {Scene} scene */
export function openWhy(_, scene) {
  const result = lastResult(scene);
  openSheet(scene.frame.me?.name ?? "", ...why(result?.number, result?.mine));
}

/** @param {Scene} scene */
function lastResult({ suspense, frame }) {
  return suspense ? null : frame.result;
}

/** @param {number | undefined} number @param {{net: number, why: string[]} | null | undefined} entry */
function why(number, entry) {
  if (!entry || !number) return [make("p", "quiet", say("ui-no-result"))];
  const heading = make("h3", "spread", say("ui-round", { number }), netOf(entry));
  return [heading, make("div", "screen", ...entry.why.map((line) => make("p", "", line)))];
}

/** Which of the viewer's moves go under the thumb. The menu holds the rest. */

/** @import { Scene } from "../show/scene.js" */
/** @import { OwnHand } from "./own-hand.js" */
/** @import { Remote } from "./remote.js" */

import { figure, say } from "../common/words.js";
import { openAmount } from "../sheets/amount.js";
import { openInvite } from "../sheets/invite.js";
import { openCommand } from "../sheets/screen.js";

/**
 * @typedef {object} Offer
 * @property {string} key The same offer keeps the same button, and so the focus.
 * @property {string} label
 * @property {() => unknown} act
 * @property {string} [look] A button's colour.
 * @property {number} [chip] Drawn as a chip of this worth.
 * @property {string} [caption] A word on the chip.
 * @property {boolean} [disabled]
 * @property {boolean} [chosen]
 */

/** A button for a move, if the viewer may make it.
 * @param {Remote} remote @param {string} command @param {string} message @returns {Offer[]} */
export function offer(
  remote,
  command,
  message,
  look = "",
  text = /** @type {string | undefined} */ (undefined),
) {
  const move = remote.offered(command, text);
  return move
    ? [{ key: command, label: say(message), look, act: () => remote.move(command, move.text) }]
    : [];
}

/** @param {Remote} remote @param {OwnHand} hand @param {Scene} scene @returns {Offer[]} */
export function seatedOffers(remote, hand, scene) {
  const { frame } = scene;
  if (hand.mustDeclare) return declaring(remote, hand);
  if (remote.offered("bid")) return bidding(remote);
  if (frame.phase === "result" && remote.offered("deal")) {
    return [...offer(remote, "repeat", "ui-repeat"), ...offer(remote, "deal", "ui-next-round", "gold")];
  }
  if (frame.bets && frame.phase !== "waiting") return betting(remote, frame.bets, scene.holdings.size > 0);
  if (frame.backs) return offer(remote, "repeat", "ui-repeat");
  return gathering(remote, scene);
}

/** @param {Remote} remote @param {OwnHand} hand @returns {Offer[]} */
function declaring(remote, hand) {
  const ready = Boolean(hand.special || hand.hint);
  const confirm = {
    key: "confirm",
    label: say("ui-confirm"),
    look: "gold",
    disabled: !ready,
    act: () => hand.confirm(),
  };
  if (hand.special) return [confirm];
  return [...offer(remote, "no-bull", "kind-no-bull", "blue"), ...offer(remote, "auto", "ui-auto"), confirm];
}

/** @param {Remote} remote @returns {Offer[]} */
function bidding(remote) {
  return textsOf(remote, "bid").map((bid) => ({
    key: `bid ${bid}`,
    label: bid === "0" ? say("ui-pass") : say("picture-pays", { pays: bid }),
    look: bid === "0" ? "blue" : "gold",
    act: () => remote.move("bid", bid),
  }));
}

/** @param {Remote} remote @param {NonNullable<Scene["frame"]["bets"]>} bets
 * @param {boolean} oneRow Cards take the room above. @returns {Offer[]} */
function betting(remote, bets, oneRow) {
  const { low, high, push } = bets;
  const repeat = offer(remote, "repeat", "ui-repeat", "blue");
  const lesser = textsOf(remote, "bet")
    .map(Number)
    .filter((amount) => amount < high);
  const room = (oneRow ? 3 - repeat.length : 4) - (push ? 1 : 0) + (oneRow && !repeat.length ? 1 : 0);
  /** @param {number} amount @param {string} text @param {string} [caption] @returns {Offer} */
  const chip = (amount, text, caption) => ({
    key: `bet ${text}`,
    label: say(text === "push" ? "ui-push-of" : "ui-bet-of", { amount }),
    chip: amount,
    caption,
    act: () => remote.move("bet", text),
  });
  /** @param {number} amount */
  const place = (amount) => remote.move("bet", String(amount));
  const other = () => openAmount(say("ui-your-bet"), bets, place);
  const shown = lesser.slice(0, room);
  return [
    ...shown.map((amount) => chip(amount, String(amount))),
    chip(high, String(high), low < high ? say("ui-max") : undefined),
    ...(push ? [chip(push, "push", say("picture-push"))] : []),
    ...repeat,
    ...(high - low > shown.length ? [{ key: "other", label: say("ui-other"), act: other }] : []),
  ];
}

/** @param {Remote} remote @param {Scene} scene @returns {Offer[]} */
function gathering(remote, { frame, table }) {
  if (!frame.me) return [];
  const seated = table?.seats.some(({ id }) => id === frame.me?.id);
  const full = table && table.seats.filter(({ robot }) => !robot).length >= table.seat_count;
  const join = offer(remote, "join", seated ? "ui-return" : full ? "ui-get-in-line" : "ui-join", "gold");
  if (frame.phase && frame.phase !== "waiting") return join;
  const setup = {
    key: "setup",
    label: say("ui-setup"),
    act: () => openCommand(remote, say("ui-setup"), "setup"),
  };
  const invite = {
    key: "invite",
    label: say("ui-invite"),
    look: "blue",
    act: () => openInvite(remote.venue),
  };
  const deal = offer(remote, "deal", "ui-deal", "gold");
  if (deal.length && seated && frame.tally?.again && !table?.match_rounds) {
    const forChips = { key: "chips", label: say("ui-for-chips"), act: () => remote.move("deal", "ask") };
    const again = { key: "again", label: say("ui-again"), look: "gold", act: () => playAgain(remote) };
    return remote.offered("match") ? [setup, forChips, again] : [forChips];
  }
  return [
    ...(remote.offered("setup") ? [setup] : []),
    ...offer(remote, "robot", "ui-add-robot", "", "add"),
    ...(deal.length || join.length || !remote.venue.invite ? [] : [invite]),
    ...(deal.length && seated ? deal : [...join, ...deal]),
  ];
}

/** Another match like the last. If that is refused, no round for chips is dealt instead. @param {Remote} remote */
export async function playAgain(remote) {
  await remote.move("match", remote.offered("match")?.text);
  if (remote.frame?.table?.match_rounds && remote.offered("deal")) await remote.move("deal");
}

/** @param {Remote} remote @param {string} command */
function textsOf(remote, command) {
  return remote.frame?.moves.filter((move) => move.command === command).map(({ text }) => text) ?? [];
}

/** An amount short enough for the face of a chip. @param {number} amount */
export function chipFace(amount) {
  const short = new Intl.NumberFormat(document.documentElement.lang, { notation: "compact" });
  return amount < 10_000
    ? String(amount)
    : /^\d\d?0+$/.test(String(amount))
      ? short.format(amount)
      : figure(amount);
}

/** The line above the hand: the hint and the 牛 while arranging, and otherwise what the table is waiting for. */

/** @import { Scene } from "../show/scene.js" */
/** @import { OwnHand } from "./own-hand.js" */

import { byId, fill, make, setClasses, setText } from "../common/dom.js";
import { listed, say, signed } from "../common/words.js";
import { ribbon } from "../pieces/ribbon.js";
import { pop } from "../show/motion.js";

const MOST_NAMED = 2;

/** @param {Scene} scene @param {OwnHand} hand */
export function showPrompt(scene, hand) {
  const made = hand.mustDeclare ? (hand.special ?? hand.hint) : null;
  const lamp = byId("lamp");
  const lit = made && made.kind !== "no-bull";
  if (lit && lamp.hasAttribute("disabled")) pop(lamp);
  lamp.hidden = !hand.mustDeclare;
  lamp.toggleAttribute("disabled", !lit);

  const [lead, aside] = hand.mustDeclare ? hintLines(hand) : statusLines(scene);
  setText(byId("lead"), lead);
  setText(byId("aside"), aside);
  setText(byId("sum"), hand.fan.holding.hand?.sum ?? "");
  const named = byId("made");
  if (named.textContent !== (made?.title ?? "")) fill(named, made && make("span", "", ribbon(made)));
  setClasses(byId("prompt"), { arranging: hand.mustDeclare, silent: !lead && !aside && !made });
}

/** @param {OwnHand} hand */
function hintLines(hand) {
  if (hand.special) return ["", ""];
  if (hand.hint) return [hand.hint.sum, ""];
  if (hand.picks.length) return [hand.sumSoFar, ""];
  return ["", say(hand.squeeze.covered ? "ui-squeeze-it" : "ui-pick-three")];
}

/** @param {Scene} scene */
function statusLines(scene) {
  const { frame, table, stage, paid } = scene;
  if (stage === "beat" || stage === "banker") return [say("ui-banker-turns"), ""];
  if (scene.suspense) return [say("ui-showdown"), ""];
  if (!table) return [say("ui-no-table"), ""];
  if (stage && paid) return [outcome(scene), table.note || (table.piles ? winners(scene) : paid.text)];
  if (frame.moves.some(({ command }) => command === "bid")) return [say("ui-bid-now"), ""];
  if (frame.backs) return [say("ui-back-now"), waitingFor(scene)];
  const mayDeal = frame.moves.some(({ command }) => command === "deal");
  if (table.piles) {
    const done = frame.phase === "betting" && !mayDeal && Object.values(frame.stakes ?? {}).some(Boolean);
    return [done ? say("ui-bets-in") : frame.bets ? say("ui-pick-pile") : "", table.note || winners(scene)];
  }
  if (frame.bets && frame.phase === "betting") return [say("ui-bet-now"), table.note];
  const away = table.seats.some(({ id, away }) => away && id === frame.me?.id);
  if (frame.phase === "waiting" && away && mayDeal) return ["", say("ui-were-away")];
  if (frame.phase === "waiting") return ["", table.note || gathering(scene)];
  const banks = frame.phase === "betting" && table.banker === frame.me?.id;
  return [banks ? say("ui-you-bank") : backing(scene), table.note || waitingFor(scene)];
}

/** @param {Scene} scene */
function backing({ table, frame }) {
  const own = table?.line.find(({ id }) => id === frame.me?.id);
  const seat = table?.seats.find(({ id }) => id === own?.backs);
  return own && seat ? say("ui-you-back", { name: short(seat.name), amount: own.bet }) : "";
}

/** @param {Scene} scene */
function gathering({ table, frame }) {
  const missing = (table?.least ?? 0) - (table?.seats.length ?? 0);
  if (missing > 0) return say("ui-need-more", { count: missing });
  return say(frame.moves.some(({ command }) => command === "deal") ? "ui-deal-when-ready" : "ui-await-deal");
}

/** @param {Scene} scene */
export function outcome({ paid }) {
  const net = paid?.mine?.net;
  if (net === undefined) return "";
  return net ? say(net > 0 ? "ui-you-win" : "ui-you-lose", { amount: Math.abs(net) }) : say("ui-you-draw");
}

/** @param {Scene} scene */
function winners({ paid }) {
  const best = paid?.nets.filter(({ id, net }) => id && net > 0).slice(0, MOST_NAMED) ?? [];
  const names = listed(best.map(({ name, net }) => `${short(name)} ${signed(net)}`));
  return best.length ? say("ui-winners-are", { names }) : "";
}

/** @param {Scene} scene */
function waitingFor({ table, frame }) {
  const people = table ? [...table.seats, ...table.line] : [];
  const awaited = people.filter(({ id, awaited }) => awaited && id !== frame.me?.id);
  const names = listed(awaited.slice(0, MOST_NAMED).map(({ name }) => short(name)));
  if (awaited.length > MOST_NAMED)
    return say("ui-waiting-for-more", { names, count: awaited.length - MOST_NAMED });
  return names && say("ui-waiting-for", { names });
}

/** A name cut to fit in a sentence, and isolated so that its direction cannot reorder the rest. @param {string} name */
function short(name) {
  const letters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  const most = /\p{Script=Han}/u.test(name) ? 5 : 11;
  return `\u2068${letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : name}\u2069`;
}

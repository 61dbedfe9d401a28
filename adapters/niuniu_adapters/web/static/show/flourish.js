/** What plays where a hand is declared. It grows with the hand. */

/** @import { Hand } from "../common/protocol.js" */
/** @import { Fan } from "../pieces/fan.js" */
/** @import { Point } from "./motion.js" */

import { make } from "../common/dom.js";
import { say } from "../common/words.js";
import { art } from "../pieces/art.js";
import { tierOf } from "../pieces/ribbon.js";
import { takeTheTable } from "./grand.js";
import { animate, centreOf, flash, pop } from "./motion.js";
import { play } from "./sound.js";

export const OOPS_MS = 900;
const MASCOT = { opacity: [0, 1, 1, 1, 1, 1, 1, 0] };

export const FLOURISH_ART = [
  ...["dizzy", "glum", "cheerful", "grinning", "proud", "cool"].map((mood) => `bulls/${mood}`),
  ...["drop", "sparkle", "star", "question-mark", "coin"].map((prop) => `props/${prop}`),
];

/** @param {Hand} hand */
export function isOops({ how }) {
  return how === "wrong" || how === "timed-out";
}

/**
 * @param {Hand} hand
 * @param {Fan} fan
 * @param {Element} perch Where the bull appears, clear of the cards.
 * @param {string | null} holder The name under a hand that takes the table; null keeps it in its place.
 */
export function flourish(hand, fan, perch, holder) {
  const [at, middle] = [centreOf(perch), centreOf(fan.element)];
  const tier = tierOf(hand.kind);
  const delay = isOops(hand) ? OOPS_MS : 150;
  play(isOops(hand) ? "oops" : tier);
  if (isOops(hand)) oops(at, middle);
  if (tier === "none") slump(at, fan, delay);
  else if (tier === "low") nod(at, fan, delay, hand.kind < "bull-4" ? "cheerful" : "grinning");
  else leap(at, middle, fan, delay, tier === "high" ? "proud" : "cool");
  if (tier === "grand" && holder !== null) takeTheTable(hand, holder, delay);
}

/** @param {Point} at @param {Point} middle */
function oops(at, middle) {
  const transform = [0, -16, 14, -12, 10, -6, 0].map((turn) => `rotate(${turn}deg)`);
  const timing = { duration: OOPS_MS + 200, easing: "linear" };
  flash(art("bulls/dizzy", "mascot"), at, { ...MASCOT, transform }, timing);
  const shake = [0, -6, 6, -5, 4, 0, 0, 0].map((x) => `translateX(${x}%)`);
  flash(make("span", "oops", say("ui-oops")), middle, { ...MASCOT, transform: shake }, timing);
  scatter("question-mark", at, 3, 0, (i) => `translate(${(i - 1) * 130}%, -220%)`);
}

/** @param {Point} at @param {Fan} fan @param {number} delay */
function slump(at, fan, delay) {
  const transform = ["translateY(-15%)", "none", "translateY(14%) rotate(-14deg) scale(1, .86)"];
  flash(art("bulls/glum", "mascot"), at, { ...MASCOT, transform }, { duration: 1300, delay, easing: "ease" });
  scatter("drop", at, 2, delay + 300, (i) => `translate(${i ? 110 : -110}%, 170%) scale(.7)`);
  const sag = {
    transform: ["translateY(-70%)", "translateY(12%) rotate(-7deg)", "none"],
    opacity: [0, 1, 1],
  };
  animate(fan.label, sag, { duration: 900, delay, easing: "ease-in-out" });
}

/** @param {Point} at @param {Fan} fan @param {number} delay @param {string} mood */
function nod(at, fan, delay, mood) {
  const down = "translateY(12%) scale(1.04, .9)";
  const transform = ["scale(.4)", "none", down, "none", down, "none", "none"];
  flash(
    art(`bulls/${mood}`, "mascot"),
    at,
    { ...MASCOT, transform },
    { duration: 1200, delay, easing: "linear" },
  );
  pop(fan.label, delay);
}

/** @param {Point} at @param {Point} middle @param {Fan} fan @param {number} delay @param {string} mood */
function leap(at, middle, fan, delay, mood) {
  const landed = "scale(1.25) rotate(360deg)";
  const transform = ["scale(.3)", "translateY(-45%) scale(1.4) rotate(200deg)", landed, landed, landed];
  flash(
    art(`bulls/${mood}`, "mascot"),
    at,
    { ...MASCOT, transform },
    { duration: 1400, delay, easing: "linear" },
  );
  const ring = { transform: ["scale(.2)", "scale(1.5)"], opacity: [0, 1, 0.6, 0] };
  flash(make("span", "shockwave"), middle, ring, { duration: 700, delay });
  scatter(
    mood === "cool" ? "coin" : "star",
    middle,
    8,
    delay,
    (i) => `rotate(${i * 45}deg) translateY(-380%)`,
  );
  const slam = { transform: ["scale(2.6)", "scale(.9)", "none"], opacity: [0, 1, 1] };
  animate(fan.label, slam, { duration: 420, delay, easing: "ease-in" });
}

/** @param {string} prop @param {Point} at @param {number} count @param {number} delay
 * @param {(i: number) => string} destination */
function scatter(prop, at, count, delay, destination) {
  for (let i = 0; i < count; i++) {
    const keyframes = { transform: ["scale(.4)", destination(i)], opacity: [0, 1, 1, 1, 0] };
    flash(art(`props/${prop}`, "speck"), at, keyframes, { duration: 900, delay });
  }
}

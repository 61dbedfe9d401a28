/**
 * Movement. The page always sets the truth first and then animates towards it, by transform and opacity
 * alone, so any animation can be cut short or left out.
 */

import { byId, setVariables } from "../common/dom.js";

/** @typedef {{x: number, y: number}} Point */

const SHOW = "show";
const reduced = matchMedia("(prefers-reduced-motion: reduce)");
let catchingUp = false;

/** True while the page draws what has already happened, or nobody is looking. */
export function isBehind() {
  return catchingUp || document.hidden;
}

export function isStill() {
  return isBehind() || reduced.matches;
}

/** Draws with no motion and no sound. @param {() => void} draw */
export function catchUp(draw) {
  skipAnimations();
  catchingUp = true;
  try {
    draw();
  } finally {
    catchingUp = false;
  }
}

export function skipAnimations() {
  for (const animation of document.getAnimations()) if (animation.id === SHOW) animation.finish();
}

/** @param {Element} element @param {PropertyIndexedKeyframes} keyframes @param {KeyframeAnimationOptions} timing */
export function animate(element, keyframes, timing) {
  if (isStill()) return null;
  return element.animate(keyframes, {
    id: SHOW,
    fill: "backwards",
    easing: "cubic-bezier(.2,.7,.3,1)",
    ...timing,
  });
}

/** Puts an element in the air over a point, for as long as it moves.
 * @param {HTMLElement} element @param {Point} at
 * @param {PropertyIndexedKeyframes} keyframes @param {KeyframeAnimationOptions} timing */
export function flash(element, at, keyframes, timing) {
  const animation = animate(element, keyframes, { fill: "both", ...timing });
  if (!animation) return;
  setVariables(element, { left: `${at.x}px`, top: `${at.y}px` });
  byId("air").append(element);
  animation.onfinish = () => element.remove();
}

/** @param {Element} element @param {number} [delay] */
export function pop(element, delay = 0) {
  const keyframes = { transform: ["scale(.3)", "scale(1.2)", "none"], opacity: [0, 1, 1] };
  animate(element, keyframes, { duration: 360, delay, easing: "ease-out" });
}

/** @param {Element} element @returns {Point} */
export function centreOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** The transform that moves something from one point to another. @param {Point} from @param {Point} to */
export function shift(from, to) {
  return `translate(${to.x - from.x}px, ${to.y - from.y}px)`;
}

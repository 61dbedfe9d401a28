/** The drawings in art/. */

import { make, setVariables } from "../common/dom.js";

export const ROBOT_MARK = "🤖 ";
const FACES = "panda tiger rabbit pig monkey dog cat mouse chick frog fox koala".split(" ");
/** Keeps fetched drawings in memory. @type {HTMLImageElement[]} */
const fetched = [];

/** @param {string} name Such as "bulls/cool". */
function address(name) {
  return new URL(`../art/${name}.svg`, import.meta.url).href;
}

/** A drawing that only decorates. @param {string} name @param {string} [classes] */
export function art(name, classes = "") {
  return Object.assign(make("img", classes), { src: address(name), alt: "", draggable: false });
}

/** A line drawing in the colour of the text. @param {string} name */
export function icon(name) {
  const element = make("span", "icon");
  setVariables(element, { icon: `url("${address(`icons/${name}`)}")` });
  return element;
}

/** Each person keeps one animal and one colour; the house is the bull himself.
 * @param {{id: number, name: string, robot?: boolean}} person Outside a seat, only its name marks a robot. */
export function avatar({ id, name, robot = name.startsWith(ROBOT_MARK) }) {
  const face = id === 0 ? "bulls/gold" : `faces/${robot ? "robot" : FACES[Math.abs(id) % FACES.length]}`;
  const element = make("span", "avatar", art(face));
  setVariables(element, { hue: (id * 137) % 360 });
  return element;
}

/** Fetches drawings now that must not arrive late. @param {string[]} names */
export function prefetch(names) {
  fetched.push(...names.map((name) => art(name)));
}

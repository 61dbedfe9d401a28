/** People in a list. */

import { make } from "../common/dom.js";
import { avatar } from "../pieces/art.js";

/** @param {{id: number, name: string, robot?: boolean}} person @param {Node | string} figure @param {string} [detail] */
export function personRow(person, figure, detail = "") {
  const lines = make(
    "span",
    "lines",
    make("bdi", "name", person.name),
    detail ? make("small", "", detail) : null,
  );
  return make("div", "person", avatar(person), lines, make("strong", "", figure));
}

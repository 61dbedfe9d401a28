/** A few words that pass over the table. */

import { byId, make } from "../common/dom.js";
import { pop } from "../show/motion.js";

/** @param {string} text */
export function toast(text) {
  if (!text) return;
  const note = make("p", "toast", text);
  byId("toasts").replaceChildren(note);
  pop(note);
  setTimeout(() => note.remove(), 2500 + 40 * text.length);
}

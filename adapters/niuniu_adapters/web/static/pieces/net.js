/** An amount won or lost. */

import { make, setClasses, setText } from "../common/dom.js";
import { signed } from "../common/words.js";
import { pop } from "../show/motion.js";

/** @param {HTMLElement} element @param {number | undefined} net */
export function showNet(element, net) {
  if (net !== undefined && element.isConnected && !element.textContent) pop(element, 300);
  setText(element, net === undefined ? "" : signed(net));
  setClasses(element, { won: (net ?? 0) > 0, lost: (net ?? 0) < 0 });
}

/** @param {{net: number}} entry */
export function netOf({ net }) {
  const element = make("span", "net");
  showNet(element, net);
  return element;
}

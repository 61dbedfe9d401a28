/** The ribbon that names a hand, in the colours of the bot's pictures. */

/** @import { Hand } from "../common/protocol.js" */

import { make } from "../common/dom.js";
import { say } from "../common/words.js";

/** @param {string} kind */
export function tierOf(kind) {
  if (kind === "no-bull") return "none";
  if (!kind.startsWith("bull-")) return "grand";
  return kind < "bull-7" ? "low" : "high";
}

/** What went amiss in arranging a hand, or "". @param {Hand} hand */
export function slipOf({ how, kind }) {
  if (how === "wrong") return say("ui-wrong");
  return how === "timed-out" && kind !== "no-bull" ? say("ui-timed-out") : "";
}

/** @param {{kind: string, title: string, pays?: number}} hand */
export function ribbon({ kind, title, pays = 1 }) {
  const times = pays > 1 && make("span", "pays", say("picture-pays", { pays }));
  const element = make("span", `ribbon ${tierOf(kind)}`, make("span", "kind", title), times);
  element.classList.toggle("long", title.length > 9);
  return element;
}

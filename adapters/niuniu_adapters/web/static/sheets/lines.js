/** The words of one of the bot's screens. */

/** @import { Span } from "../common/protocol.js" */

import { make } from "../common/dom.js";
import { cardRow } from "../pieces/card.js";

/** A lead, a colon, and then three or more of "Bull 9 ×2" with dots between. */
const PAY_TABLE = /^(.*?[:：])\s*((?:[^·×]+×\d+ · ){2,}[^·×]+×\d+)$/;

/** @param {Span[][]} lines */
export function drawLines(lines) {
  return lines.map((line) => payTable(line) ?? make("p", "", ...line.map(drawSpan)));
}

/** @param {Span} span */
export function drawSpan({ text, style, cards }) {
  if (cards?.length) return cardRow(cards);
  if (style === "name") return make("bdi", "who", text);
  if (style === "code" || style === "command") return make("code", "", text);
  return style === "bold" ? make("strong", "", text) : text;
}

/** A chat has to run the pays into one line. Here they have room to be a table. @param {Span[]} line */
function payTable(line) {
  const found = PAY_TABLE.exec(line.map(({ text }) => text).join(""));
  if (!found || line.some(({ style }) => style === "name")) return null;
  const entries = found[2].split(" · ").map((entry) => {
    const [hand, pays] = entry.split("×");
    return make("li", "spread", hand, make("strong", "", `×${pays}`));
  });
  return make("div", "", make("p", "", found[1]), make("ol", "pay-table", ...entries));
}

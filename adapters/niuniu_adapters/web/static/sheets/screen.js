/** Draws the bot's own screens, with their buttons, in the sheet. */

/** @import { Answer, Button, Screen, Span } from "../common/protocol.js" */
/** @import { Remote } from "../table/remote.js" */

import { anchor, button, fill, make } from "../common/dom.js";
import { say } from "../common/words.js";
import { cardRow } from "../pieces/card.js";
import { toast } from "../table/toast.js";
import { shareLink } from "./invite.js";
import { closeSheet, openSheet } from "./sheet.js";

const MOST_BUTTONS_BELOW = 12;
const MOST_LINES_ABOVE = 8;

/**
 * Opens the sheet at once, and fills it with the answer to a chat command.
 * @param {Remote} remote @param {string} title @param {string} command
 * @param {string} [preface] The page's own words, above the answer.
 */
export async function openCommand(remote, title, command, text = "", preface = "") {
  const answer = make("div", "stack", make("p", "quiet", say("ui-loading")));
  openSheet(title, preface ? make("p", "", preface) : null, answer);
  draw(remote, answer, await remote.link.ask({ command, text }));
}

/** @param {Remote} remote @param {string} title @param {Answer} answer */
export function showAnswer(remote, title, answer) {
  draw(remote, openSheet(title || say("ui-title")), answer);
}

/** @param {Remote} remote @param {HTMLElement} page @param {Answer} answer */
function draw(remote, page, { screen, link }) {
  const notice = make("div", "notice");
  notice.setAttribute("role", "status");
  /** @param {string} data @param {number} index */
  const press = async (data, index) => {
    const answer = await remote.link.ask({ button: data });
    if (!page.isConnected) return;
    if (answer.turns_page || answer.link || answer.screen.buttons.length) {
      draw(remote, page, answer);
      page.querySelectorAll("button")[answer.turns_page ? index : 0]?.focus();
    } else if (answer.kind === "done") {
      closeSheet();
      toast(answer.text);
    } else {
      fill(notice, ...linesOf(answer.screen));
      notice.scrollIntoView({ block: "nearest" });
    }
  };
  const all = screen.buttons.flat();
  /** @param {Button} spec */
  const control = (spec) => {
    const classes = `button ${spec.colour}`;
    if (spec.url)
      return Object.assign(anchor(classes, spec.url, spec.label), { target: "_blank", rel: "noopener" });
    return button(classes, () => press(spec.data ?? "", all.indexOf(spec)), spec.label);
  };
  const rows = screen.buttons.map((row) => make("div", "row", ...row.map(control)));
  const words = [make("div", "screen", ...linesOf(screen)), link ? shareLink(link) : null, download(screen)];
  // On a screen that is mostly choices, its explanation must not push them out of sight.
  const isForm = all.length > MOST_BUTTONS_BELOW && screen.lines.length > MOST_LINES_ABOVE;
  fill(page, ...(isForm ? [notice, ...rows, ...words] : [...words, notice, ...rows]));
}

/** @param {Screen} screen */
function linesOf({ lines }) {
  return lines.map((line) => make("p", "", ...line.map(spanOf)));
}

/** @param {Span} span */
function spanOf({ text, style, cards }) {
  if (cards?.length) return cardRow(cards);
  if (style === "name") return make("bdi", "who", text);
  if (style === "code" || style === "command") return make("code", "", text);
  return style === "bold" ? make("strong", "", text) : text;
}

/** @param {Screen} screen */
function download({ file }) {
  if (!file) return null;
  const address = `data:application/octet-stream,${encodeURIComponent(file.text)}`;
  return Object.assign(anchor("button", address, say("ui-download", { name: file.name })), {
    download: file.name,
  });
}

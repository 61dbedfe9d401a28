/** Draws the bot's own screens, with their buttons, in the sheet. */

/** @import { Answer, Button, Screen } from "../common/protocol.js" */
/** @import { Remote } from "../table/remote.js" */

import { anchor, button, fill, make } from "../common/dom.js";
import { say } from "../common/words.js";
import { toast } from "../table/toast.js";
import { drawForm, otherValue } from "./forms.js";
import { shareLink } from "./invite.js";
import { drawLines } from "./lines.js";
import { closeSheet, openSheet } from "./sheet.js";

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
function draw(remote, page, { screen, link, qr }) {
  const notice = make("div", "notice");
  notice.setAttribute("role", "status");
  /** @param {object} request */
  const send = async (request) => {
    const index = [...page.querySelectorAll("button")].findIndex((it) => it.matches(":focus"));
    const answer = await remote.link.ask(request);
    if (!page.isConnected) return;
    if (answer.turns_page || answer.link || answer.screen.buttons.length) {
      draw(remote, page, answer);
      page.querySelectorAll("button")[answer.turns_page ? index : 0]?.focus();
    } else if (answer.kind === "done") {
      closeSheet();
      toast(answer.text);
    } else {
      fill(notice, ...drawLines(answer.screen.lines));
      notice.scrollIntoView({ block: "nearest" });
    }
  };
  const form = drawForm(screen, send);
  if (form) return fill(page, notice, ...form);

  /** @param {Button} spec */
  const control = ({ colour, url, label, data }) => {
    const classes = `button ${colour}`;
    if (url) return Object.assign(anchor(classes, url, label), { target: "_blank", rel: "noopener" });
    return button(classes, () => send({ button: data }), label);
  };
  const words = make("div", "screen", ...drawLines(screen.lines));
  // A link is for passing on. Opened here, it would be spent, or make this browser someone else.
  const code = qr ? Object.assign(make("img", "qr"), { src: qr, alt: say("ui-link") }) : null;
  if (link) return fill(page, words, code, shareLink(link));
  const rows = screen.buttons.map((row) => make("div", "row", ...row.map(control)));
  fill(
    page,
    words,
    download(screen),
    notice,
    ...rows.slice(0, -1),
    otherValue(screen, send),
    ...rows.slice(-1),
  );
}

/** @param {Screen} screen */
function download({ file }) {
  if (!file) return null;
  const address = `data:application/octet-stream,${encodeURIComponent(file.text)}`;
  return Object.assign(anchor("button", address, say("ui-download", { name: file.name })), {
    download: file.name,
  });
}

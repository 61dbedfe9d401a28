/** The sheet that slides over the table. There is one, and each opening replaces what it holds. */

/** @import { Child } from "../common/dom.js" */

import { button, fill, make, setLabel, setText } from "../common/dom.js";
import { say } from "../common/words.js";
import { icon } from "../pieces/art.js";
import { animate } from "../show/motion.js";

const heading = Object.assign(make("h2"), { id: "sheet-title", tabIndex: -1 });
const turn = Object.assign(button("button gold small turn", closeSheet), { hidden: true });
const close = button("icon-button", closeSheet, icon("close"));
const body = Object.assign(make("div", "sheet-body"), { tabIndex: 0 });
const sheet = make("dialog", "sheet", make("div", "sheet-head", heading, turn, close), body);
sheet.setAttribute("aria-labelledby", heading.id);
sheet.addEventListener("click", (event) => event.target === sheet && closeSheet());
document.body.append(sheet);

/** @param {string} title @param {...Child} content @returns {HTMLElement} What holds the content, until it is replaced. */
export function openSheet(title, ...content) {
  const page = make("div", "stack", ...content);
  setText(heading, title);
  setText(turn, say("ui-your-turn"));
  setLabel(close, say("ui-close"));
  fill(body, page);
  if (!sheet.open) {
    sheet.showModal();
    animate(sheet, { transform: ["translateY(3rem)", "none"], opacity: [0, 1] }, { duration: 200 });
  }
  body.scrollTop = 0;
  heading.focus();
  return page;
}

export function closeSheet() {
  sheet.close();
}

export function isSheetOpen() {
  return sheet.open;
}

/** The sheet hides the table, so it says when the table wants the viewer. @param {boolean} due */
export function flagTurn(due) {
  turn.hidden = !due;
}

/** A line of a list that does something. @param {string} picture @param {string} label @param {() => unknown} act */
export function tile(picture, label, act) {
  return button("tile", act, icon(picture), make("span", "", label));
}

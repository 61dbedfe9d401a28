/** The two screens that a page can draw better than as words and then buttons: set-up, and the settings. */

/** @import { Child } from "../common/dom.js" */
/** @import { Button, Screen } from "../common/protocol.js" */

import { button, make, setLabel } from "../common/dom.js";
import { say } from "../common/words.js";
import { icon } from "../pieces/art.js";
import { drawLines, drawSpan } from "./lines.js";
import { closeSheet } from "./sheet.js";

/** @typedef {(request: object) => unknown} Send */

/** @type {Record<string, string>} */
const SETUP_HEADINGS = {
  mode: "ui-setup-mode",
  match: "ui-setup-match",
  seats: "ui-setup-seats",
  pace: "ui-setup-pace",
};

/** @param {Screen} screen @param {Send} send @returns {Child[] | null} Null for any other screen. */
export function drawForm(screen, send) {
  if (pressing(screen, "setup").some((spec) => wordsOf(spec)[1] === "pace")) return setup(screen, send);
  return pressing(screen, "settings").length > 1 ? settings(screen, send) : null;
}

/** Under a number's usual values, a field for any other. @param {Screen} screen @param {Send} send */
export function otherValue(screen, send) {
  const [, key] =
    pressing(screen, "set")
      .map(wordsOf)
      .find(([, , value]) => /^\d+$/.test(value)) ?? [];
  if (!key) return null;
  const field = Object.assign(make("input", "field"), {
    type: "number",
    inputMode: "numeric",
    required: true,
    min: 0,
    placeholder: say("ui-other"),
  });
  setLabel(field, say("ui-other"));
  const form = make("form", "other-value", field, make("button", "button gold", say("ui-confirm")));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const usual = pressing(screen, "set")[0].data ?? "";
    send({ button: usual.replace(/\S+$/, String(field.valueAsNumber)) });
  });
  return form;
}

/** A button's command, and the words after it. @param {Button} spec */
function wordsOf({ data = "" }) {
  return data.split(":").slice(3).join(":").split(" ");
}

/** @param {Screen} screen @param {string} command */
function pressing({ buttons }, command) {
  return buttons.flat().filter((spec) => wordsOf(spec)[0] === command);
}

/** @param {Button[]} specs Of which the blue one is chosen. @param {string} label @param {Send} send */
function options(specs, label, send) {
  const buttons = specs.map(({ data, colour, label }) => {
    const option = button("option", () => send({ button: data }), label.replace(/^(✓ )?(🏆 )?/, ""));
    option.setAttribute("aria-pressed", String(colour === "blue"));
    return option;
  });
  const group = make("div", "options", ...buttons);
  group.setAttribute("role", "group");
  setLabel(group, label);
  return group;
}

/** Pause and Finish are left to the menu: here, Finish would read as "done". @param {Screen} screen @param {Send} send */
function setup(screen, send) {
  const groups = Object.entries(SETUP_HEADINGS).map(([name, heading]) => {
    const specs = pressing(screen, "setup").filter((spec) => wordsOf(spec)[1] === name);
    const chosen = specs.find(({ colour }) => colour === "blue");
    const about = chosen ? make("p", "quiet", aboutChoice(name, wordsOf(chosen)[2])) : null;
    const title = make("h3", "", say(heading));
    return specs.length > 0 && make("div", "choice", title, options(specs, say(heading), send), about);
  });
  const done = button("button gold", closeSheet, say("ui-setup-done"));
  return [!groups[0] && make("p", "", say("ui-setup-match-on")), ...groups, done];
}

/** @param {string} name @param {string} value */
function aboutChoice(name, value) {
  if (name === "mode") return say(`mode-${value}.about`);
  if (name === "match") return say(value === "off" ? "ui-about-chips" : "ui-about-match");
  if (name === "pace") return say(value === "relaxed" ? "ui-about-relaxed" : "ui-about-brisk");
  return "";
}

/** After its title, the screen has a line for each button: the value, a dot, and what it means.
 * @param {Screen} screen @param {Send} send */
function settings(screen, send) {
  const [title, ...lines] = screen.lines;
  const opens = pressing(screen, "set");
  const rows = opens.map(({ data }, i) => {
    const dot = lines[i].map(({ text }) => text).lastIndexOf(" · ");
    const value = make("span", "", ...lines[i].slice(0, dot).map(drawSpan));
    const meaning = make("small", "", ...lines[i].slice(dot + 1).map(drawSpan));
    return button(
      "setting",
      () => send({ button: data }),
      make("span", "lines", value, meaning),
      icon("back"),
    );
  });
  return [
    options(pressing(screen, "settings"), say("ui-settings"), send),
    make("div", "screen", ...drawLines([title]), ...rows, ...drawLines(lines.slice(opens.length))),
  ];
}

/** The viewer's language: the messages of the bot's own .ftl files, and numbers and lists in its style. */

import { getPatiently } from "./api.js";

/** @type {Record<string, string>} */
let words = {};
let numbers = new Intl.NumberFormat();

export const language = { code: "", all: /** @type {{code: string, name: string}[]} */ ([]) };

/** Also fills in each element that names its text in `data-say`, or its label in `data-label`.
 * @param {string} [code] */
export async function loadWords(code) {
  const { body } = await getPatiently("words", code ? { language: code } : {});
  words = body.words;
  numbers = new Intl.NumberFormat(body.tag);
  Object.assign(language, { code: body.language, all: body.languages });
  document.documentElement.lang = body.tag;
  for (const element of document.querySelectorAll("[data-say]")) {
    element.textContent = say(element.getAttribute("data-say") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", say(element.getAttribute("data-label") ?? ""));
  }
}

/** @param {string} id @param {Record<string, string | number>} [values] */
export function say(id, values = {}) {
  if (!(id in words)) console.error(`No message is called ${id}`);
  return (words[id] ?? id).replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? figure(value) : value;
  });
}

/** @param {number} amount */
export function figure(amount) {
  return numbers.format(amount).replace("-", "−");
}

/** @param {number} net */
export function signed(net) {
  return (net > 0 ? "+" : "") + figure(net);
}

/** @param {string[]} items */
export function listed(items) {
  return items.join(say("ui-comma"));
}

/** Why a request failed. @param {import("./api.js").Reply} reply @returns {string} */
export function reason(reply) {
  return reply.body.text ?? say("ui-unreachable");
}

/** A room goes by its maker's name, and a chat's table by its group's.
 * @param {import("./protocol.js").Venue} venue */
export function nameOf({ room, name }) {
  return room ? say("ui-room-of", { name }) : name;
}

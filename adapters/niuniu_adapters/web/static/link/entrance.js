/** Getting in: a ticket to spend, a name to give, or the reason why not. */

/** @import { Venue } from "../common/protocol.js" */
/** @import { Child } from "../common/dom.js" */

import { getPatiently, post } from "../common/api.js";
import { anchor, button, byId, fill, make } from "../common/dom.js";
import { languageRow } from "../common/languages.js";
import { nameForm } from "../common/name-form.js";
import { reason, say } from "../common/words.js";
import { art } from "../pieces/art.js";
import { wantSeat } from "./seat-wish.js";

/** Waits until this browser has a session for the table. @param {string} address @returns {Promise<Venue>} */
export async function enter(address) {
  const ticket = location.hash.slice(1);
  if (ticket) {
    const refusal = await spend(ticket);
    history.replaceState(null, "", location.pathname + location.search);
    if (refusal && !(await getPatiently(`tables/${address}`)).ok) return turnAway(refusal);
  }
  for (;;) {
    const reply = await getPatiently(`tables/${address}`);
    if (reply.ok) {
      byId("gate").hidden = true;
      return reply.body;
    }
    if (!reply.body.room) return turnAway(reason(reply));
    await askName(address, reply.body.name);
  }
}

/** Shows why there is no way in, for good. @param {string} text @returns {Promise<never>} */
export function turnAway(text) {
  showGate("glum", say("ui-shut-out"), make("p", "", text), anchor("button", "/", say("ui-home")));
  return new Promise(() => {});
}

/**
 * A ticket waits for a tap, so that neither a link preview nor a chat app's own browser uses it up.
 * @param {string} ticket
 * @returns {Promise<string>} The reason for a refusal, or "".
 */
function spend(ticket) {
  return new Promise((resolve) => {
    /** @param {string} text @param {boolean} replace */
    const offer = (text, replace) => {
      const send = async () => {
        go.disabled = true;
        const reply = await post("tickets", replace ? { ticket, replace } : { ticket });
        if (reply.ok) resolve("");
        else if (reply.status === 403) resolve(reason(reply));
        else offer(reason(reply), replace || reply.body.error === "other-identity");
      };
      const go = button("button gold large", send, say(replace ? "ui-replace" : "ui-continue"));
      const stay = replace && button("button", () => resolve(""), say("ui-stay"));
      showGate("grinning", say("ui-ticket-title"), make("p", "", text), go, stay);
      go.focus();
    };
    offer(say("ui-ticket-about"), false);
  });
}

/** @param {string} address @param {string} room Its name. @returns {Promise<void>} */
function askName(address, room) {
  const watching = new URLSearchParams(location.search).get("view") === "public";
  return new Promise((resolve) => {
    /** @param {string} name */
    const submit = async (name) => {
      const reply = await post(`tables/${address}/guests`, { name });
      if (!reply.ok) return reason(reply);
      if (!watching) wantSeat(address);
      resolve();
      return "";
    };
    const draw = () => {
      const form = nameForm(say(watching ? "ui-continue" : "ui-join"), submit);
      showGate(
        "grinning",
        say("ui-room-of", { name: room }),
        make("p", "", say("ui-invited")),
        form,
        languageRow(draw),
      );
      form.querySelector("input")?.focus();
    };
    draw();
  });
}

/** @param {string} mood @param {string} title @param {...Child} content */
function showGate(mood, title, ...content) {
  const heading = make("h1", "", title);
  fill(byId("gate"), make("div", "panel stack", art(`bulls/${mood}`, "greeter"), heading, ...content));
  byId("gate").hidden = false;
  byId("game").hidden = true;
}

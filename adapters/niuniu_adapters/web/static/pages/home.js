/** /: a first hand against robots, a new room, and the viewer's rooms. */

import { getPatiently, post } from "../common/api.js";
import { anchor, button, byId, fill, make, setText } from "../common/dom.js";
import { languageRow } from "../common/languages.js";
import { nameForm } from "../common/name-form.js";
import { loadWords, reason, say } from "../common/words.js";
import { wantSeat } from "../link/seat-wish.js";
import { icon } from "../pieces/art.js";
import { makeCard } from "../pieces/card.js";
import { openSheet } from "../sheets/sheet.js";

const ROBOTS = 3;

/** @param {{name: string, robots?: number}} wish @returns {Promise<string>} The reason for a refusal, or "". */
async function makeRoom(wish) {
  const reply = await post("rooms", wish);
  if (!reply.ok) return reason(reply);
  if (!wish.robots) wantSeat(reply.body.table);
  location.assign(`/t/${reply.body.table}`);
  return "";
}

async function draw() {
  /** @type {{open: boolean, rooms: {table: string, name: string}[]}} */
  const { open, rooms } = (await getPatiently("rooms")).body;
  document.title = say("ui-title");
  const playNow = async () => {
    play.disabled = true;
    setText(byId("problem"), await makeRoom({ name: "", robots: ROBOTS }));
    play.disabled = false;
  };
  const newRoom = () => {
    const form = nameForm(say("ui-make-room"), (name) => makeRoom({ name }));
    openSheet(say("ui-new-room"), make("p", "", say("ui-new-room-about")), form);
    form.querySelector("input")?.focus();
  };
  const play = button("door gold", playNow, ...door("robot", "ui-play-now", "ui-play-now-about"));
  fill(
    byId("doors"),
    open ? play : make("p", "panel", say("ui-chat-only")),
    open && button("door red", newRoom, ...door("people", "ui-new-room", "ui-new-room-short")),
    anchor("door", "/judge", ...door("cards", "ui-judge", "ui-judge-short")),
  );
  const links = rooms.map(({ table, name }) =>
    anchor("room", `/t/${table}`, make("bdi", "name", say("ui-room-of", { name })), icon("back")),
  );
  fill(byId("rooms"), rooms.length > 0 && make("h2", "", say("ui-your-rooms")), ...links);
  fill(byId("languages"), languageRow(draw));
}

/** @param {string} picture @param {string} title @param {string} about */
function door(picture, title, about) {
  return [
    icon(picture),
    make("span", "lines", make("strong", "", say(title)), make("small", "", say(about))),
  ];
}

fill(byId("showpiece"), ...["7S", "8H", "5D", "KC", "QH"].map((code) => makeCard("span", code)));
await loadWords();
await draw();
// Going back restores the page as it was left, without the room just made.
addEventListener("pageshow", (event) => event.persisted && draw());

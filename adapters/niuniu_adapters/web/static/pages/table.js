/** /t/ADDRESS: gets in, opens the link, and passes each frame to the director. */

/** @import { Frame } from "../common/protocol.js" */

import { get, route } from "../common/api.js";
import { byId, setText } from "../common/dom.js";
import { language, loadWords, reason, say } from "../common/words.js";
import { stayAwake } from "../link/awake.js";
import { witness } from "../link/deal-check.js";
import { enter, turnAway } from "../link/entrance.js";
import { takeSeatWish } from "../link/seat-wish.js";
import { Link } from "../link/socket.js";
import { prefetch } from "../pieces/art.js";
import { CARD_ART } from "../pieces/card.js";
import { closeSheet } from "../sheets/sheet.js";
import { Director } from "../show/director.js";
import { FLOURISH_ART } from "../show/flourish.js";
import { allowSound } from "../show/sound.js";
import { Remote } from "../table/remote.js";
import { toast } from "../table/toast.js";
import { View } from "../table/view.js";

const address = location.pathname.split("/")[2];
const isBigScreen = new URLSearchParams(location.search).get("view") === "public";

// A personal link opened over this same page changes only the fragment, which loads nothing by itself.
addEventListener("hashchange", () => location.reload());
allowSound();
await loadWords();
document.title = say("ui-title");
prefetch([...CARD_ART, ...FLOURISH_ART]);
const venue = await enter(address);

const link = new Link(route(`tables/${address}/live`, isBigScreen ? { view: "public" } : {}), {
  frame: take,
  notice: toast,
  link: (up) => setText(byId("link-down"), up ? "" : say("ui-link-down")),
  ended(text) {
    closeSheet();
    turnAway(text);
  },
  async refusal() {
    const reply = await get(`tables/${address}`);
    return reply.status === 403 || reply.status === 404 ? reason(reply) : "";
  },
});
const remote = new Remote(link, venue);
const view = new View(remote, () => director.redraw());
const director = new Director(
  (scene) => view.show(scene),
  (seen) => link.tell({ seen }),
);

stayAwake();

/** @param {Frame} frame @param {boolean} first */
function take(frame, first) {
  byId("game").hidden = false;
  if (frame.language !== (remote.frame?.language ?? language.code)) {
    loadWords(frame.language).then(() => director.redraw());
  }
  remote.frame = frame;
  witness(frame);
  view.clock.set(frame);
  director.take(frame, first);
  if (first && takeSeatWish(address)) remote.move("join");
}

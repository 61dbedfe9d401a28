/** The whole table: it hands each scene to every part. */

/** @import { Scene } from "../show/scene.js" */
/** @import { Remote } from "./remote.js" */

import { byId, setClasses, setText } from "../common/dom.js";
import { say } from "../common/words.js";
import { flagTurn } from "../sheets/sheet.js";
import { pop } from "../show/motion.js";
import { Announcer, turnOf } from "./announcer.js";
import { ChipRack } from "./chip-rack.js";
import { Clock } from "./clock.js";
import { Header } from "./header.js";
import { Hundred } from "./hundred.js";
import { keepFocus, listenForKeys } from "./keys.js";
import { Moves } from "./moves.js";
import { seatedOffers } from "./offers.js";
import { OwnHand } from "./own-hand.js";
import { Podium } from "./podium.js";
import { showPrompt } from "./prompt.js";
import { Seats } from "./seats.js";
import { Welcome } from "./welcome.js";

export class View {
  clock = new Clock();
  #moves = new Moves();
  #announcer = new Announcer();

  /** @param {Remote} remote @param {() => void} redraw */
  constructor(remote, redraw) {
    this.remote = remote;
    this.header = new Header(remote);
    this.hand = new OwnHand(remote, redraw);
    this.rack = new ChipRack(remote, redraw);
    this.seats = new Seats(remote, this.hand);
    this.hundred = new Hundred(remote, () => this.rack.size);
    this.welcome = new Welcome(remote.venue);
    this.podium = new Podium(remote, redraw);
    byId("lamp").addEventListener("click", () => this.hand.confirm());
    listenForKeys(remote, this.hand);
  }

  /** @param {Scene} scene @returns {number} Milliseconds until the viewer has seen what is new. */
  show(scene) {
    const { frame, table, stage } = scene;
    const game = byId("game");
    game.dataset.phase = frame.phase ?? "closed";
    game.dataset.stage = stage ?? "";
    setClasses(game, {
      seated: table?.seats.some(({ id }) => id === frame.me?.id) && !table.piles,
      crowded: table?.piles,
      onlooker: !frame.me,
    });
    this.header.show(scene);
    const celebrate = this.hand.show(scene);
    showPrompt(scene, this.hand);
    this.#moves.show(this.#offers(scene));
    this.#showMiddle(scene);
    this.welcome.show(scene);
    this.hundred.show(scene);
    const busy = this.seats.show(scene);
    celebrate?.();
    this.podium.show(scene);
    const turn = Boolean(turnOf(scene));
    this.clock.show(scene, turn);
    this.#announcer.show(scene);
    flagTurn(turn);
    keepFocus();
    return busy;
  }

  /** @param {Scene} scene */
  #offers(scene) {
    if (scene.suspense || (scene.frame.tally && scene.stage === "paid")) return [];
    return scene.table?.piles ? this.rack.offers(scene) : seatedOffers(this.remote, this.hand, scene);
  }

  /** @param {Scene} scene */
  #showMiddle({ stage, paid, bid, banker }) {
    const sweep = stage && paid?.sweep ? say(paid.sweep > 0 ? "picture-sweep" : "picture-swept") : "";
    const text = sweep || (banker !== null && bid > 1 ? say("picture-banker-bid", { bid }) : "");
    const banner = byId("banner");
    if (text && text !== banner.textContent) pop(banner);
    setText(banner, text);
    setClasses(banner, { sweep });
  }
}

/** The end of a match or an evening: the podium, the tally, and Again. */

/** @import { Place, Tally } from "../common/protocol.js" */
/** @import { Scene } from "../show/scene.js" */
/** @import { Remote } from "./remote.js" */

import { button, byId, fill, make } from "../common/dom.js";
import { figure, say } from "../common/words.js";
import { art, avatar, icon } from "../pieces/art.js";
import { netOf } from "../pieces/net.js";
import { animate } from "../show/motion.js";
import { play } from "../show/sound.js";
import { playAgain } from "./offers.js";

export class Podium {
  element = byId("podium");
  #drawn = "";
  #dismissed = "";

  /** @param {Remote} remote @param {() => void} redraw */
  constructor(remote, redraw) {
    this.remote = remote;
    this.redraw = redraw;
  }

  /** @param {Scene} scene */
  show({ frame, stage }) {
    const { tally } = frame;
    const due = tally && tally.id !== this.#dismissed && (!stage || stage === "over");
    const entering = due && this.element.hidden;
    this.element.hidden = !due;
    for (const id of ["felt", "dock"]) byId(id).inert = Boolean(due);
    if (!due) return;
    const again = tally.again && Boolean(this.remote.offered("match"));
    const key = JSON.stringify([tally, again]);
    if (key !== this.#drawn) this.#draw(tally, again);
    this.#drawn = key;
    if (entering) this.#enter();
  }

  /** @param {Tally} tally @param {boolean} mayRepeat The viewer may start another match. */
  #draw(tally, mayRepeat) {
    const dismiss = () => {
      this.#dismissed = tally.id;
      this.redraw();
    };
    const again = async () => {
      await playAgain(this.remote);
      dismiss();
    };
    const top = tally.places.filter(({ place }) => place).slice(0, 3);
    const list = make("ol", "tally", ...tally.places.map((place) => this.#row(place)));
    list.tabIndex = 0;
    const steps = make("div", "steps", ...top.map(step));
    steps.setAttribute("aria-hidden", "true");
    const actions = [
      button("button", dismiss, icon("back"), say("ui-to-table")),
      mayRepeat && button("button gold", again, say("ui-again")),
    ];
    fill(
      this.element,
      make("div", "podium-top", make("h2", "", tally.title), make("p", "", tally.summary), steps),
      make("div", "podium-rest", list, this.remote.frame?.me ? make("div", "row", ...actions) : null),
    );
  }

  /** @param {Place} place */
  #row(place) {
    const award = place.award ? make("span", "award", place.award) : null;
    const lines = make(
      "span",
      "lines",
      make("span", "", make("bdi", "name", place.name), award),
      make("small", "", place.detail),
    );
    const rank = make("span", "place", place.place ? figure(place.place) : "–");
    return make(
      "li",
      place.id === this.remote.frame?.me?.id ? "own" : "",
      rank,
      avatar(place),
      lines,
      netOf(place),
    );
  }

  #enter() {
    play("grand");
    animate(this.element, { opacity: [0, 1] }, { duration: 250 });
    this.element.querySelectorAll(".step").forEach((element, i) => {
      animate(
        element,
        { transform: ["translateY(60%)", "none"], opacity: [0, 1] },
        { duration: 500, delay: 700 - 300 * i },
      );
    });
    for (let i = 0; i < 16; i++) {
      const piece = art(i % 2 ? "props/coin" : "props/ingot", "confetti");
      const [x, spin] = [`${(i - 7.5) * 6}vw`, `rotate(${Math.random() * 720 - 360}deg)`];
      const keyframes = {
        transform: [`translate(${x}, -55vh)`, `translate(${x}, 10vh) ${spin}`],
        opacity: [1, 1, 1, 0],
      };
      const fall = animate(piece, keyframes, {
        duration: 1500,
        delay: 700 + Math.random() * 900,
        easing: "ease-in",
      });
      if (fall) this.element.append(piece);
      fall?.addEventListener("finish", () => piece.remove());
    }
  }
}

/** @param {Place} place */
function step(place) {
  const crown = place.place === 1 && place.net > 0 && art("props/crown", "crown");
  const portrait = make("span", "portrait", avatar(place), crown);
  const block = make("span", "block", figure(place.place));
  const element = make("div", "step", portrait, make("bdi", "name", place.name), netOf(place), block);
  element.dataset.place = String(place.place);
  return element;
}

/** The bar along the top: the round, who the viewer is, the line, the deal's tick, and the sound. */

/** @import { Verdict } from "../link/deal-check.js" */
/** @import { Scene } from "../show/scene.js" */
/** @import { Remote } from "./remote.js" */

import { choices, choose } from "../common/choices.js";
import { byId, fill, make, setLabel, setText } from "../common/dom.js";
import { figure, nameOf, say } from "../common/words.js";
import { checkDeal } from "../link/deal-check.js";
import { icon } from "../pieces/art.js";
import { openLine } from "../sheets/line.js";
import { openMenu } from "../sheets/menu.js";
import { openCommand } from "../sheets/screen.js";
import { pop } from "../show/motion.js";

export class Header {
  /** @type {{round: string, verdict: Verdict}} */
  #check = { round: "", verdict: "unchecked" };
  #waiting = make("span", "count");

  /** @param {Remote} remote */
  constructor(remote) {
    this.remote = remote;
    fill(byId("menu"), icon("menu"));
    fill(byId("line"), icon("people"), this.#waiting);
    byId("menu").addEventListener("click", () => openMenu(remote));
    byId("line").addEventListener("click", () => openLine(remote));
    byId("sound").addEventListener("click", () => {
      choose({ sound: !choices.sound });
      this.#showSound();
    });
    byId("check").addEventListener("click", () => {
      const { round, verdict } = this.#check;
      openCommand(remote, say(`ui-deal-${verdict}`), "verify", round, say(`ui-deal-${verdict}-about`));
    });
    this.#showSound();
  }

  /** @param {Scene} scene */
  show({ frame, table, number, paid, suspense }) {
    const rounds = table?.match_rounds;
    const round = rounds ? say("ui-round-of", { number, rounds }) : say("ui-round", { number });
    setText(byId("round"), table ? `${round} · ${say(`mode-${table.mode}`)}` : say("ui-title"));
    const { me } = frame;
    const place = (table?.line.findIndex(({ id }) => id === me?.id) ?? -1) + 1;
    setText(byId("who"), me?.name ?? nameOf(this.remote.venue));
    const playing = table?.piles || table?.seats.some(({ id }) => id === me?.id);
    const standing = place ? say("ui-in-line", { place }) : me && table && !playing ? say("ui-watching") : "";
    setText(byId("standing"), standing);

    const waiting = table?.line.length ?? 0;
    byId("line").hidden = !waiting;
    setText(this.#waiting, figure(waiting));
    setLabel(byId("line"), say("ui-line-of", { count: waiting }));

    const result = paid ?? frame.result;
    if (result && !suspense && result.round !== this.#check.round) {
      this.#check = { round: result.round, verdict: "unchecked" };
      checkDeal(result, me?.id).then((verdict) => this.#showCheck(result.round, verdict));
    }
  }

  /** @param {string} round @param {Verdict} verdict */
  #showCheck(round, verdict) {
    this.#check = { round, verdict };
    const check = byId("check");
    check.hidden = verdict === "unchecked";
    if (verdict === "unchecked") return;
    check.dataset.verdict = verdict;
    check.dataset.label = `ui-deal-${verdict}`;
    setLabel(check, say(check.dataset.label));
    fill(check, icon(verdict === "fair" ? "tick" : "warning"));
    pop(check);
    setText(byId("warning"), verdict === "fair" ? "" : say("ui-deal-unfair-about"));
  }

  #showSound() {
    fill(byId("sound"), icon(choices.sound ? "sound" : "mute"));
    byId("sound").setAttribute("aria-pressed", String(choices.sound));
  }
}

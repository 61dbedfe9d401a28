/** The viewer's way to act on the table. */

/** @import { Frame, Venue } from "../common/protocol.js" */
/** @import { Link } from "../link/socket.js" */

import { byId } from "../common/dom.js";
import { showAnswer } from "../sheets/screen.js";
import { toast } from "./toast.js";

export class Remote {
  /** @type {Frame | null} */
  frame = null;
  /** Commands sent and not yet answered. @type {Set<string>} */
  #pending = new Set();

  /** @param {Link} link @param {Venue} venue */
  constructor(link, venue) {
    this.link = link;
    this.venue = venue;
  }

  /** The move of this kind that the viewer may make now, if any. @param {string} command @param {string} [text] */
  offered(command, text) {
    return this.frame?.moves.find((move) => move.command === command && (text ?? move.text) === move.text);
  }

  /** A second tap while the first is unanswered does nothing.
   * @param {string} command @param {boolean} [aloud] Its success needs words, as the table may not show it. */
  async move(command, text = "", aloud = false) {
    if (this.#pending.has(command)) return;
    this.#pending.add(command);
    byId("moves").classList.add("sending");
    await this.send(command, text, aloud);
    this.#pending.delete(command);
    byId("moves").classList.toggle("sending", this.#pending.size > 0);
  }

  /** Names the round, so that a move sent again after sleep cannot land in a later one. @param {string} command */
  async send(command, text = "", aloud = false) {
    const answer = await this.link.ask({ command, text, round: this.frame?.round ?? undefined });
    if (command === "hand") return;
    if (answer.kind !== "done" && answer.screen.buttons.length) showAnswer(this, "", answer);
    else if (answer.kind !== "done" || aloud) toast(answer.text);
  }
}

/** A room's QR code on the felt: while it waits for people, and on the big screen while seats are free. */

/** @import { Venue } from "../common/protocol.js" */
/** @import { Scene } from "../show/scene.js" */

import { byId, make, setText } from "../common/dom.js";
import { say } from "../common/words.js";
import { openInvite, qrCode } from "../sheets/invite.js";

export class Welcome {
  element = byId("welcome");
  #caption = make("span");

  /** @param {Venue} venue */
  constructor(venue) {
    this.venue = venue;
    this.element.addEventListener("click", () => openInvite(venue));
  }

  /** @param {Scene} scene */
  show({ frame, table, holdings }) {
    const free = !table || table.piles || table.seats.filter(({ robot }) => !robot).length < table.seat_count;
    const idle = !table || (frame.phase === "waiting" && !table.piles && !holdings.size);
    const due = this.venue.invite && free && (idle || !frame.me);
    this.element.hidden = !due;
    if (!due) return;
    if (!this.element.children.length) this.element.append(qrCode(this.venue, ""), this.#caption);
    setText(this.#caption, say("ui-scan"));
  }
}

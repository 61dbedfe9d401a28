/** A room's QR code on the felt: while it waits for people, and on the big screen while seats are free. */

/** @import { Venue } from "../common/protocol.js" */
/** @import { Scene } from "../show/scene.js" */

import { byId, fill, make, setText } from "../common/dom.js";
import { say } from "../common/words.js";
import { isLocal, openInvite, qrCode, renewInvite } from "../sheets/invite.js";

const RENEW_MS = 10_000;

export class Welcome {
  element = byId("welcome");
  #caption = make("span");
  /** @type {string | undefined} */
  #drawn;

  /** @param {Venue} venue */
  constructor(venue) {
    this.venue = venue;
    this.element.addEventListener("click", () => openInvite(venue));
    setInterval(async () => {
      if (this.element.hidden || document.hidden) return;
      await renewInvite(venue);
      this.#draw();
    }, RENEW_MS);
  }

  /** @param {Scene} scene */
  show({ frame, table, holdings }) {
    const free = !table || table.piles || table.seats.filter(({ robot }) => !robot).length < table.seat_count;
    const idle = !table || (frame.phase === "waiting" && !table.piles && !holdings.size);
    const due = this.venue.invite && free && (idle || !frame.me);
    this.element.hidden = !due;
    if (due) this.#draw();
  }

  #draw() {
    if (this.#drawn !== this.venue.invite) fill(this.element, qrCode(this.venue, ""), this.#caption);
    this.#drawn = this.venue.invite;
    setText(this.#caption, say(isLocal(this.venue) ? "ui-local" : "ui-scan"));
  }
}

/** The invitation to a room, and any other link to pass on. */

/** @import { Venue } from "../common/protocol.js" */

import { button, make, setLabel } from "../common/dom.js";
import { say } from "../common/words.js";
import { openSheet } from "./sheet.js";

/** @param {Venue} venue */
export function openInvite(venue) {
  const about = make("p", "centred", say("ui-invite-about"));
  openSheet(say("ui-invite"), qrCode(venue, say("ui-qr")), about, shareLink(venue.invite ?? ""));
}

/** @param {Venue} venue @param {string} alt */
export function qrCode(venue, alt) {
  return Object.assign(make("img", "qr"), { src: `/api/v1/tables/${venue.table}/qr.svg`, alt });
}

/** @param {string} url */
export function shareLink(url) {
  const field = Object.assign(make("input", "field link"), { value: url, readOnly: true });
  setLabel(field, say("ui-link"));
  field.addEventListener("focus", () => field.select());
  const copy = () => {
    field.focus();
    field.setSelectionRange(0, url.length);
    // navigator.clipboard is missing on plain HTTP, which is what phones on the Wi-Fi see.
    if (document.execCommand("copy")) copying.textContent = say("ui-copied");
  };
  const copying = button("button gold", copy, say("ui-copy"));
  const share =
    "share" in navigator &&
    button("button blue", () => navigator.share({ url }).catch(() => {}), say("ui-share"));
  return make("div", "stack", field, make("div", "row", share, copying));
}

/** The invitation to a room, and any other link to pass on. */

/** @import { Venue } from "../common/protocol.js" */

import { get } from "../common/api.js";
import { button, make, setLabel } from "../common/dom.js";
import { say } from "../common/words.js";
import { openSheet } from "./sheet.js";

/** @param {Venue} venue */
export async function openInvite(venue) {
  const draw = () => {
    const about = isLocal(venue)
      ? make("p", "notice", say("ui-local-about"))
      : make("p", "centred", say("ui-invite-about"));
    return openSheet(say("ui-invite"), qrCode(venue, say("ui-qr")), about, shareLink(venue.invite ?? ""));
  };
  const [page, shown] = [draw(), venue.invite];
  await renewInvite(venue);
  if (venue.invite !== shown && page.closest("dialog[open]")) draw();
}

/** The moderator may have replaced the address since this page was loaded. @param {Venue} venue */
export async function renewInvite(venue) {
  venue.invite = (await get(`tables/${venue.table}`)).body.invite ?? venue.invite;
}

/** Whether the invitation leads nowhere on any other device. @param {Venue} venue */
export function isLocal({ invite = "" }) {
  return /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])[:/]/.test(invite);
}

/** @param {Venue} venue @param {string} alt */
export function qrCode(venue, alt) {
  // The query only keeps the browser from showing the code of an earlier address.
  const src = `/api/v1/tables/${venue.table}/qr.svg?${venue.invite?.split("/").pop()}`;
  return Object.assign(make("img", "qr"), { src, alt });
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

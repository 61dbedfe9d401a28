/** Playing by keyboard: shortcuts, and a focus that follows the turn. Tab reaches everything else. */

/** @import { OwnHand } from "./own-hand.js" */
/** @import { Remote } from "./remote.js" */

import { byId } from "../common/dom.js";
import { isSheetOpen } from "../sheets/sheet.js";

/** @type {Record<string, string>} */
const COMMANDS = { n: "no-bull", a: "auto", r: "repeat" };
let usingKeys = false;

/** @param {Remote} remote @param {OwnHand} hand */
export function listenForKeys(remote, hand) {
  addEventListener("pointerdown", () => {
    usingKeys = false;
  });
  addEventListener("keydown", (event) => {
    usingKeys = true;
    if (isSheetOpen() || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const command = COMMANDS[event.key.toLowerCase()];
    const onCards = event.target === document.body || hand.fan.cards.some((card) => card === event.target);
    if (/^[1-5]$/.test(event.key)) hand.tap(Number(event.key) - 1);
    else if (command && remote.offered(command)) remote.move(command);
    else if (event.key === "Enter" && onCards && (hand.hint || hand.special)) {
      event.preventDefault();
      hand.confirm();
    }
  });
}

/** When the focused button has gone, the next thing to do takes the focus. */
export function keepFocus() {
  const focused = document.activeElement;
  const lost =
    focused === document.body || focused?.matches(":disabled") || focused?.closest("[hidden], [inert]");
  if (!usingKeys || isSheetOpen() || !lost) return;
  const next = byId("podium").hidden
    ? byId("dock").querySelector(".card:enabled, .chip-button:enabled, .gold:enabled")
    : byId("podium").querySelector("button:last-of-type");
  if (next instanceof HTMLElement) next.focus();
}

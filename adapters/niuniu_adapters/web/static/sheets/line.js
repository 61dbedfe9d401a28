/** Those waiting for a seat, and whom they back. */

/** @import { Remote } from "../table/remote.js" */

import { button, make } from "../common/dom.js";
import { figure, say } from "../common/words.js";
import { personRow } from "./people.js";
import { closeSheet, openSheet } from "./sheet.js";

/** @param {Remote} remote */
export function openLine(remote) {
  const table = remote.frame?.table;
  if (!table) return;
  const rows = table.line.map((person) => {
    const backed = table.seats.find(({ id }) => id === person.backs);
    const detail = backed ? say("ui-backs", { name: backed.name, amount: person.bet }) : "";
    return personRow(person, figure(person.amount), person.away ? say("ui-away") : detail);
  });
  const seats = remote.offered("seats");
  const widen = () => {
    closeSheet();
    remote.move("seats", seats?.text);
  };
  const more = seats ? button("button gold", widen, say("ui-make-seats", { count: seats.text })) : null;
  openSheet(say("ui-line-of", { count: rows.length }), make("div", "", ...rows), more);
}

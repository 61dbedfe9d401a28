/** Any amount in a range, by slider or by typing. */

/** @import { Range } from "../common/protocol.js" */

import { button, describe, make, setLabel } from "../common/dom.js";
import { say } from "../common/words.js";
import { chip } from "../pieces/chips.js";
import { closeSheet, openSheet } from "./sheet.js";

/** A range this short is offered whole, as chips. */
const MOST_CHIPS = 6;

/** @param {string} title @param {Range} range @param {(amount: number) => unknown} use */
export function openAmount(title, { low, high }, use) {
  /** @param {number} amount */
  const finish = (amount) => {
    closeSheet();
    use(amount);
  };
  if (high - low < MOST_CHIPS) {
    const chips = Array.from({ length: high - low + 1 }, (_, i) => {
      const option = button("chip-button", () => finish(low + i), chip(low + i, String(low + i)));
      describe(option, say("ui-bet-of", { amount: low + i }));
      return option;
    });
    openSheet(title, make("div", "chip-choice", ...chips));
    return;
  }
  const limits = { min: low, max: high, value: low };
  const field = Object.assign(
    make("input", "field figure"),
    { type: "number", inputMode: "numeric", required: true },
    limits,
  );
  const slider = Object.assign(make("input", "slider"), { type: "range" }, limits);
  setLabel(slider, title);
  slider.addEventListener("input", () => {
    field.value = slider.value;
  });
  field.addEventListener("input", () => {
    slider.value = field.value;
  });
  const label = make("label", "labelled", say("ui-range", { low, high }), field);
  const form = make("form", "stack", label, slider, make("button", "button gold large", say("ui-confirm")));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    finish(field.valueAsNumber);
  });
  openSheet(title, form);
}

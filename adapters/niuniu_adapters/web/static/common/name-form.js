/** The form that asks a newcomer's name. */

import { choices, choose } from "./choices.js";
import { make } from "./dom.js";
import { say } from "./words.js";

/**
 * @param {string} action The words on its button.
 * @param {(name: string) => Promise<string>} submit Gives the reason for a refusal, or "".
 */
export function nameForm(action, submit) {
  const input = make("input", "field");
  Object.assign(input, { value: choices.name, required: true, maxLength: 32, enterKeyHint: "go" });
  input.setAttribute("autocomplete", "nickname");
  input.autofocus = true;
  const go = make("button", "button gold large", action);
  const problem = make("p", "problem");
  problem.setAttribute("role", "alert");
  const form = make("form", "stack", make("label", "labelled", say("ui-your-name"), input), go, problem);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    go.disabled = true;
    choose({ name: input.value.trim() });
    problem.textContent = await submit(choices.name);
    go.disabled = false;
  });
  return form;
}

/** The row of languages to choose from. */

import { choose } from "./choices.js";
import { button, make } from "./dom.js";
import { language, loadWords } from "./words.js";

/** @param {() => void} redraw Called once the new words are here. */
export function languageRow(redraw) {
  const options = language.all.map(({ code, name }) => {
    const change = async () => {
      choose({ language: code });
      await loadWords();
      redraw();
    };
    const option = button("tab", change, name);
    option.lang = code;
    option.setAttribute("aria-pressed", String(code === language.code));
    return option;
  });
  return make("div", "tabs", ...options);
}

/** What this browser remembers for its owner. */

const KEY = "niuniu-choices";

/** @type {{sound: boolean, squeeze: boolean, language: string, name: string}} */
export const choices = {
  sound: true,
  squeeze: false,
  language: "",
  name: "",
  ...JSON.parse(localStorage.getItem(KEY) ?? "{}"),
};

/** @param {Partial<typeof choices>} changes */
export function choose(changes) {
  localStorage.setItem(KEY, JSON.stringify(Object.assign(choices, changes)));
}

/** Who someone is: an avatar with its crown and clock ring, a name and an amount. */

import { fill, make, setClasses, setText } from "../common/dom.js";
import { art, avatar, ROBOT_MARK } from "../pieces/art.js";

export class Plate {
  #person = "";
  portrait = make("span", "portrait");
  crown = art("props/crown", "crown");
  name = make("bdi", "name");
  amount = make("span", "amount");
  element = make("span", "plate", this.portrait, make("span", "lines", this.name, this.amount));

  /** @param {{id: number, name: string, robot?: boolean}} person @param {string} amount @param {boolean} banks */
  show(person, amount, banks) {
    const key = `${person.id} ${person.robot}`;
    if (key !== this.#person) fill(this.portrait, make("span", "ring"), avatar(person), this.crown);
    this.#person = key;
    // The avatar shows that it is a robot, and the mark in its name would push out its number.
    setText(this.name, person.robot ? person.name.replace(ROBOT_MARK, "") : person.name);
    setText(this.amount, amount);
    setClasses(this.element, { banks });
  }
}

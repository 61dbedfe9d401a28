/** A hand from niu niu up takes the table. It leaves the viewer's own cards and moves clear. */

import { byId, make, setVariables } from "../common/dom.js";
import { art } from "../pieces/art.js";
import { ENTRANCES, FLIGHTS, THEMES } from "./grand-themes.js";
import { animate, isStill } from "./motion.js";

export const GRAND_MS = 1500;
const PIECES = 18;

/** @param {{kind: string, title: string}} hand @param {string} holder @param {number} delay */
export function takeTheTable({ kind, title }, holder, delay) {
  if (isStill()) return;
  const theme = THEMES[kind];
  const [rays, band, cast] = [make("div", "rays"), make("div", "band"), make("div", "cast")];
  const name = make("div", "grand-title", title);
  const stage = make("div", `grand ${theme.colour}`, rays, band, cast, name, make("div", "holder", holder));
  stage.dataset.kind = kind;
  setVariables(name, { letters: Math.max(7, title.length) });
  byId("stage").replaceChildren(stage);

  const whole = { duration: GRAND_MS, delay, easing: "linear" };
  const fade = animate(
    stage,
    { opacity: [0, 1, 1, 0], offset: [0, 0.08, 0.86, 1] },
    { ...whole, fill: "both" },
  );
  fade?.addEventListener("finish", () => stage.remove());
  animate(rays, { transform: ["scale(.7)", "rotate(50deg) scale(1.15)"] }, whole);
  animate(band, { transform: ["scaleX(0)", "none"] }, { duration: 300, delay });
  const slam = { transform: ["scale(3)", "scale(.9)", "none"], opacity: [0, 1, 1] };
  animate(name, slam, { duration: 340, delay: delay + 160, easing: "ease-in" });

  for (const [figure, entrance, size = 1, x = 0, y = 0, late = 0] of theme.actors) {
    const actor = cast.appendChild(art(figure));
    setVariables(actor, { size, x, y });
    const keyframes = { transform: ENTRANCES[entrance], opacity: [0, 1, 1, 1, 1] };
    animate(actor, keyframes, { duration: 560, delay: delay + late, easing: "ease-out" });
  }
  for (let i = 0; i < PIECES; i++) {
    const luck = Math.random();
    const path = FLIGHTS[theme.flight](i / PIECES, luck);
    const transform = path.map(
      ([x, y], step) => `translate(${x}rem, ${y}rem) rotate(${step * luck * 120}deg)`,
    );
    const piece = stage.insertBefore(art(`props/${theme.confetti}`, "confetti"), band);
    const timing = { duration: 1000, delay: delay + 200 + Math.random() * 300, easing: "linear" };
    animate(piece, { transform, opacity: [0, 1, 1, 1, 1, 0] }, timing);
  }
  if (theme.shakes) {
    const transform = [0, -5, 5, -4, 3, -1, 0].map((x) => `translate(${x}px, ${-x / 2}px)`);
    animate(byId("stage"), { transform }, { duration: 380, delay: delay + 380, easing: "linear" });
  }
}

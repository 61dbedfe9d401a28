/** /judge: for people with real cards. Tap five to see the hand, and five more to see who wins. */

/** @import { Hand } from "../common/protocol.js" */

import { get, getPatiently } from "../common/api.js";
import { byId, describe, fill, make, setClasses, setLabel, setText } from "../common/dom.js";
import { loadWords, reason, say } from "../common/words.js";
import { icon } from "../pieces/art.js";
import { cardName, deck, makeCard } from "../pieces/card.js";
import { Fan } from "../pieces/fan.js";
import { flourish } from "../show/flourish.js";

await loadWords();
document.title = say("ui-judge");
/** @type {{mode: string, jokers: boolean | null, banker: boolean}[]} */
const modes = (await getPatiently("modes")).body.modes;
const rules = make("select", "field", ...modes.map(({ mode }) => new Option(say(`mode-${mode}`), mode)));

/** The banker's cards, and a player's. @type {string[][]} */
let picked = [[], []];
let asked = 0;

const hands = [0, 1].map((side) => {
  const [fan, title, sum] = [new Fan("button"), make("h2"), make("p", "sum")];
  fan.cards.forEach((card, i) => {
    card.addEventListener("click", () => toggle(picked[side][i]));
  });
  return { fan, title, sum, element: make("section", "judged", title, fan.element, sum) };
});
const cards = deck(true).map((code) => {
  const card = makeCard("button", code);
  describe(card, cardName(code));
  card.addEventListener("click", () => toggle(code));
  return { code, card };
});

/** @param {string} code */
function toggle(code) {
  if (picked.flat().includes(code)) picked = picked.map((hand) => hand.filter((other) => other !== code));
  else picked.find((hand) => hand.length < 5)?.push(code);
  judge();
}

async function judge() {
  const turn = ++asked;
  const [hand, against] = picked.filter(({ length }) => length === 5);
  const whole = picked.map(({ length }) => length === 5);
  draw(
    hands.map(({ fan }, side) => (whole[side] ? fan.holding.hand : null)),
    null,
  );
  if (!hand) return setText(byId("verdict"), say("ui-judge-first"));
  const reply = await get("judge", {
    mode: rules.value,
    hand: String(hand),
    ...(against && { against: String(against) }),
  });
  if (turn !== asked) return;
  if (!reply.ok) {
    draw([], null);
    return setText(byId("verdict"), reason(reply));
  }
  const judged = [...reply.body.hands];
  draw(
    whole.map((isWhole) => (isWhole ? judged.shift() : null)),
    against ? reply.body.winner : null,
  );
  const { winner, why } = reply.body;
  const outcome = winner === null ? say("picture-draw") : say("ui-wins", { name: sideName(winner) });
  setText(byId("verdict"), against ? [outcome, why].filter(Boolean).join(" · ") : say("ui-judge-second"));
}

/** @param {number} side */
function sideName(side) {
  const banked = modes.find(({ mode }) => mode === rules.value)?.banker;
  return say((banked ? ["pile-banker", "ui-player"] : ["ui-first-hand", "ui-second-hand"])[side]);
}

/** @param {(Hand | null)[]} judged @param {number | null} winner */
function draw(judged, winner) {
  hands.forEach(({ fan, title, sum, element }, side) => {
    const [codes, hand] = [picked[side], judged[side] ?? null];
    setText(title, sideName(side));
    setText(sum, hand?.sum ?? "");
    setClasses(element, {
      winner: winner === side,
      filling: picked.findIndex(({ length }) => length < 5) === side,
    });
    if (fan.show({ count: codes.length, cards: codes, hand }) && hand) flourish(hand, fan, title, null);
    for (const [i, code] of codes.entries())
      describe(fan.cards[i], say("ui-take-back", { card: cardName(code) }));
  });
  for (const { code, card } of cards) card.setAttribute("aria-pressed", String(picked.flat().includes(code)));
}

setLabel(rules, say("ui-rules"));
rules.addEventListener("change", judge);
byId("clear").addEventListener("click", () => {
  picked = [[], []];
  judge();
});
fill(byId("home"), icon("back"));
fill(byId("rules"), rules);
fill(byId("hands"), ...hands.map(({ element }) => element));
fill(byId("deck"), ...cards.map(({ card }) => card));
judge();

/** Tells the viewer of turns and results by other means than the picture: speech, sound, a buzz, the tab's title. */

/** @import { Scene } from "../show/scene.js" */

import { byId, make } from "../common/dom.js";
import { listed, say, signed } from "../common/words.js";
import { cardName } from "../pieces/card.js";
import { play } from "../show/sound.js";
import { outcome } from "./prompt.js";
import { toast } from "./toast.js";

const MOST_KEPT = 12;

/** What the viewer is asked to do, in words, or "". @param {Scene} scene */
export function turnOf({ frame, table }) {
  const cards = listed(frame.cards.map(cardName));
  if (frame.special) return `${cards}. ${frame.special.title}`;
  if (frame.hints.length) return `${cards}. ${say("ui-pick-three")}`;
  if (frame.moves.some(({ command }) => command === "bid")) return `${cards}. ${say("ui-bid-now")}`;
  if (frame.phase !== "betting") return "";
  if (frame.backs) return say("ui-back-now");
  if (table?.piles)
    return frame.bets && !Object.values(frame.stakes ?? {}).some(Boolean) ? say("ui-pick-pile") : "";
  return frame.bets ? say("ui-bet-now") : "";
}

export class Announcer {
  /** @type {Scene | null} */
  #before = null;
  #turn = "";
  #result = "";

  constructor() {
    document.addEventListener("visibilitychange", () => this.#entitle());
  }

  /** @param {Scene} scene */
  show(scene) {
    const before = this.#before;
    this.#before = scene;
    const { frame, table } = scene;
    if (!before) this.#result = frame.result?.round ?? "";

    for (const [holder, { hand }] of scene.holdings) {
      if (!hand || !before || before.holdings.get(holder)?.hand) continue;
      const name =
        typeof holder === "string"
          ? say(`pile-${holder}`)
          : table?.seats.find(({ id }) => id === holder)?.name;
      if (name) speak(`${name}: ${hand.title}`);
    }
    if (scene.stage === "beat" && before?.stage !== "beat") play("drum");
    if (frame.result && !scene.suspense && frame.result.round !== this.#result)
      this.#sayResult(scene, frame.result);
    const banker = table?.seats.find(({ id }) => id === scene.banker);
    if (banker && scene.banker !== before?.banker) speak(say("ui-banks", { name: banker.name }));
    if (frame.tally && frame.tally.id !== before?.frame.tally?.id) speak(frame.tally.title);

    const turn = turnOf(scene);
    if (turn && turn !== this.#turn) {
      speak(`${say("ui-your-turn")} ${turn}`);
      play("turn");
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
    }
    this.#turn = turn;
    this.#entitle();
  }

  /** @param {Scene} scene @param {NonNullable<Scene["paid"]>} result */
  #sayResult(scene, result) {
    this.#result = result.round;
    const nets = listed(result.nets.map(({ name, net }) => `${name} ${signed(net)}`));
    speak([outcome({ ...scene, paid: result }), nets, result.text].filter(Boolean).join(". "));
    if (result.mine?.net) play(result.mine.net > 0 ? "win" : "lose");
    if (result.outcome !== "settled" && !scene.stage) toast(result.text);
  }

  #entitle() {
    if (!this.#before) return;
    document.title = document.hidden && this.#turn ? `🔔 ${say("ui-your-turn")}` : say("ui-title");
  }
}

/** @param {string} text */
function speak(text) {
  const log = byId("spoken");
  log.append(make("p", "", text));
  if (log.children.length > MOST_KEPT) log.children[0].remove();
}

/** Short cues, synthesised from plain tones. */

import { choices } from "../common/choices.js";
import { isBehind } from "./motion.js";

/** @typedef {[start: number, length: number, hertz: number, slidesTo?: number]} Note Times are in seconds. */

/** @param {number} step @param {number} length @param {number[]} pitches @returns {Note[]} */
const run = (step, length, pitches) => pitches.map((hertz, i) => [i * step, length, hertz]);

/** @satisfies {Record<string, {wave: OscillatorType, volume: number, notes: Note[]}>} */
const CUES = {
  pick: { wave: "triangle", volume: 0.15, notes: [[0, 0.05, 700, 900]] },
  chips: { wave: "triangle", volume: 0.1, notes: run(0.055, 0.035, [2900, 3500, 2600, 3200]) },
  deal: { wave: "sawtooth", volume: 0.035, notes: [0, 1, 2, 3, 4].map((i) => [i * 0.14, 0.05, 1500, 250]) },
  die: { wave: "square", volume: 0.04, notes: run(0.08, 0.025, [420, 560, 380, 520, 440, 600]) },
  tick: { wave: "sine", volume: 0.14, notes: [[0, 0.06, 1050]] },
  turn: { wave: "sine", volume: 0.2, notes: run(0.11, 0.3, [784, 1175]) },
  crown: { wave: "triangle", volume: 0.18, notes: run(0.07, 0.35, [587, 880, 1175]) },
  drum: { wave: "triangle", volume: 0.4, notes: [0, 0.2, 0.34, 0.44, 0.52].map((at) => [at, 0.12, 170, 60]) },
  none: { wave: "triangle", volume: 0.16, notes: [[0, 0.4, 260, 150]] },
  low: { wave: "triangle", volume: 0.16, notes: run(0.09, 0.16, [523, 659]) },
  high: { wave: "triangle", volume: 0.18, notes: run(0.07, 0.22, [587, 784, 880, 1175]) },
  grand: { wave: "square", volume: 0.06, notes: run(0.09, 0.42, [392, 523, 587, 659, 784, 1047, 784, 1319]) },
  oops: { wave: "sawtooth", volume: 0.06, notes: [0, 0.2].map((at) => [at, 0.2, 420 - at * 400, 240]) },
  win: { wave: "sine", volume: 0.18, notes: run(0.07, 0.3, [1047, 1319, 1568, 2093]) },
  lose: { wave: "sine", volume: 0.16, notes: run(0.14, 0.28, [440, 349]) },
};

/** @type {AudioContext | undefined} */
let audio;
/** @type {Map<string, number>} */
const lastPlayed = new Map();

/** Browsers allow sound only after a tap or a key. */
export function allowSound() {
  const wake = () => {
    if (!choices.sound) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume();
  };
  addEventListener("click", wake);
  addEventListener("keydown", wake);
}

/** @param {keyof typeof CUES} name */
export function play(name) {
  if (!choices.sound || audio?.state !== "running" || (isBehind() && name !== "turn")) return;
  const now = audio.currentTime;
  // Ten bets in one frame are one clatter.
  if (now - (lastPlayed.get(name) ?? -1) < 0.08) return;
  lastPlayed.set(name, now);
  const { wave, volume, notes } = CUES[name];
  for (const [start, length, hertz, slidesTo = hertz] of /** @type {Note[]} */ (notes)) {
    const [tone, gain] = [new OscillatorNode(audio, { type: wave }), new GainNode(audio)];
    const [from, until] = [now + start, now + start + length];
    tone.frequency.setValueAtTime(hertz, from).exponentialRampToValueAtTime(slidesTo, until);
    gain.gain.setValueAtTime(volume, from).exponentialRampToValueAtTime(0.001, until);
    tone.connect(gain).connect(audio.destination);
    tone.start(from);
    tone.stop(until);
  }
}

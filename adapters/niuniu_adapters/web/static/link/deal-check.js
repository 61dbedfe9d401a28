/** Deals each round again from its seed, and compares that with the commitment seen before the bets. */

/** @import { Frame, Result } from "../common/protocol.js" */
/** @typedef {{commitment: string, cuts: string[], cards: string[]}} Witnessed */
/** @typedef {"fair" | "unfair" | "unchecked"} Verdict */

import { deck } from "../pieces/card.js";

const KEY = "niuniu-witnessed";
const PILES = ["east", "south", "west", "north", "banker"];

/** By round, the last few. @type {Map<string, Witnessed>} */
const witnessed = new Map(JSON.parse(sessionStorage.getItem(KEY) ?? "[]"));

/** Notes what a later result must agree with. @param {Frame} frame */
export function witness({ round, table, cards, stakes, me }) {
  if (!round || !table) return;
  const seen = witnessed.get(round);
  if (!seen) {
    const hasBet = [...table.seats, ...table.line].some(({ id, bet }) => id === me?.id && bet);
    const hasStaked = Object.values(stakes ?? {}).some(Boolean);
    if (hasBet || hasStaked || table.seats.some((seat) => seat.cards)) return;
    witnessed.set(round, { commitment: table.commitment, cuts: table.cuts, cards });
  } else if (cards.length > seen.cards.length) {
    Object.assign(seen, { cuts: table.cuts, cards: [...seen.cards, ...cards.slice(seen.cards.length)] });
  } else return;
  for (const old of [...witnessed.keys()].slice(0, -4)) witnessed.delete(old);
  sessionStorage.setItem(KEY, JSON.stringify([...witnessed]));
}

/** @param {Result} result @param {number | undefined} viewer @returns {Promise<Verdict>} */
export async function checkDeal(result, viewer) {
  const seen = witnessed.get(result.round);
  if (!seen || !crypto.subtle || result.outcome !== "settled") return "unchecked";
  if (!/^[0-9a-f]{64}$/.test(result.seed)) return "unfair";
  const seed = Uint8Array.from(result.seed.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
  const key = await crypto.subtle.importKey("raw", seed, { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
  /** @param {string} label */
  const mac = async (label) =>
    hex(await crypto.subtle.sign("HMAC", key, new TextEncoder().encode([...result.cuts, label].join("\n"))));

  const marked = await Promise.all(deck(result.jokers).map(async (card) => ({ card, mac: await mac(card) })));
  const shuffled = marked.sort((a, b) => (a.mac < b.mac ? -1 : 1)).map(({ card }) => card);
  const die = Number(BigInt(`0x${await mac("die")}`) % 6n) + 1;
  const { hands } = result;
  const own = hands.find(({ id, pile }) => id === viewer && !pile)?.cards ?? seen.cards;
  const fair =
    hex(await crypto.subtle.digest("SHA-256", seed)) === seen.commitment &&
    seen.cuts.every((cut, i) => cut === result.cuts[i]) &&
    seen.cards.every((card, i) => card === own[i]) &&
    hands.every(({ cards }, i) => cards.every((card, turn) => card === shuffled[i + turn * hands.length])) &&
    (!result.piles ||
      (result.die === die && hands.every(({ pile }, i) => pile === PILES[(die - 1 + i) % 5])));
  return fair ? "fair" : "unfair";
}

/** @param {ArrayBuffer} bytes */
function hex(bytes) {
  return Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

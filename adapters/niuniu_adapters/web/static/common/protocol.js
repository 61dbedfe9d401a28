/** The shapes of what the server sends. This file holds only types, so no browser loads it. */

/**
 * @typedef {"east" | "south" | "west" | "north"} Pile
 * @typedef {"waiting" | "bidding" | "betting" | "arranging" | "result"} Phase
 * @typedef {{command: string, text: string}} Move
 * @typedef {{id: number, name: string}} Person
 * @typedef {{low: number, high: number}} Range
 * @typedef {{picks: number[], kind: string, title: string, sum: string, text: string}} Hint
 */

/**
 * @typedef {object} Hand
 * @property {string[]} cards Codes, such as "10H".
 * @property {number[]} bull The indexes of the three cards that make the bull.
 * @property {string} kind
 * @property {string} title
 * @property {number} pays
 * @property {string} sum
 * @property {"right" | "auto" | "wrong" | "timed-out" | "absent"} how
 */

/**
 * @typedef {object} Seat
 * @property {number} seat From 1, counter-clockwise.
 * @property {number} id
 * @property {string} name
 * @property {boolean} robot
 * @property {number} amount Chips, or points in a match.
 * @property {boolean} playing
 * @property {boolean} awaited
 * @property {boolean} away
 * @property {boolean} offline
 * @property {boolean} ready Has bid or declared, perhaps in secret.
 * @property {number | null} bid
 * @property {number} bet
 * @property {boolean} pushed
 * @property {number} cards How many they hold.
 * @property {Hand | null} hand
 */

/**
 * @typedef {object} Piles
 * @property {Record<Pile, number>} totals
 * @property {number} bettors
 * @property {number | null} room What the bank can still take; null if it has no limit.
 * @property {Person} banker
 * @property {Person[]} queue
 * @property {boolean[][]} road For each round, whether each pile beat the banker.
 * @property {(Person & {amount: number})[]} leaders
 */

/**
 * @typedef {object} Table
 * @property {string} mode
 * @property {number} number The round's.
 * @property {number} match_rounds 0 when playing for chips.
 * @property {number} seat_count
 * @property {number} least The fewest who can play.
 * @property {number | null} banker
 * @property {number} bid
 * @property {string} commitment
 * @property {string[]} cuts
 * @property {string} note Why the table waits, or what is coming.
 * @property {Seat[]} seats
 * @property {(Person & {away: boolean, awaited: boolean, amount: number, backs: number | null, bet: number})[]} line
 * @property {Piles | null} piles
 */

/**
 * @typedef {object} Result
 * @property {string} round
 * @property {number} number
 * @property {"settled" | "void" | "fled"} outcome
 * @property {string} text
 * @property {string} seed
 * @property {string[]} cuts
 * @property {boolean} jokers
 * @property {number | null} die
 * @property {number | null} banker
 * @property {number} bid
 * @property {number} sweep 1 if the banker beat everyone, -1 if they paid everyone.
 * @property {(Hand & {id: number | null, name: string, pile: string | null})[]} hands In dealing order.
 * @property {(Person & {net: number, bet: number, why: string[]})[]} nets Best first.
 * @property {{net: number, why: string[]} | null} mine
 * @property {Record<Pile, {total: number, won: boolean}> | null} piles
 */

/**
 * @typedef {Person & {place: number, net: number, award: string, detail: string}} Place
 * @typedef {{id: string, title: string, summary: string, places: Place[], again: boolean}} Tally
 */

/**
 * All that one viewer may see.
 * @typedef {object} Frame
 * @property {"table"} type
 * @property {number} revision
 * @property {string | null} round
 * @property {Phase | null} phase
 * @property {number | null} seconds_left
 * @property {number | null} seconds The whole length of this phase's clock.
 * @property {string} language
 * @property {string[]} cards
 * @property {Move[]} moves
 * @property {(Person & {chips: number, moderator: boolean}) | null} me
 * @property {(Range & {push: number, piles: Record<Pile, number> | null}) | null} bets
 * @property {(Range & {players: number[]}) | null} backs
 * @property {Hint[]} hints
 * @property {{kind: string, title: string} | null} special
 * @property {Hand | null} hand
 * @property {Record<Pile, number> | null} stakes
 * @property {Table | null} table
 * @property {Result | null} result The last finished round; it stays through the next.
 * @property {Tally | null} tally
 */

/**
 * @typedef {{text: string, style: string, cards?: string[]}} Span
 * @typedef {{label: string, colour: string, data?: string, url?: string}} Button
 * @typedef {{lines: Span[][], buttons: Button[][], file: {name: string, text: string} | null}} Screen
 */

/**
 * @typedef {object} Answer
 * @property {"answer"} type
 * @property {string} id
 * @property {boolean} ok
 * @property {string} text
 * @property {"done" | "refused" | "info"} kind
 * @property {boolean} turns_page It replaces the screen whose button was pressed.
 * @property {Screen} screen
 * @property {string} [link]
 * @property {string} [qr] The link as a picture.
 */

/** @typedef {{table: string, room: boolean, name: string, invite?: string}} Venue */

export {};

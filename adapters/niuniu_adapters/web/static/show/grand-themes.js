/** How each hand from niu niu up takes the table: its colours, who comes on and how, and what fills the air. */

/** The ways to come on, as transforms. */
export const ENTRANCES = {
  charge: ["scale(.05)", "scale(.5) rotate(-10deg)", "scale(1.7) rotate(6deg)", "scale(.92)", "none"],
  drop: ["translateY(-260%)", "translateY(8%) scale(1.2, .75)", "translateY(-22%)", "none"],
  mint: ["scaleX(0)", "scaleX(-1)", "scaleX(1)", "scaleX(-1)", "none"],
  hop: ["translate(-160%, 40%)", "translate(-80%, -70%)", "translateY(10%) scale(1.1, .85)", "none"],
  sweep: ["translateX(-320%) skewX(25deg)", "translateX(18%) skewX(-12deg)", "none"],
  fromLeft: ["translateX(-240%)", "translateX(18%) rotate(14deg)", "translateX(-16%)", "none"],
  fromRight: ["translateX(240%)", "translateX(-18%) rotate(-14deg)", "translateX(16%)", "none"],
  grow: ["translateY(50%) scale(.3, 0)", "translateY(-14%) scale(.85, 1.3)", "scale(1.12, .9)", "none"],
  swing: ["rotate(-70deg) scale(.3)", "rotate(35deg)", "rotate(-22deg)", "rotate(10deg)", "none"],
  spin: ["rotate(-720deg) scale(0)", "rotate(-60deg) scale(1.4)", "none"],
  burst: ["scale(0)", "scale(2.1)", "scale(1.2)", "none"],
};

/** The ways through the air. Each gives a piece's path, in rem from the middle, for a share from 0 to 1.
 * @satisfies {Record<string, (share: number, luck: number) => number[][]>} */
export const FLIGHTS = {
  fountain: (share, luck) =>
    [0, 0.25, 0.5, 0.75, 1].map((t) => [(share - 0.5) * 26 * t, (34 + 14 * luck) * t * (t - 0.85)]),
  rain: (share, luck) => [0, 1].map((t) => [(share - 0.5) * 24, -12 - 4 * luck + 24 * t]),
  rise: (share, luck) => [0, 1, 2, 3].map((t) => [(share - 0.5) * 22 + (t % 2), 8 + 3 * luck - 6 * t]),
  streak: (share, luck) => [0, 1].map((t) => [-14 + 28 * t + 4 * luck, (share - 0.5) * 12 + 5 - 10 * t]),
  blast: (share, luck) => [0, 9 + 6 * luck].map((reach) => polar(share, reach)),
  swirl: (share) => [0, 1, 2, 3, 4, 5].map((t) => polar(share + t / 9, 2 + 2.2 * t)),
};

/** @param {number} turns @param {number} reach */
function polar(turns, reach) {
  return [reach * Math.cos(turns * 2 * Math.PI), reach * Math.sin(turns * 2 * Math.PI)];
}

/**
 * @typedef {[art: string, entrance: keyof typeof ENTRANCES, size?: number, x?: number, y?: number, delay?: number]} Actor
 * @typedef {{colour: string, actors: Actor[], confetti: string, flight: keyof typeof FLIGHTS, shakes?: boolean}} Theme
 */

/** Five ornaments over the bull's head. @param {string} art @param {Actor[1]} entrance @returns {Actor[]} */
function halo(art, entrance) {
  return [0, 1, 2, 3, 4].map((i) => {
    const [x, y] = polar(0.54 + i * 0.105, 0.62);
    return [art, entrance, 0.28, x, y + 0.1, 150 + i * 70];
  });
}

/** @type {Record<string, Theme>} */
export const THEMES = {
  "niu-niu": {
    colour: "red",
    actors: [["bulls/cool", "charge"]],
    confetti: "coin",
    flight: "fountain",
    shakes: true,
  },
  silver: { colour: "blue", actors: [["bulls/silver", "mint"]], confetti: "silver-ingot", flight: "rain" },
  gold: { colour: "red", actors: [["bulls/gold", "drop"]], confetti: "ingot", flight: "rain", shakes: true },
  straight: {
    colour: "blue",
    actors: [...halo("props/star", "hop"), ["bulls/proud", "sweep", 0.8, 0, 0.1]],
    confetti: "star",
    flight: "streak",
  },
  flush: {
    colour: "violet",
    actors: [...halo("cards/heart", "burst"), ["bulls/proud", "grow", 0.8, 0, 0.1]],
    confetti: "blossom",
    flight: "swirl",
  },
  "full-house": {
    colour: "green",
    actors: [
      ["props/gourd", "swing", 1, -0.28],
      ["bulls/proud", "hop", 0.7, 0.32, 0.15, 200],
    ],
    confetti: "coin",
    flight: "rise",
  },
  bomb: {
    colour: "red",
    actors: [
      ["props/blast", "burst", 1.35, 0, 0, 330],
      ["props/bomb", "drop", 0.8, 0.04, -0.05],
    ],
    confetti: "blast",
    flight: "blast",
    shakes: true,
  },
  "five-small": {
    colour: "red",
    actors: [0, 1, 2, 3, 4].map((i) => [
      "bulls/cheerful",
      "hop",
      0.52,
      (i - 2) * 0.4,
      i % 2 ? -0.18 : 0.2,
      i * 90,
    ]),
    confetti: "coin",
    flight: "streak",
  },
  "straight-flush": {
    colour: "violet",
    actors: [...halo("props/sparkle", "spin"), ["bulls/crowned", "spin", 0.85, 0, 0.1]],
    confetti: "ingot",
    flight: "swirl",
    shakes: true,
  },
  pair: {
    colour: "red",
    actors: [
      ["bulls/grinning", "fromLeft", 0.8, -0.38],
      ["bulls/grinning", "fromRight", 0.8, 0.38],
    ],
    confetti: "blossom",
    flight: "rain",
  },
  tonku: {
    colour: "green",
    actors: [
      ["props/mushroom", "grow", 1, -0.22],
      ["bulls/cool", "drop", 0.66, 0.36, 0.18, 200],
    ],
    confetti: "mushroom",
    flight: "rise",
  },
};

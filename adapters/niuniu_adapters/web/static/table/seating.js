/** Where the seats go on a felt of any shape: the viewer's at the bottom, and the rest counter-clockwise. */

/** How many of the other seats go along the top, by their number. The rest share the two sides. */
const ALONG_THE_TOP = {
  upright: [0, 1, 2, 1, 2, 1, 2, 1, 2, 3],
  wide: [0, 1, 2, 1, 2, 3, 4, 3, 4, 5],
};

/** In em, with the gap to the next seat. */
const SEAT_WIDTH = 9.2;
/** A seat's builds, best first. `roomy` adds a row for the bet and the net, and `tall` a large avatar above.
 * The viewer's `own` is lower, since their cards are in the dock. */
const BUILDS = [
  { build: "tall", tall: 11.2, own: 8 },
  { build: "roomy", tall: 7.9, own: 4.8 },
  { build: "tight", tall: 6, own: 4.6 },
];
/** The least height, in em, between the top seats and the bottom one, for the clock and the chips. */
const MIDDLE = { upright: 8, wide: 5.5 };
const LEGIBLE_PX = 11.5;

/**
 * @param {number} count
 * @param {{width: number, height: number}} felt
 * @param {number} largest The most pixels that a seat's em may take.
 * @param {boolean} seated Whether the bottom seat is the viewer's own.
 * @returns Each of `places` is a seat's top middle. `above` and `below` are the pixels that the seats take.
 */
export function seating(count, { width, height }, largest, seated) {
  const wide = width > 1.6 * height;
  const shape = wide ? "wide" : "upright";
  const top = ALONG_THE_TOP[shape][count - 1];
  const side = (count - 1 - top) / 2;
  const rows = Math.max(side, 1) + 1;
  const columns = Math.max(3, top + (wide && side ? 0.8 : 0));
  const fits = BUILDS.map(({ build, tall, own }) => {
    const bottom = seated ? own : tall;
    const needed = Math.max(rows * tall, tall + MIDDLE[shape] + bottom);
    return { build, tall, bottom, em: Math.min(largest, width / columns / SEAT_WIDTH, height / needed) };
  });
  const tight = fits[2];
  const enough = Math.min(tight.em, Math.max(LEGIBLE_PX, 0.8 * tight.em));
  const { build, tall, bottom, em } = fits.find((fit) => fit.em >= enough) ?? tight;

  const across = width - SEAT_WIDTH * em;
  const spare = (height - rows * tall * em) / (rows + 0.5);
  const edge = across / 2 - Math.min(across * 0.03, Math.max(0, (width - 3 * SEAT_WIDTH * em) / 2));
  const step = Math.min(across / Math.max(top - 1, 1), Math.max(SEAT_WIDTH * em * 1.2, across / (top + 0.6)));
  const tops = Array.from({ length: top }, (_, i) => ({ x: width / 2 + ((top - 1) / 2 - i) * step, y: 0 }));
  const heights = Array.from({ length: side }, (_, i) => (i + 1) * (tall * em + spare));
  const places = [
    { x: width / 2, y: height - tall * em },
    ...heights.map((y) => ({ x: width / 2 + edge, y })).reverse(),
    ...tops,
    ...heights.map((y) => ({ x: width / 2 - edge, y })),
  ];
  return { em, build, places, above: tall * em, below: bottom * em };
}

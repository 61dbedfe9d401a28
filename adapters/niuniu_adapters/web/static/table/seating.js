/** Where the seats go on a felt of any shape: the viewer's at the bottom, and the rest counter-clockwise. */

/** How many of the other seats go along the top, by their number. The rest share the two sides. */
const ALONG_THE_TOP = {
  upright: [0, 1, 2, 1, 2, 1, 2, 1, 2, 3],
  wide: [0, 1, 2, 1, 2, 3, 4, 3, 4, 5],
};

/** A seat's size in em. A roomy one has a row of its own for the bet and the net. */
const SEAT = { width: 8.9, tight: 5.9, roomy: 7.9 };
const SMALLEST_ROOMY_PX = 11.5;

/**
 * @param {number} count
 * @param {{width: number, height: number}} felt
 * @param {number} largest The most pixels that a seat's em may take.
 * @returns {{em: number, roomy: boolean, places: {x: number, y: number}[]}} Each place is a seat's top middle.
 */
export function seating(count, { width, height }, largest) {
  const wide = width > 1.6 * height;
  const top = ALONG_THE_TOP[wide ? "wide" : "upright"][count - 1];
  const side = (count - 1 - top) / 2;
  const rows = Math.max(side, 1) + 1;
  const columns = Math.max(3, top + (wide && side ? 0.8 : 0));
  /** @param {number} tall */
  const fit = (tall) => Math.min(largest, width / columns / SEAT.width, height / rows / tall);
  const roomy =
    fit(SEAT.roomy) >= Math.min(fit(SEAT.tight), Math.max(SMALLEST_ROOMY_PX, 0.8 * fit(SEAT.tight)));
  const tall = roomy ? SEAT.roomy : SEAT.tight;
  const em = fit(tall);

  const [across, down] = [width - SEAT.width * em, height - tall * em];
  const spare = (height - rows * tall * em) / (rows + 0.5);
  const inset = Math.min(across * 0.03, Math.max(0, (width - 3 * SEAT.width * em) / 2));
  const step = Math.min(
    across / Math.max(top - 1, 1),
    Math.max(SEAT.width * em * 1.12, across / (top + 0.6)),
  );
  const tops = Array.from({ length: top }, (_, i) => ({ x: width / 2 + ((top - 1) / 2 - i) * step, y: 0 }));
  const heights = Array.from({ length: side }, (_, i) => (i + 1) * (tall * em + spare));
  const edge = across / 2 - inset;
  const places = [
    { x: width / 2, y: down },
    ...heights.map((y) => ({ x: width / 2 + edge, y })).reverse(),
    ...tops,
    ...heights.map((y) => ({ x: width / 2 - edge, y })),
  ];
  return { em, roomy, places };
}

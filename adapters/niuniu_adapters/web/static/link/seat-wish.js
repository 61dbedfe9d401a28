/** Coming in seats nobody. Whoever has just made a room or given a name is seated once the socket opens. */

const KEY = "niuniu-wants-seat";

/** @param {string} address */
export function wantSeat(address) {
  sessionStorage.setItem(KEY, address);
}

/** True once. @param {string} address */
export function takeSeatWish(address) {
  const wished = sessionStorage.getItem(KEY) === address;
  sessionStorage.removeItem(KEY);
  return wished;
}

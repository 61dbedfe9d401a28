/** Keeps the screen on while the table is in view. Plain HTTP has no wake lock, and a low battery refuses one. */

export function stayAwake() {
  const lock = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
  document.addEventListener("visibilitychange", lock);
  lock();
}

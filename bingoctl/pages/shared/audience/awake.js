// Keeps the screen on while the page is in view. Browsers allow that to secure pages only.

let isHeld = false;

async function hold() {
  if (isHeld || document.hidden || !navigator.wakeLock) return;
  isHeld = true;
  try {
    const lock = await navigator.wakeLock.request("screen");
    lock.addEventListener("release", () => (isHeld = false));
  } catch {
    isHeld = false;
  }
}

/** A browser lets go when the page is hidden, and may refuse until the page has been touched. */
export function stayAwake() {
  document.addEventListener("visibilitychange", hold);
  document.addEventListener("click", hold);
  hold();
}

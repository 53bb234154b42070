// Counts down by the time that has passed, since a device's clock may be wrong.

/**
 * Returns a function that starts the count afresh, from so many milliseconds.
 * @param {(seconds: number) => void} show Is called for each whole second, down to 0.
 */
export function makeCountdown(show) {
  let timer = 0;
  let end = 0;
  function tick() {
    const left = Math.max(0, end - performance.now());
    clearTimeout(timer);
    show(Math.ceil(left / 1000));
    if (left > 0) timer = setTimeout(tick, Math.ceil(left % 1000) || 1000);
  }
  return (/** @type {number} */ ms) => {
    end = performance.now() + ms;
    tick();
  };
}

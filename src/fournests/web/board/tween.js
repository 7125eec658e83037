/**
 * Calls `onFrame` with the share of the time gone, from 0 to 1. Once aborted, it is not called again.
 *
 * A timer ends it, since a hidden tab gets no frames and the game must go on there too.
 *
 * @param {number} ms
 * @param {AbortSignal} signal
 * @param {(share: number) => void} onFrame
 * @returns {Promise<void>}
 */
export function tween(ms, signal, onFrame) {
  if (signal.aborted) return Promise.resolve();
  return new Promise((resolve) => {
    const start = performance.now();
    let frame = 0;
    const timer = setTimeout(finish, ms);
    signal.addEventListener("abort", finish);
    draw();

    function draw() {
      frame = requestAnimationFrame(draw);
      onFrame(Math.min((performance.now() - start) / ms, 1));
    }

    function finish() {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
      signal.removeEventListener("abort", finish);
      if (!signal.aborted) onFrame(1);
      resolve();
    }
  });
}

/** @type {(share: number) => number} */
export const easeInOut = (share) => share * share * (3 - 2 * share);

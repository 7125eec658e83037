/** Keeps the screen on while a game is played. */

/** @import { Feed } from "./feed.js" */

/**
 * Browsers allow it only on HTTPS or this computer, and drop the lock whenever the page is hidden.
 * @param {Feed} feed
 * @param {AbortSignal} signal
 */
export function keepAwake(feed, signal) {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let lock;
  function review() {
    const isWanted = !signal.aborted && !document.hidden && !feed.table.summary;
    if (isWanted) lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
    else {
      lock?.then((held) => held?.release());
      lock = undefined;
    }
  }
  document.addEventListener("visibilitychange", review, { signal });
  feed.on("table", review, signal);
  signal.addEventListener("abort", review);
  review();
}

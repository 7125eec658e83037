/**
 * @param {number} ms
 * @returns {Promise<void>}
 */
export function sleep(ms) {
  return ms > 0 ? new Promise((resolve) => setTimeout(resolve, ms)) : Promise.resolve();
}

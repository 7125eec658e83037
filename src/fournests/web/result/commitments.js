/** The commitments that this browser saw while their games were still being played. */

/** @import { Event, TableShown } from "../types.js" */

import { recall, remember } from "../shell/storage.js";

const MOST_KEPT = 500;

/** @typedef {{ table: string, commitment: string, afterThrows: number }} Noted */

function allNoted() {
  return recall("commitments", /** @type {Noted[]} */ ([]));
}

/**
 * @param {TableShown} table
 * @param {Event[]} events All of them.
 */
export function noteCommitment({ id, commitment, summary }, events) {
  if (!commitment || summary || notedFor(id).some((each) => each.commitment === commitment)) return;
  const afterThrows = (events.at(-1)?.throw ?? -1) + 1;
  remember("commitments", [...allNoted(), { table: id, commitment, afterThrows }].slice(-MOST_KEPT));
}

/** @param {string} id A table's. */
export function notedFor(id) {
  return allNoted().filter(({ table }) => table === id);
}

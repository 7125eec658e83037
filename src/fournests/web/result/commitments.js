/** What this browser keeps for the dice check: the commitments that it saw in play, and its own contributions. */

/** @import { Event, TableShown } from "../types.js" */

import { recall, remember } from "../shell/storage.js";
import { hashOf, toHex } from "./sha256.js";

const MOST_KEPT = 500;

/** @typedef {{ table: string, commitment: string, afterThrows: number, pledges?: string[] }} Noted */

function allNoted() {
  return recall("commitments", /** @type {Noted[]} */ ([]));
}

/**
 * @param {TableShown} table
 * @param {Event[]} events All of them.
 */
export function noteCommitment({ id, status, commitment, contributions }, events) {
  // In a lobby the dice are not settled yet.
  if (!commitment || status !== "playing") return;
  if (notedFor(id).some((each) => each.commitment === commitment)) return;
  const pledges = contributions.map(({ pledge }) => pledge);
  const afterThrows = (events.at(-1)?.throw ?? -1) + 1;
  remember("commitments", [...allNoted(), { table: id, commitment, afterThrows, pledges }].slice(-MOST_KEPT));
}

/**
 * @param {string} id A table's.
 * @param {{ commitment: string | null }[]} [segments] Its dice. An imported game's may have been seen elsewhere.
 */
export function notedFor(id, segments = []) {
  const commitments = segments.map(({ commitment }) => commitment);
  return allNoted().filter(({ table, commitment }) => table === id || commitments.includes(commitment));
}

/** @typedef {{ table: string, value: string }} Drawn */

function allDrawn() {
  return recall("contributions", /** @type {Drawn[]} */ ([]));
}

/** @param {string} id A table's. Gives this browser's contribution to its dice, if it has drawn one. */
export function ownContribution(id) {
  return allDrawn().find(({ table }) => table === id)?.value;
}

/** @param {string} id A table's. Gives the hash of this browser's contribution, which is drawn once. */
export function ownPledge(id) {
  const kept = ownContribution(id);
  const value = kept ?? toHex(crypto.getRandomValues(new Uint8Array(32)));
  if (!kept) remember("contributions", [...allDrawn(), { table: id, value }].slice(-MOST_KEPT));
  return hashOf(value);
}

/** How long things take, in milliseconds. */

import { motionIsReduced } from "../shell/appearance.js";
import { preferences } from "../shell/preferences.js";

/**
 * @typedef {object} Pace
 * @property {number} hop From one square to the next.
 * @property {number} tumble
 * @property {number} beat Between two things that the player did not do.
 * @property {number} read After a lost count, or when it is settled who starts.
 * @property {number} forced For which a forced move is shown before it plays itself.
 * @property {number} undo Left for an undo before the game goes on by itself.
 */

/** @type {Record<string, Pace>} */
export const PACES = {
  relaxed: { hop: 210, tumble: 800, beat: 800, read: 2000, forced: 1400, undo: 3000 },
  normal: { hop: 130, tumble: 520, beat: 420, read: 1100, forced: 800, undo: 1800 },
  quick: { hop: 65, tumble: 280, beat: 180, read: 500, forced: 400, undo: 1200 },
  instant: { hop: 0, tumble: 0, beat: 0, read: 0, forced: 0, undo: 800 },
};

/** Without motion the pauses remain, so that a computer's turn can still be followed. */
export function pace() {
  const chosen = PACES[preferences.pace] ?? PACES.normal;
  if (document.hidden) return { ...PACES.instant, undo: chosen.undo };
  return motionIsReduced() ? { ...chosen, hop: 0, tumble: 0, beat: chosen.beat * 1.5 } : chosen;
}

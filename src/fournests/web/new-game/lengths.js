/** How long a game takes, from the lengths that were measured between computers. */

import { server } from "../shell/server.js";
import { t } from "../shell/words.js";
import { holds } from "./draft.js";

export const SECONDS_A_DIE = 4;

/**
 * The measurement for these rules, with the nearest number of players that they allow.
 * @param {string} preset
 * @param {string[]} variants
 * @param {number} players
 */
export function lengthOf(preset, variants, players) {
  const { lengths, presets, variants: all } = server.setup;
  const added = (/** @type {string[]} */ names) =>
    Object.keys(all)
      .filter((name) => names.includes(name) && !holds(presets[preset], all[name]))
      .join();
  return lengths
    .filter((length) => length.preset === preset && added(length.variants) === added(variants))
    .sort((a, b) => Math.abs(a.players - players) - Math.abs(b.players - players) || b.players - a.players)
    .at(0);
}

/**
 * @param {string} preset
 * @param {number} throws
 */
export function minutesFor(preset, throws) {
  const dice = throws * Number(server.setup.presets[preset].dice);
  return Math.max(1, Math.round((dice * SECONDS_A_DIE) / 60));
}

/** @param {Parameters<typeof lengthOf>} game */
export function lengthInBrief(...game) {
  const length = lengthOf(...game);
  return length
    ? t("length.brief", { throws: length.rolls, minutes: minutesFor(length.preset, length.rolls) })
    : "";
}

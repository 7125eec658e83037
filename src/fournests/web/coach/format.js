/** Chances as people read them. */

import { numeral, t } from "../shell/words.js";

/** Only what is certain is rounded to 0 or 100.
 * @type {(chance: number, decimals?: number) => string} */
export function percent(chance, decimals = 0) {
  const least = chance > 0 && chance < 1 ? 10 ** -decimals : 0;
  return `${numeral(Math.min(Math.max(100 * chance, least), 100 - least), decimals)}%`;
}

/** A change of chance in percentage points, with its sign.
 * @type {(share: number, decimals?: number) => string} */
export function signed(share, decimals = 0) {
  const size = numeral(Math.abs(100 * share), decimals);
  return /[1-9]/.test(size) ? (share > 0 ? "+" : "−") + size : size;
}

/** @type {(play: import("../types.js").PlayShown, decimals?: number) => string} */
export const toWin = ({ chance, is_for_a_place }, decimals) =>
  t(is_for_a_place ? "study.to_be_next" : "study.to_win", { chance: percent(chance, decimals) });

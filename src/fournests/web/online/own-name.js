/** The name that this browser's player last gave at an online table. */

import { recall, remember } from "../shell/storage.js";

export function ownName() {
  return recall("name", "");
}

/** @param {string} name */
export function rememberOwnName(name) {
  remember("name", name);
}

/** How this browser's player likes the game. */

import { recall, remember } from "./storage.js";

const USUAL = {
  language: "auto",
  theme: "auto",
  pace: "normal",
  reduceMotion: false,
  sound: true,
  numbers: true,
  autoThrow: false,
  autoMove: true,
  moveList: false,
  easy: false,
  speak: true,
  /** The id of a table that has the easy view whatever `easy` says. */
  childrensGame: "",
  waitForEndTurn: false,
  lessons: true,
  shortcuts: true,
  danger: false,
  tutor: false,
  reactions: true,
};

/** @typedef {typeof USUAL} Preferences */

/** @type {Preferences} */
export const preferences = { ...USUAL, ...recall("preferences", {}) };

const changes = new EventTarget();

/** @param {Partial<Preferences>} changed */
export function prefer(changed) {
  Object.assign(preferences, changed);
  remember("preferences", { ...recall("preferences", {}), ...changed });
  changes.dispatchEvent(new Event("change"));
}

/**
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function onPreferences(listener, signal) {
  changes.addEventListener("change", listener, { signal });
}

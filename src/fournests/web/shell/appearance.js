/** Theme, size, motion and sound, from the preferences and the system. */

import { setMuted } from "../board/sounds.js";
import { onPreferences, preferences } from "./preferences.js";

const darkScheme = () => matchMedia("(prefers-color-scheme: dark)");
const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)");

export function motionIsReduced() {
  return preferences.reduceMotion || reducedMotion().matches;
}

/** Large text, no numbers and no coach. */
export function isEasy() {
  return preferences.easy || location.hash === `#/game/${preferences.childrensGame}`;
}

export function followPreferences() {
  apply();
  addEventListener("hashchange", apply);
  onPreferences(apply);
  darkScheme().addEventListener("change", apply);
  reducedMotion().addEventListener("change", apply);
}

function apply() {
  const dark = preferences.theme === "auto" ? darkScheme().matches : preferences.theme === "dark";
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  document.documentElement.dataset.motion = motionIsReduced() ? "reduced" : "full";
  document.documentElement.classList.toggle("easy", isEasy());
  setMuted(!preferences.sound);
}

/** Theme, motion and sound, from the preferences and the system. */

import { setMuted } from "../board/sounds.js";
import { onPreferences, preferences } from "./preferences.js";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const systemIsStill = matchMedia("(prefers-reduced-motion: reduce)");

export function motionIsReduced() {
  return preferences.reduceMotion || systemIsStill.matches;
}

export function followPreferences() {
  apply();
  onPreferences(apply);
  systemIsDark.addEventListener("change", apply);
  systemIsStill.addEventListener("change", apply);
}

function apply() {
  const dark = preferences.theme === "auto" ? systemIsDark.matches : preferences.theme === "dark";
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  document.documentElement.dataset.motion = motionIsReduced() ? "reduced" : "full";
  setMuted(!preferences.sound);
}

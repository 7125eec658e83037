/** The lessons that this browser has had, each as `topic=value`, and its first few throws and steps. */

import { isEasy } from "../shell/appearance.js";
import { preferences } from "../shell/preferences.js";
import { recall, remember } from "../shell/storage.js";

export function seenLessons() {
  return recall("taught", /** @type {string[]} */ ([]));
}

/** @param {string} lesson */
export function markLessonSeen(lesson) {
  remember("taught", [...seenLessons(), lesson]);
}

export function forgetLessons() {
  remember("taught", []);
}

const TIMES_GUIDED = 3;

/** @param {string} action Its type. */
const timesGuided = (action) => seenLessons().filter((each) => each === action).length;

/** @param {string} action Whether a hand should show where to tap for it. */
export function needsGuiding(action) {
  return preferences.lessons && (isEasy() || timesGuided(action) < TIMES_GUIDED);
}

/** @param {string} action */
export function noteGuided(action) {
  if (preferences.lessons && timesGuided(action) < TIMES_GUIDED) markLessonSeen(action);
}

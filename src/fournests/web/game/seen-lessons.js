/** The lessons that this browser has had, each as `topic=value`. */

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

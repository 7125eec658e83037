/** Whose progress is shown, and which of their puzzles this browser has seen solved. */

/** @import { Learner, Puzzle } from "../../types.js" */

import { get } from "../../shell/api.js";
import { recall, remember } from "../../shell/storage.js";
import { t } from "../../shell/words.js";
import { poll } from "../polling.js";

const SOLVED_KEPT = 2000;

/** @type {(place: HTMLElement, signal: AbortSignal, onResult: (learners: Learner[]) => void) => unknown} */
export const loadLearners = (place, signal, onResult) =>
  poll(place, t("study.progress.working"), () => get("/api/coach/progress"), signal, onResult);

/** @type {(learners: Learner[]) => Learner | undefined} */
export const chosenLearner = (learners) =>
  learners.find(({ name }) => name === recall("learner", { name: null }).name) ?? learners[0];

/** @type {(name: string) => void} */
export const chooseLearner = (name) => remember("learner", { name });

const solved = () => recall("solved", /** @type {string[]} */ ([]));

/** @type {(puzzle: Puzzle) => string} */
const keyOf = ({ table, roll }) => `${table} ${roll}`;

/** @type {(puzzles: Puzzle[]) => Puzzle[]} */
export function unsolved(puzzles) {
  const known = new Set(solved());
  return puzzles.filter((puzzle) => !known.has(keyOf(puzzle)));
}

/** @type {(puzzle: Puzzle) => void} */
export const markSolved = (puzzle) =>
  remember("solved", [...new Set([...solved(), keyOf(puzzle)])].slice(-SOLVED_KEPT));

/** Whose progress is shown, and which of their puzzles this browser has seen solved or missed. */

/** @import { Learner, Puzzle } from "../../types.js" */

import { get } from "../../shell/api.js";
import { recall, remember, unsent } from "../../shell/storage.js";
import { t } from "../../shell/words.js";
import { poll } from "../polling.js";

const MOST_KEPT = 2000;

/** @type {(place: HTMLElement, signal: AbortSignal, onResult: (learners: Learner[]) => void) => unknown} */
export const loadLearners = (place, signal, onResult) =>
  poll(place, t("study.progress.working"), () => get("/api/coach/progress"), signal, onResult);

/** @type {(learners: Learner[]) => Learner | undefined} */
export const chosenLearner = (learners) =>
  learners.find(({ name }) => name === recall("learner", { name: null }).name) ?? learners[0];

/** @type {(name: string) => void} */
export const chooseLearner = (name) => remember("learner", { name });

/** It outlasts exporting and importing the game, as the table's id does not.
 * @type {(puzzle: Puzzle) => string} */
const keyOf = ({ position, dice }) => `${position} ${dice}`;

/** @typedef {"solved" | "missed"} Outcome */

/** Earlier releases knew a puzzle by its table and roll.
 * @type {(outcome: Outcome) => (puzzle: Puzzle) => boolean} */
function was(outcome) {
  const known = new Set(recall(outcome, /** @type {string[]} */ ([])));
  return (puzzle) => known.has(keyOf(puzzle)) || known.has(`${puzzle.table} ${puzzle.roll}`);
}

/** @type {(puzzles: Puzzle[]) => Puzzle[]} */
export function unsolved(puzzles) {
  const isSolved = was("solved");
  return puzzles.filter((puzzle) => !isSolved(puzzle));
}

/** @type {(puzzles: Puzzle[]) => Puzzle[]} */
export function solvedAtFirstTry(puzzles) {
  const isMissed = was("missed");
  return puzzles.filter(was("solved")).filter((puzzle) => !isMissed(puzzle));
}

/** One that was missed in this tab comes back, since its answer may be fresh in mind.
 * @type {(puzzle: Puzzle, isRight: boolean) => void} */
export function noteAnswer(puzzle, isRight) {
  if (was("solved")(puzzle)) return;
  const [key, lately] = [keyOf(puzzle), unsent.recall("missed", /** @type {string[]} */ ([]))];
  if (lately.includes(key)) return;
  if (!isRight) unsent.remember("missed", [...lately, key]);
  const outcome = isRight ? "solved" : "missed";
  remember(outcome, [...new Set([...recall(outcome, []), key])].slice(-MOST_KEPT));
}

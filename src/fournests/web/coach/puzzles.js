/** Puzzles: the rolls that you played badly, to be played again until you find the best. */

/** @import { Route } from "../shell/router.js" */
/** @import { Puzzle } from "./types.js" */

import { linkButton } from "../shell/buttons.js";
import { fill, h } from "../shell/dom.js";
import { showError } from "../shell/notices.js";
import { t } from "../shell/words.js";
import { loadStudyStyles } from "./frame.js";
import { chosenLearner, loadLearners, unsolved } from "./learners.js";
import { startPuzzle } from "./puzzle.js";

/** @type {Route} */
export async function puzzlesScreen({ signal }) {
  await loadStudyStyles();
  const title = t("study.puzzles.title");
  const content = h("div", { class: "study-cards" });
  const page = h("div", { class: "page" }, h("h1", {}, title), content);
  const element = h("div", {}, page);
  let visit = new AbortController();
  signal.addEventListener("abort", () => visit.abort());

  /** @type {(puzzles: Puzzle[], at: number) => Promise<void>} */
  async function show(puzzles, at) {
    const next = new AbortController();
    const place = t("study.puzzles.place", { at: at + 1, total: puzzles.length });
    const onNext = () => show(puzzles, at + 1).catch(showError);
    const puzzle = puzzles[at] && (await startPuzzle(puzzles[at], place, onNext, next.signal));
    visit.abort();
    visit = next;
    if (signal.aborted) return next.abort();
    fill(element, puzzle ? puzzle.element : page);
    if (puzzle) return puzzle.start();
    const words = h("p", { tabindex: -1 }, t(puzzles.length ? "study.puzzles.done" : "study.puzzles.none"));
    fill(
      content,
      words,
      h("div", {}, linkButton(t("study.progress.title"), "#/progress", { kind: "primary" })),
    );
    words.focus();
  }

  const start = () =>
    loadLearners(content, signal, (learners) => {
      const all = chosenLearner(learners)?.puzzles ?? [];
      const fresh = unsolved(all);
      show(fresh.length ? fresh : all, 0).catch(showError);
    });
  return { title, element, start };
}

/** Puzzles: the rolls that you played badly, to be played again until you find the best. */

/** @import { Route } from "../../shell/router.js" */
/** @import { AttemptShown, Choice, Move, Puzzle } from "../../types.js" */

import { pawnIcon } from "../../board/render/pawn.js";
import { playSound } from "../../board/sounds.js";
import { CHOICE_KEYS, ChoiceList } from "../../game/choices.js";
import { send } from "../../shell/api.js";
import { button, linkButton } from "../../shell/buttons.js";
import { fill, h, unseen } from "../../shell/dom.js";
import { announce, oneAtATime, showError } from "../../shell/notices.js";
import { noteAddress } from "../../shell/router.js";
import { say, t } from "../../shell/words.js";
import { BoardPanel } from "../../table/board-panel.js";
import { openPosition, openRules } from "../../table/dialogs.js";
import { bindKeys } from "../../table/keys.js";
import { nameOf, seatAt } from "../../table/names.js";
import { narrate } from "../../table/narration.js";
import { loadStudyStyles, studyLayout } from "../layout.js";
import { drawCoaching } from "../overlay.js";
import { bothDrawn, sideBySide } from "../plays.js";
import { chosenLearner, loadLearners, noteAnswer, unsolved } from "./learners.js";

/** @type {Route} */
export async function puzzlesScreen({ id, rest, signal }) {
  await loadStudyStyles();
  const title = t("study.puzzles.title");
  const content = h("div", { class: "study-cards" });
  const page = h("div", { class: "page" }, h("h1", {}, title), content);
  const element = h("div", {}, page);
  let current = new AbortController();
  signal.addEventListener("abort", () => current.abort());

  /** @type {(puzzles: Puzzle[], at: number) => Promise<void>} */
  async function show(puzzles, at) {
    const next = new AbortController();
    const place = t("study.puzzles.place", { at: at + 1, total: puzzles.length });
    const onNext = () => show(puzzles, at + 1).catch(showError);
    const onAnswer = (/** @type {boolean} */ isRight) => noteAnswer(puzzles[at], isRight);
    const origin = `#/review/${puzzles[at]?.table}/${puzzles[at]?.roll + 1}`;
    const setting = { title, place, origin, onNext, onAnswer };
    const puzzle = puzzles[at] && (await startPuzzle(puzzles[at], setting, next.signal));
    current.abort();
    current = next;
    if (signal.aborted) return next.abort();
    noteAddress(puzzle ? `puzzles/${puzzles[at].table}/${puzzles[at].roll}` : "puzzles");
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
      const named = all.find(({ table, roll }) => table === id && String(roll) === rest[0]);
      const puzzles = all.filter((each) => !fresh.length || fresh.includes(each) || each === named);
      show(puzzles, named ? puzzles.indexOf(named) : 0).catch(showError);
    });
  return { title, element, start };
}

/**
 * @param {{ position: string, dice: number[] }} puzzle
 * @param {object} setting
 * @param {string} setting.title
 * @param {string} setting.place Among the others.
 * @param {string} [setting.origin] The address of the game that it is from.
 * @param {() => void} setting.onNext
 * @param {(isRight: boolean) => unknown} setting.onAnswer
 * @param {AbortSignal} signal
 */
export async function startPuzzle(puzzle, { title, place, origin, onNext, onAnswer }, signal) {
  /** @type {(steps: Move[]) => Promise<AttemptShown>} */
  const ask = (steps) =>
    send("POST", "/api/coach/puzzle", { position: puzzle.position, dice: puzzle.dice, steps });
  const first = await ask([]);
  const [thrown] = first.table.events;
  const seat = seatAt(first.table, thrown.seat);
  /** @type {Move[]} */
  let steps = [];
  let attempt = first;

  const tryStep = oneAtATime(async (/** @type {Move[]} */ wanted) => {
    const next = await ask(wanted);
    const event = next.table.events.filter(({ move }) => move).at(-1);
    boardPanel.board.offer([]);
    if (event && wanted.length > steps.length) {
      await boardPanel.play(event, undefined);
      announce(narrate(next.table, event));
    }
    [steps, attempt] = [wanted, next];
    show();
  });
  const pick = (/** @type {Choice} */ { action }) => tryStep([...steps, action]);
  const onChoose = (/** @type {Choice[]} */ choices) =>
    choices.length === 1 ? pick(choices[0]) : list.show(choices, true, true);
  const seats = first.table.seats.map((each) => ({ ...each, mine: each === seat }));
  const boardPanel = new BoardPanel({ ...first.table, seats }, { onChoose }, signal);
  const list = new ChoiceList(pick, (choice) => boardPanel.board.preview(choice));
  const feedback = h("div", { class: "study-cards", tabindex: -1 });
  const actions = h("div", { class: "row even" });

  function show() {
    const { table, answer } = attempt;
    boardPanel.show(table.events);
    boardPanel.board.offer(table.choices);
    drawCoaching(boardPanel, []);
    list.show(table.choices, true);
    const next = button(t(answer ? "study.puzzles.next" : "study.puzzles.skip"), onNext, {
      kind: answer?.is_right ? "primary" : "",
    });
    if (!answer) {
      const undo =
        steps.length > 0 && button(t("game.undo"), () => tryStep(steps.slice(0, -1)), { icon: "undo" });
      fill(feedback);
      fill(actions, undo, next);
      list.buttons[0]?.focus({ preventScroll: true });
      return;
    }
    const game = origin && linkButton(t("study.puzzles.game"), origin);
    const again = button(t("shell.retry"), () => tryStep([]), { kind: "primary" });
    const reveal = button(t("study.puzzles.answer"), () => {
      boardPanel.show([thrown]);
      drawCoaching(boardPanel, bothDrawn(answer.played, answer.best));
      fill(feedback, sideBySide(answer.played, answer.best));
      fill(actions, again, game, next);
      feedback.focus({ preventScroll: true });
    });
    onAnswer(answer.is_right);
    playSound(answer.is_right ? "home" : "refused");
    const words = answer.is_right ? say(answer.text) : t("study.puzzles.wrong");
    fill(feedback, h("p", { class: answer.is_right ? "turning" : "reason" }, words));
    fill(actions, answer.is_right ? [next, game] : [again, reveal, next]);
    feedback.focus({ preventScroll: true });
  }

  const task = t("study.puzzles.task", { name: nameOf(seat) });
  const heading = h("h2", {}, pawnIcon(seat.colour), " ", task, " ", h("small", {}, place));
  const head = h(
    "div",
    { class: "current-head" },
    heading,
    unseen(narrate(first.table, thrown)),
    boardPanel.diceElement,
  );
  const card = h(
    "div",
    { class: `card current puzzle paint-${seat.colour}` },
    head,
    list.element,
    feedback,
    actions,
  );
  const lookUp = [
    button(t("position.title"), () => openPosition(attempt.table, attempt.table.events.at(-1))),
    button(t("rules.title"), () => openRules(first.table.rules)),
  ];
  const side = h("div", { class: "study-cards" }, card, h("div", { class: "row even" }, lookUp));
  function start() {
    announce(`${place}. ${narrate(first.table, thrown)} ${task}.`);
    const digits = CHOICE_KEYS.map((key, index) => [key, () => list.buttons[index]?.click()]);
    bindKeys(Object.fromEntries(digits), signal);
    show();
  }
  return { element: studyLayout(title, [boardPanel.boardElement], [side]), start };
}

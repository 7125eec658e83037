/** Learn to win: a few ideas, each with a picture and three positions to try. */

/** @import { Route } from "../../shell/router.js" */
/** @import { AttemptShown, Move } from "../../types.js" */

import { send } from "../../shell/api.js";
import { linkButton } from "../../shell/buttons.js";
import { h } from "../../shell/dom.js";
import { go } from "../../shell/router.js";
import { recall, remember } from "../../shell/storage.js";
import { t } from "../../shell/words.js";
import { BoardPanel } from "../../table/board-panel.js";
import { loadStudyStyles, studyLayout } from "../layout.js";
import { drawCoaching } from "../overlay.js";
import { bothDrawn, sideBySide } from "../plays.js";
import { startPuzzle } from "../practice/puzzles.js";

/** @typedef {{ position: string, dice: number[], steps: Move[] }} Example With a play that goes against the idea. */

/** By the kind of mistake that each idea prevents. The first example is its picture.
 * @type {() => Promise<Record<string, Example[]>>} */
const loadIdeas = async () => (await fetch(new URL("ideas.json", import.meta.url))).json();

const solved = () => recall("ideas", /** @type {string[]} */ ([]));

/** @type {Route} */
export async function learnScreen({ id, rest, signal }) {
  const [ideas] = await Promise.all([loadIdeas(), loadStudyStyles()]);
  if (!Object.hasOwn(ideas, id)) return ideaList(ideas);
  const [picture, ...tries] = ideas[id];
  const at = Number(rest[0]);
  if (!tries[at - 1]) return explanation(id, picture, signal);

  const title = t(`learn.${id}.title`);
  const place = `${title}. ${t("study.puzzles.place", { at, total: tries.length })}`;
  const onNext = () => go(tries[at] ? `learn/${id}/${at + 1}` : "learn");
  const onAnswer = (/** @type {boolean} */ isRight) =>
    isRight && remember("ideas", [...new Set([...solved(), `${id} ${at}`])]);
  return { title, ...(await startPuzzle(tries[at - 1], { title, place, onNext, onAnswer }, signal)) };
}

/** @param {Record<string, Example[]>} ideas */
function ideaList(ideas) {
  const title = t("learn.title");
  const cards = Object.entries(ideas).map(([kind, examples]) => {
    const tally = {
      solved: solved().filter((each) => each.startsWith(`${kind} `)).length,
      total: examples.length - 1,
    };
    const words = [h("b", {}, t(`learn.${kind}.title`)), h("small", {}, t("learn.tally", tally))];
    return h("li", {}, h("a", { class: "button idea", href: `#/learn/${kind}` }, words));
  });
  const content = [h("h1", {}, title), h("p", {}, t("learn.about")), h("ol", { class: "ideas" }, cards)];
  return { title, element: h("div", { class: "page" }, content) };
}

/** @type {(kind: string, example: Example, signal: AbortSignal) => ReturnType<Route>} */
async function explanation(kind, example, signal) {
  /** @type {AttemptShown} */
  const { table, answer } = await send("POST", "/api/coach/puzzle", example);
  const title = t(`learn.${kind}.title`);
  const seats = table.seats.map((each) => ({ ...each, mine: each.seat === table.events[0].seat }));
  const boardPanel = new BoardPanel({ ...table, seats }, { onChoose() {} }, signal);
  const actions = [
    linkButton(t("learn.try"), `#/learn/${kind}/1`, { kind: "primary" }),
    linkButton(t("learn.all"), "#/learn"),
  ];
  const card = h(
    "div",
    { class: `card current paint-${seats.find(({ mine }) => mine)?.colour}` },
    h("div", { class: "current-head" }, h("h2", {}, title), boardPanel.diceElement),
    h("p", {}, t(`learn.${kind}`)),
    h("div", { class: "row even" }, actions),
    answer && sideBySide(answer.played, answer.best, t("learn.tempting")),
  );
  function start() {
    boardPanel.show(table.events.slice(0, 1));
    if (answer) drawCoaching(boardPanel, bothDrawn(answer.played, answer.best));
  }
  return { title, element: studyLayout(title, [boardPanel.boardElement], [card]), start };
}

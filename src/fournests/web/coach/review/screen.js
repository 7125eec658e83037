/** The review of a game: the board and the graph, one roll at a time. */

/** @import { Route } from "../../shell/router.js" */
/** @import { ReviewShown, TableShown } from "../../types.js" */

import { get, tablePath } from "../../shell/api.js";
import { iconButton } from "../../shell/buttons.js";
import { fill, h, setUsable } from "../../shell/dom.js";
import { announce } from "../../shell/notices.js";
import { noteAddress } from "../../shell/router.js";
import { t } from "../../shell/words.js";
import { BoardPanel } from "../../table/board-panel.js";
import { boardHeader } from "../../table/frame.js";
import { completed, fetchBeginning } from "../../table/history.js";
import { bindKeys } from "../../table/keys.js";
import { rollsOf } from "../../table/move-list.js";
import { playersOf } from "../../table/names.js";
import { describePosition } from "../../table/narration.js";
import { createGraph } from "../graph.js";
import { loadStudyStyles, studyLayout } from "../layout.js";
import { drawCoaching } from "../overlay.js";
import { bothDrawn } from "../plays.js";
import { poll } from "../polling.js";
import { endCard, rollCard } from "./roll.js";
import { keyMoments, luckAndSkill, sharing } from "./summary.js";

/** @type {Route} */
export async function reviewScreen({ id, rest, signal }) {
  const [{ table, first }] = await Promise.all([fetchBeginning(id), loadStudyStyles()]);
  const boardPanel = new BoardPanel(table, {}, signal);
  const title = t("study.review.title", { players: playersOf(table) });
  const [under, side] = [h("div", { class: "study-under" }), h("div", { class: "study-cards" })];
  function start() {
    boardPanel.show(table.events);
    let whole = table;
    // The server works on the review while the history comes.
    const ask = async () => {
      const history = whole.since ? completed(table, first, signal) : whole;
      const [progress, fetched] = await Promise.all([get(`${tablePath(id)}/review`), history]);
      whole = fetched;
      return progress;
    };
    poll(under, t("study.review.working"), ask, signal, (/** @type {ReviewShown} */ review) => {
      const shown = createReview(whole, review, boardPanel, signal);
      fill(under, shown.controls);
      fill(side, shown.cards);
      const asked = Number(rest[0]);
      shown.goTo(Number.isInteger(asked) ? asked - 1 : Infinity);
    });
  }
  const element = studyLayout(title, [boardPanel.boardElement, under], [side]);
  element.classList.add("reviewing");
  return { title, element, ...boardHeader(boardPanel, table), start };
}

/**
 * @param {TableShown} table
 * @param {ReviewShown} review
 * @param {BoardPanel} boardPanel
 * @param {AbortSignal} signal
 */
function createReview(table, review, boardPanel, signal) {
  const rolls = rollsOf(table.events).filter(([thrown]) => thrown.type === "throw");
  // An online game may have gone on since the table was fetched.
  const reviewed = { ...review, rolls: review.rolls.slice(0, rolls.length) };
  const end = reviewed.rolls.length;
  let at = end;
  const lastEvent = () => rolls[at]?.[0] ?? table.events.at(-1);

  const graph = createGraph(table.seats, reviewed, goTo);
  const moments = keyMoments(table, reviewed, rolls, (index) => {
    goTo(index);
    // Beside the cards the board stays put, and is in sight already.
    const isBeside =
      boardPanel.boardElement.getBoundingClientRect().right <= current.getBoundingClientRect().left;
    (isBeside ? current : boardPanel.boardElement).scrollIntoView();
    current.focus({ preventScroll: true });
  });
  const current = h("section", { class: "card current", tabindex: -1, "aria-label": t("study.review.roll") });
  const earlier = () => moments.rolls().filter((index) => index < at);
  const later = () => moments.rolls().filter((index) => index > at);
  const buttons = [
    iconButton("first", t("study.review.earlier"), () => goTo(earlier().at(-1) ?? 0)),
    iconButton("back", t("study.review.back"), () => goTo(at - 1)),
    iconButton("next", t("study.review.next"), () => goTo(at + 1)),
    iconButton("last", t("study.review.later"), () => goTo(later()[0] ?? end)),
  ];

  /** @param {number} wanted */
  function goTo(wanted) {
    at = Math.max(0, Math.min(wanted, end));
    const [roll, events] = [reviewed.rolls[at], rolls[at]];
    const event = lastEvent();
    boardPanel.show(event ? [{ ...event, move: null }] : []);
    const trips = roll ? events.flatMap(({ move }) => move ?? []) : [];
    const { played, better } = roll?.mistake ?? {};
    drawCoaching(boardPanel, played && better ? bothDrawn(played, better) : [{ trips, kind: "played" }]);
    const title = roll ? t("study.review.place", { at: at + 1, total: end }) : t("study.review.end");
    const card = roll
      ? rollCard(table, roll, events, at, title, boardPanel.diceElement)
      : endCard(table, reviewed);
    fill(current, card.parts);
    graph.show(at, title);
    moments.mark(at);
    for (const [index, each] of buttons.entries()) setUsable(each, index < 2 ? at > 0 : at < end);
    noteAddress(`review/${table.id}${roll ? `/${at + 1}` : ""}`);
    announce(card.spoken);
  }

  const [previousMoment, back, next, nextMoment] = buttons.map((each) => () => each.click());
  const readPosition = () => announce(describePosition(table, lastEvent()).join(" "));
  const ends = { Home: () => goTo(0), End: () => goTo(end) };
  bindKeys(
    { ArrowLeft: back, ArrowRight: next, b: previousMoment, n: nextMoment, p: readPosition, ...ends },
    signal,
  );
  return {
    goTo,
    controls: [graph.element, h("div", { class: "transport" }, buttons)],
    cards: [
      current,
      luckAndSkill(table, review),
      h("div", { class: "study-cards lists" }, moments.cards, sharing(table, signal)),
    ],
  };
}

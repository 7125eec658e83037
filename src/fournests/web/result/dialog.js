/** The end of a game: who won, how near the others came, and whether the dice were honest. */

/** @import { Feed } from "../game/feed.js" */
/** @import { Event, Summary, TableShown } from "../types.js" */

import { boardOf } from "../board/boards.js";
import { confetti } from "../board/render/effects.js";
import { pawnArt } from "../board/render/pawn.js";
import { at, picture, polygon, star } from "../board/svg.js";
import { rematch } from "../game/start.js";
import { get } from "../shell/api.js";
import { isEasy, motionIsReduced } from "../shell/appearance.js";
import { button, linkButton } from "../shell/buttons.js";
import { openDialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { oneAtATime } from "../shell/notices.js";
import { server } from "../shell/server.js";
import { sentence, t } from "../shell/words.js";
import { exportButton } from "../table/dialogs.js";
import { headlineOf, isPlayer, seatAt } from "../table/names.js";
import { notedFor, ownContribution } from "./commitments.js";
import { checkDice } from "./dice-check.js";
import { playerFigures } from "./figures.js";
import { highlightsOf } from "./highlights.js";
import { scoreLine, standings } from "./standings.js";

const VERDICTS = /** @type {const} */ (["differ", "unchecked", "match"]);
const VERDICT_ICONS = /** @type {const} */ ({ match: "tick", unchecked: "info", differ: "close" });

/** @param {Feed} feed */
export function openResult(feed) {
  const { table, events } = feed;
  const { summary } = table;
  if (!summary) return;
  const closed = new AbortController();
  const retract = () => {
    dialog.close();
    return feed.act({ type: "retract" });
  };
  const actions = [
    !isEasy() && linkButton(t("study.luck_and_skill"), `#/review/${table.id}`, { icon: "chart" }),
    !isEasy() && linkButton(t("games.replay"), `#/replay/${table.id}`, { icon: "play" }),
    !isEasy() && exportButton(table.id),
    table.can_retract && table.is_host && button(t("result.retract"), oneAtATime(retract), { icon: "undo" }),
  ];
  const endless = events.at(-1)?.sentences?.find(({ key }) => key === "result.endless");
  const highlights = highlightsOf(table, events).map((words) => h("li", {}, words));
  const score = h("div", { class: "contents" });
  // It adds to the ending, which stands without it.
  get("/api/tables").then(
    (games) => fill(score, scoreLine(table, games)),
    () => {},
  );
  const content = [
    celebration(table),
    endless && h("p", {}, sentence(endless)),
    standings(table),
    rematchButton(feed, closed.signal),
    score,
    !isEasy() &&
      highlights.length > 0 &&
      h("ul", { class: "highlights", "aria-label": t("result.highlights") }, highlights),
    diceCheck(table, summary, events),
    h("div", { class: "row" }, actions),
  ];
  const dialog = openDialog(headlineOf(table), content, "result");
  dialog.addEventListener("close", () => closed.abort());
}

/** @param {TableShown} table */
function celebration(table) {
  if (!table.winner) return null;
  const board = boardOf(table.rules);
  const pawns = table.winner.map((seat, index, { length }) =>
    at([90 * index - 45 * (length - 1), 14], pawnArt(board.colours[seat]), { scale: 3.4 }),
  );
  const stars = [-2, -1, 0, 1, 2].map((place) =>
    at([42 * place, 9 * place ** 2 - 44], polygon("effect-star", star(17 - 2 * Math.abs(place)))),
  );
  const flakes = motionIsReduced() ? [] : [confetti({ board, edge: 200 }, table.winner)];
  return picture("celebration", "-200 -64 400 122", ...stars, ...pawns, ...flakes);
}

/**
 * @param {Feed} feed
 * @param {AbortSignal} signal
 */
function rematchButton(feed, signal) {
  const element = button(
    "",
    oneAtATime(() => rematch(feed)),
    { kind: "primary large" },
  );
  const draw = () => {
    const { table } = feed;
    fill(element, icon("play"), t(table.rematch ? "online.to_rematch" : "result.rematch"));
    element.hidden = table.online
      ? !table.rematch && !isPlayer(table) && !table.is_host
      : !server.session.may_create;
  };
  draw();
  feed.on("table", draw, signal);
  return element;
}

/**
 * @param {TableShown} table
 * @param {Summary} summary
 */
function throws(table, { players }) {
  const tallest = Math.max(...players.flatMap(({ faces }) => faces.map(({ actual }) => actual)));
  if (!tallest) return [];
  const cards = players
    .filter((each) => each.throws)
    .map((figures) => playerFigures(seatAt(table, figures.seat), figures, tallest, table.rules.switches));
  return [
    h("h3", {}, t("result.throws")),
    h("p", { class: "quiet" }, t("result.throws.about")),
    h("div", { class: "all-figures" }, cards),
  ];
}

/**
 * @param {TableShown} table
 * @param {Summary} summary
 * @param {Event[]} events
 */
function diceCheck(table, summary, events) {
  const { segments } = summary;
  const noted = notedFor(table.id, segments);
  // An imported game's dice may have been drawn at another table.
  const ownIn = (/** @type {string} */ drawnAt = table.id) => ownContribution(drawnAt);
  const found = checkDice(segments, events, noted, ownIn);
  const worst = VERDICTS.find((each) => found.some(({ verdict }) => verdict === each)) ?? "unchecked";
  const findings = found.map(({ verdict, text }) =>
    h(
      "p",
      { class: `finding ${verdict}` },
      icon(VERDICT_ICONS[verdict]),
      h("span", {}, h("b", {}, t(`check.verdict.${verdict}`)), " ", text),
    ),
  );
  const hashes = segments.flatMap(({ commitment, secret }) => [
    commitment && [h("dt", {}, t("check.commitment")), h("dd", {}, h("code", {}, commitment))],
    secret && [h("dt", {}, t("check.secret")), h("dd", {}, h("code", {}, secret))],
  ]);
  const how = h(
    "details",
    {},
    h("summary", {}, t("check.how")),
    h("p", {}, t("check.how.about")),
    table.online && h("p", {}, t("commitment.online")),
    h("dl", {}, ...hashes),
  );
  // An imported game that was never played here had its dice thrown elsewhere.
  const isOwnThrower = server.session.offline && noted.length > 0;
  const here = isOwnThrower && h("p", { class: "quiet" }, t("commitment.this_device"));
  const line = h(
    "summary",
    { class: `finding ${worst}` },
    icon(VERDICT_ICONS[worst]),
    t(`check.line.${worst}`),
  );
  const figures = h("div", {}, findings, here, how, throws(table, summary));
  return h("details", { class: "dice-check", open: worst === "differ" }, line, figures);
}

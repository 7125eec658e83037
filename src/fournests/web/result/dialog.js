/** The end of a game: who won, how the dice fell, and whether they were honest. */

/** @import { Feed } from "../game/feed.js" */
/** @import { Event, Summary, TableShown } from "../types.js" */

import { pawnIcon } from "../board/render/pawn.js";
import { rematch } from "../game/start.js";
import { button, linkButton } from "../shell/buttons.js";
import { openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { oneAtATime } from "../shell/notices.js";
import { server } from "../shell/server.js";
import { listed, sentence, t } from "../shell/words.js";
import { exportButton } from "../table/dialogs.js";
import { headlineOf, isPlayer, nameOf, seatAt } from "../table/names.js";
import { notedFor, ownContribution } from "./commitments.js";
import { checkDice } from "./dice-check.js";
import { playerFigures } from "./figures.js";

const VERDICT_ICONS = /** @type {const} */ ({ match: "shield", unchecked: "info", differ: "close" });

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
    rematchButton(feed, closed.signal),
    linkButton(t("study.luck_and_skill"), `#/review/${table.id}`, { icon: "chart" }),
    linkButton(t("games.replay"), `#/replay/${table.id}`, { icon: "play" }),
    exportButton(table.id),
    table.can_retract && table.is_host && button(t("result.retract"), oneAtATime(retract), { icon: "undo" }),
  ];
  const endless = events.at(-1)?.sentences?.find(({ key }) => key === "result.endless");
  const content = [
    endless && h("p", {}, sentence(endless)),
    places(table),
    h("div", { class: "row" }, actions),
    ...diceCheck(table, summary, events),
    ...throws(table, summary),
  ];
  const dialog = openDialog(headlineOf(table), content, "wide result");
  dialog.addEventListener("close", () => closed.abort());
  const heading = dialog.querySelector("h2");
  heading?.prepend(...(table.winner ?? []).map((seat) => pawnIcon(seatAt(table, seat).colour)));
}

/** @param {TableShown} table Where the game went on after its winner: the order in which they came home. */
function places(table) {
  if (!table.rules.switches.play_on || !table.places.length) return null;
  const rows = table.places.map((side, index) => {
    const seats = side.map((seat) => seatAt(table, seat));
    const pawns = seats.map(({ colour }) => pawnIcon(colour));
    return h("li", {}, h("b", {}, t(`result.place.${index + 1}`)), " ", pawns, listed(seats.map(nameOf)));
  });
  return h("ol", { class: "finishers", "aria-label": t("result.places") }, rows);
}

/**
 * @param {Feed} feed
 * @param {AbortSignal} signal
 */
function rematchButton(feed, signal) {
  const element = button(
    "",
    oneAtATime(() => rematch(feed)),
    { kind: "primary" },
  );
  const draw = () => {
    const { table } = feed;
    element.textContent = t(table.rematch ? "online.to_rematch" : "result.rematch");
    element.hidden = table.online ? !table.rematch && !isPlayer(table) : !server.session.may_create;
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
function diceCheck(table, { segments }, events) {
  const noted = notedFor(table.id, segments);
  // An imported game's dice may have been drawn at another table.
  const ownIn = (/** @type {string} */ drawnAt = table.id) => ownContribution(drawnAt);
  const findings = checkDice(segments, events, noted, ownIn).map(({ verdict, text }) =>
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
  return [h("h3", {}, t("check.title")), ...findings, here, how];
}

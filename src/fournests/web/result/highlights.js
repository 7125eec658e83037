/** Two or three things to remember of a game. */

/** @import { Event, TableShown } from "../types.js" */

import { boardOf } from "../board/boards.js";
import { t } from "../shell/words.js";
import { namesOf, sidesOf, squaresToGo } from "./standings.js";

const MOST = 3;

/** @typedef {{ count: number, seats: number[], other?: number }} Feat */

/**
 * @param {TableShown} table
 * @param {Event[]} events
 * @returns {string[]}
 */
export function highlightsOf(table, events) {
  const firstHome = events.find(({ move }) => move && move.target >= boardOf(table.rules).finish)?.move;
  /** Each kind, with the least that is worth telling.
   * @type {[string, number, Feat[]][]} */
  const kinds = [
    ["comeback", 20, deficits(table, events)],
    ["capture", 2, captures(events)],
    ["streak", 3, streaks(events)],
    ["first_home", 0, firstHome ? [{ count: 0, seats: [firstHome.seat] }] : []],
    ["long_roll", 2, distances(events)],
  ];
  const told = kinds.flatMap(([kind, least, feats]) => {
    const [best] = feats.filter(({ count }) => count >= least).sort((one, other) => other.count - one.count);
    if (!best) return [];
    const other = best.other === undefined ? "" : namesOf(table, [best.other]);
    return [t(`result.highlight.${kind}`, { name: namesOf(table, best.seats), other, number: best.count })];
  });
  return told.slice(0, MOST);
}

/** How far behind the leader the winner was, after each event.
 * @type {(table: TableShown, events: Event[]) => Feat[]} */
function deficits(table, events) {
  const seats = table.winner;
  if (!seats) return [];
  return events.map(({ pawns }) => {
    const least = Math.min(...sidesOf(table).map((side) => squaresToGo(table, pawns, side)));
    return { count: squaresToGo(table, pawns, seats) - least, seats };
  });
}

/** @type {(events: Event[]) => Feat[]} */
const captures = (events) =>
  events.flatMap(({ move, sent_back }) =>
    move ? sent_back.map(({ seat, origin }) => ({ count: origin, seats: [move.seat], other: seat })) : [],
  );

/** @type {(events: Event[]) => Feat[]} */
function streaks(events) {
  let count = 0;
  return events
    .filter(({ type }) => type === "throw")
    .map(({ seat }, index, throws) => {
      count = seat === throws[index - 1]?.seat ? count + 1 : 1;
      return { count, seats: [seat] };
    });
}

/** @type {(events: Event[]) => Feat[]} */
function distances(events) {
  let count = 0;
  return events.map(({ type, move, seat }) => {
    count = type === "throw" ? 0 : count + (move ? Math.max(move.target - move.origin, 0) : 0);
    return { count, seats: [seat] };
  });
}

/** Events and positions in words. An event brings its sentences, and the page adds only the names. */

/** @import { BoardShown, Event, Pawns, Place, TableShown } from "../types.js" */

import { boardOf } from "../board/boards.js";
import { listed, say, sentence, t, withCommas } from "../shell/words.js";
import { asNamedAt, fullNameOf, nameOf, seatAt } from "./names.js";

/**
 * @param {TableShown} table
 * @param {Event} event
 * @returns {string}
 */
export function narrate(table, event) {
  if (table.earlier_names.some(({ until }) => event.throw < until))
    return asNamedAt(table, event, (then) => narrate(then, event));
  const name = nameOf(seatAt(table, event.seat));
  const did = event.text.length ? [t("event.did", { name, what: whatHappened(event) })] : [];
  return [...did, ...sentencesOf(event)].join(" ");
}

/** @param {Event} event */
export function sentencesOf({ sentences }) {
  return (sentences ?? []).map(sentence);
}

/**
 * A throw and all its steps, without the player's name before each.
 * @param {TableShown} table
 * @param {Event[]} roll
 */
export function narrateRoll(table, [thrown, ...rest]) {
  const steps = rest.map(whatHappened).filter(Boolean);
  if (!steps.length) return narrate(table, thrown);
  const what = steps.reduce((first, second) => t("join.semicolon", { first, second }));
  return `${narrate(table, thrown)} ${t("event.did", { name: nameOf(seatAt(table, thrown.seat)), what })}`;
}

/** @param {Event} event The engine's words for it, without the last full stop. */
export function whatHappened({ text }) {
  return text.length ? text.map(say).reduce((first, second) => t("join.sentence", { first, second })) : "";
}

/**
 * A sentence for each player, then the blockades and the counts that are left.
 * @param {TableShown} table
 * @param {Event | undefined} event The one on the board, if any.
 */
export function describePosition(table, event) {
  const board = boardOf(table.rules);
  const pawns = event?.pawns ?? table.start_pawns;
  const lines = table.seats.map((seat) =>
    t("position.player", { name: fullNameOf(seat), pawns: describePawns(board, pawns, seat.seat) }),
  );
  for (const place of event?.blockades ?? []) {
    lines.push(
      t("position.blockade", { name: nameOf(seatAt(table, place.seat)), place: nameOfPlace(board, place) }),
    );
  }
  const unspent = event?.counts.filter(({ state }) => state === "unspent") ?? [];
  if (unspent.length && (event?.type === "throw" || event?.type === "step")) {
    lines.push(t("position.unspent", { values: valuesOf(unspent) }));
  }
  return lines;
}

/** @param {{ value: number }[]} counts */
function valuesOf(counts) {
  return listed(counts.map(({ value }) => String(value)));
}

/**
 * @param {BoardShown} board
 * @param {Pawns} pawns
 * @param {number} seat
 */
function describePawns(board, pawns, seat) {
  const { home, finish } = board;
  const own = pawns[seat] ?? [];
  const parts = [...new Set(own)].sort((a, b) => a - b);
  return withCommas(
    parts.map((progress) => {
      const count = own.filter((each) => each === progress).length;
      if (progress === 0) return t("position.nest", { count });
      if (progress === home) return t("position.home", { count });
      if (progress >= finish) return t("position.goal", { place: nameOfPlace(board, { seat, progress }) });
      return t("position.out", {
        count,
        place: nameOfPlace(board, { seat, progress }),
        left: finish - progress,
      });
    }),
  );
}

/**
 * @param {BoardShown} board
 * @param {Place} place
 */
function nameOfPlace(board, { seat, progress }) {
  const { squares, safeties, last_ring } = board;
  const number = squares[seat][progress];
  if (number === null) return t("position.home_row", { number: progress - last_ring });
  return t(safeties.includes(number) ? "position.safety" : "position.square", { number });
}

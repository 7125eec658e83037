/** Where everybody stood at the end, and how these same people have done over all their games. */

/** @import { Listing, Pawns, TableShown } from "../types.js" */
/** @import { Player } from "../table/names.js" */

import { boardOf } from "../board/boards.js";
import { pawnIcon } from "../board/render/pawn.js";
import { isEasy } from "../shell/appearance.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { listed, t } from "../shell/words.js";
import { HUMAN, nameOf, seatAt } from "../table/names.js";

/** @type {(table: TableShown) => number[][]} */
export const sidesOf = ({ seats }) =>
  seats.filter(({ seat, side }) => seat === side[0]).map(({ side }) => side);

/** @type {(table: TableShown, pawns: Pawns, side: number[]) => number} */
export function squaresToGo(table, pawns, side) {
  const { home, finish } = boardOf(table.rules);
  /** Goal squares take one pawn each. */
  const endOf = (/** @type {number} */ rank) => (finish < home ? finish + rank : home);
  const left = side.flatMap((seat) => (pawns[seat] ?? []).map((progress, rank) => endOf(rank) - progress));
  return left.reduce((sum, squares) => sum + squares, 0);
}

/** @type {(table: TableShown, side: number[]) => string} */
export const namesOf = (table, side) => listed(side.map((seat) => nameOf(seatAt(table, seat))));

/** The easy view shows pictures in place of these words, and leaves them to screen readers. */
const forReaders = () => ({ class: isEasy() && "unseen" });

/** @param {boolean} [isWon] */
const cup = (isWon) => h("span", { class: isWon ? "cup won" : "cup" }, icon("good_game"));

/** @param {TableShown} table Those who did not finish follow by how near they came. */
export function standings(table) {
  const finished = (/** @type {number[]} */ side) => table.places.findIndex(([seat]) => side.includes(seat));
  const sides = sidesOf(table).map((side) => {
    const left = squaresToGo(table, table.pawns, side);
    return { side, left, rank: left || finished(side) - table.seats.length };
  });
  sides.sort((one, other) => one.rank - other.rank);
  const rows = sides.map(({ side, left, rank }) => {
    const whole = side.length * Number(table.rules.switches.pawn_count) * boardOf(table.rules).home;
    const place = table.winner && t(`result.place.${1 + sides.findIndex((each) => each.rank === rank)}`);
    const colours = side.map((seat) => seatAt(table, seat).colour);
    const row = h(
      "li",
      { class: `paint-${colours[0]}` },
      h("b", forReaders(), place),
      h("span", {}, !isEasy() && colours.map(pawnIcon), " ", namesOf(table, side)),
      h("small", forReaders(), left ? t("result.to_go", { count: left }) : t("result.all_home")),
      isEasy() && h("span", { class: "race" }, colours.map(pawnIcon), cup(table.winner?.includes(side[0]))),
    );
    row.style.setProperty("--share", String(1 - left / whole));
    return row;
  });
  return h("ol", { class: "standings", "aria-label": t("result.places") }, rows);
}

/** A person is known by name, whatever their colour; without one, and a computer, by colour and kind.
 * @type {(player: Player) => string} */
const identityOf = ({ player, name, colour }) =>
  player === HUMAN && name ? name.toLowerCase() : `${colour} ${player}\n`;

/**
 * Each player's wins, over the games that had just these players and that somebody won.
 * @param {{ seats: Player[] }} table
 * @param {Listing[]} games
 */
export function runningScore({ seats }, games) {
  const everybody = (/** @type {Player[]} */ players) => JSON.stringify(players.map(identityOf).sort());
  const together = games.filter((game) => game.winner && everybody(game.seats) === everybody(seats));
  const winners = together.flatMap((game) => game.winner?.map((seat) => identityOf(seatAt(game, seat))));
  const wins = seats.map((seat) => winners.filter((winner) => winner === identityOf(seat)).length);
  return { games: together.length, wins };
}

/** @type {(table: TableShown, games: Listing[]) => HTMLElement[]} */
export function scoreLine(table, games) {
  const score = runningScore(table, games);
  if (!score.games || !games.some(({ id }) => id === table.id)) return [];
  const players = table.seats.map((seat, index) => {
    const [name, wins] = [h("span", forReaders(), nameOf(seat)), score.wins[index]];
    return h(
      "li",
      {},
      pawnIcon(seat.colour),
      " ",
      name,
      " ",
      isEasy() && cup(wins > 0),
      h("b", {}, String(wins)),
    );
  });
  return [
    h("h3", forReaders(), t("result.score", { count: score.games })),
    h("ul", { class: "score" }, players),
  ];
}

/** What players and rule sets are called. */

/** @import { Listing, Presence, SeatShown, Switches, TableShown } from "../types.js" */

import { server } from "../shell/server.js";
import { callPlayers, hasWording, isolated, listed, playerOf, t, withCommas } from "../shell/words.js";

/** @typedef {{ seat: number, colour: string, player: string, name: string }} Player */

export const HUMAN = "human";
/** A seat for somebody who is invited. */
export const OPEN = "open";

/**
 * @template {Player} Seat
 * @param {{ seats: Seat[] }} table
 * @param {number} number Of a seat in play.
 */
export function seatAt(table, number) {
  return /** @type {Seat} */ (table.seats.find(({ seat }) => seat === number));
}

/** @param {SeatShown} seat */
export function isPerson({ player, open }) {
  return player === HUMAN && !open;
}

/** @param {{ seats: { mine: boolean }[] }} table Whether a seat there is played from this browser. */
export function isPlayer({ seats }) {
  return seats.some(({ mine }) => mine);
}

/** @param {TableShown} table Whether all its people are away, so that nothing is played. */
export function isResting({ seats }) {
  const people = seats.filter(({ player }) => player === HUMAN);
  return people.length > 0 && people.every(({ stand_in }) => stand_in);
}

/** @param {Player} player Of the table on the screen. */
export function nameOf({ name, colour }) {
  return isolated(name) || playerOf(colour);
}

/** @param {{ seats: Player[] }} table The one on the screen, whose names every sentence then uses. */
export function useNames(table) {
  callPlayers(Object.fromEntries(table.seats.map((seat) => [seat.colour, nameIn(table, seat)])));
}

/**
 * Words something with the names that the seats had then.
 * @template Words
 * @param {TableShown} table
 * @param {{ throw: number }} event
 * @param {(table: TableShown) => Words} word
 */
export function asNamedAt(table, event, word) {
  const earlier = table.earlier_names.filter(({ until }) => event.throw < until);
  if (!earlier.length) return word(table);
  const seats = table.seats.map((seat) => ({
    ...seat,
    name: earlier.find((each) => each.seat === seat.seat)?.name ?? seat.name,
  }));
  useNames({ seats });
  const words = word({ ...table, seats, earlier_names: [] });
  useNames(table);
  return words;
}

/**
 * With the colour, for those who cannot see it.
 * @param {Player} player
 */
export function fullNameOf(player) {
  const colour = t(`colour.${player.colour}`);
  return nameOf(player) !== colour ? t("player.named", { name: nameOf(player), colour }) : colour;
}

/** @param {string} player A computer player. */
function computerName(player) {
  return hasWording(`computer.${player}`) ? t(`computer.${player}`) : t("computer.unknown", { player });
}

/** @type {() => [player: string, name: string][]} */
export const computerOptions = () => server.setup.computers.map((player) => [player, computerName(player)]);

/**
 * Whether the seat is the only one played from this screen, so that "you" can mean nobody else.
 * @param {{ seats: { seat: number, mine: boolean }[] }} table
 * @param {number} number
 */
export function isYou(table, number) {
  return table.seats.every(({ seat, mine }) => mine === (seat === number));
}

/**
 * A lone computer is called just that. Several are told apart by colour.
 * @param {{ seats: Player[] }} table
 * @param {Player} seat
 */
export function nameIn({ seats }, seat) {
  const isTheComputer = seats.every((each) => (each.player !== HUMAN) === (each.seat === seat.seat));
  return isTheComputer && !seat.name
    ? t("player.computer")
    : isolated(seat.name) || t(`colour.${seat.colour}`);
}

/**
 * @param {TableShown} table
 * @param {SeatShown} seat
 */
export function nestLabel(table, seat) {
  if (seat.open && table.online) return t("player.open");
  const name = nameIn(table, seat);
  return isYou(table, seat.seat) && !seat.name ? t("player.named", { name, colour: t("player.you") }) : name;
}

/** @type {(table: TableShown, seat: SeatShown) => string} Empty for one who plays alone. */
export function partnerLabel(table, { seat, side }) {
  const partner = table.seats.find((each) => each.seat !== seat && side.includes(each.seat));
  return partner ? t("online.partner", { name: nameIn(table, partner) }) : "";
}

/**
 * What plays a seat; at an online table, whether that person is there.
 * @param {TableShown} table
 * @param {SeatShown} seat
 * @param {Presence | null} presence
 */
export function standingOf(table, seat, presence) {
  if (seat.player !== HUMAN) return computerName(seat.player);
  if (seat.open && table.online) return t("player.open");
  if (seat.stand_in && !table.summary) return t("online.stood_in");
  if (isYou(table, seat.seat)) return t("player.you");
  if (!table.online) return t("player.person");
  if (seat.mine) return t("online.this_device");
  if (!presence) return t("player.person");
  return t(presence.seats.includes(seat.seat) ? "online.connected" : "online.not_connected");
}

/**
 * A light for a person at an online table, to stand beside the words that say the same.
 * @param {SeatShown} seat
 * @param {Presence | null} presence
 */
export function lightOf(seat, presence) {
  if (!presence || !isPerson(seat)) return "";
  return presence.seats.includes(seat.seat) ? "light on" : "light";
}

/** @type {(table: { seats: Player[] }, seats?: Player[]) => string} */
export function playersOf(table, seats = table.seats) {
  return listed(seats.map((seat) => nameIn(table, seat)));
}

/** @param {{ seats: Player[], winner: number[] | null }} table One that is over. */
export function outcomeOf(table) {
  if (!table.winner) return t("result.abandoned");
  const names = table.winner.map((seat) => nameIn(table, seatAt(table, seat)));
  return t("result.wins", { count: names.length, names: listed(names) });
}

/** @param {TableShown | Listing} table One that is over. */
export function headlineOf(table) {
  const youWon = table.winner?.length === 1 && isYou(table, table.winner[0]);
  return youWon ? t("result.you_win") : outcomeOf(table);
}

/**
 * The variants that a set of changes brings about in full, and whether it holds anything else.
 * @param {string} preset
 * @param {Switches} changes
 */
export function variantsIn(preset, changes) {
  const all = { ...server.setup.presets[preset], ...changes };
  const found = Object.entries(server.setup.variants).filter(
    ([, switches]) =>
      Object.entries(switches).every(([name, value]) => all[name] === value) &&
      Object.keys(switches).some((name) => name in changes),
  );
  const explained = found.flatMap(([, switches]) => Object.keys(switches));
  return {
    variants: found.map(([name]) => name),
    custom: Object.keys(changes).some((name) => !explained.includes(name)),
  };
}

/** @type {(rules: { preset: string, changes: Switches }, savedAs?: string) => string} */
export function rulesName({ preset, changes: { seats, ...changes } }, savedAs = "") {
  if (savedAs) return isolated(savedAs);
  const { variants, custom } = variantsIn(preset, changes);
  const parts = [t(`preset.${preset}`), ...variants.map((name) => t(`variant.${name}`))];
  if (seats) parts.push(t("rules.seats", { count: Number(seats) }));
  return withCommas(custom ? [...parts, t("rules.changed")] : parts);
}

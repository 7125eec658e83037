/** The game that is being set up. It begins as the last one that was started. */

/** @import { NewTable, RuleChoice, Switches } from "../types.js" */

import { allColours } from "../board/boards.js";
import { ownName, rememberOwnName } from "../online/take-seat.js";
import { server } from "../shell/server.js";
import { recall, remember } from "../shell/storage.js";
import { HUMAN, OPEN } from "../table/names.js";

export const NOBODY = "";

export class Draft {
  preset = "classic";
  /** @type {Switches} Only those that differ from the preset. */
  changes = {};
  /** @type {Record<string, string>} By colour. */
  seats = {};
  /** @type {Record<string, string>} By colour. */
  names = {};
  hasRealDice = false;
  #changed = new EventTarget();

  /** @param {boolean} inviting Whether it begins with a seat of one's own, and all the others open. */
  constructor(inviting) {
    const { board, presets, computers, usual_computer, usual_seats } = server.setup;
    const [own, other] = usual_seats[2].map((seat) => board.colours[seat]);
    const last = recall("last_game", /** @type {Partial<NewTable>} */ ({}));
    const seats = inviting ? { [own]: HUMAN } : (last.seats ?? { [own]: HUMAN, [other]: usual_computer });
    const names = inviting ? { [own]: ownName() } : last.names;
    for (const colour of allColours()) {
      const spare = inviting && board.colours.includes(colour) ? OPEN : NOBODY;
      this.seats[colour] = [HUMAN, ...computers].includes(seats[colour]) ? seats[colour] : spare;
      this.names[colour] = names?.[colour] ?? "";
    }
    const preset = last.preset && last.preset in presets ? last.preset : this.preset;
    this.choose({ preset, switches: { ...last.switches, ...(inviting && { seats: this.seatsNeeded }) } });
  }

  get switches() {
    return { ...server.setup.presets[this.preset], ...this.changes };
  }

  /** @returns {Required<RuleChoice>} */
  get rules() {
    return { preset: this.preset, switches: this.changes };
  }

  get colours() {
    return Object.keys(this.seats).filter((colour) => this.seats[colour] !== NOBODY);
  }

  /** Those of the board, in play or not. */
  get boardColours() {
    return allColours().slice(0, Number(this.switches.seats));
  }

  /** The size of the smallest board that has a seat for each player. */
  get seatsNeeded() {
    const seats = this.colours.map((colour) => allColours().indexOf(colour) + 1);
    return Math.max(server.setup.board.colours.length, ...seats);
  }

  get isOnline() {
    return this.colours.some((colour) => this.seats[colour] === OPEN);
  }

  /** The variants that are on, whether by choice or as part of the preset. */
  get variants() {
    return Object.keys(server.setup.variants).filter((name) =>
      holds(this.switches, server.setup.variants[name]),
    );
  }

  /** @param {Required<RuleChoice>} rules Their board grows, if the players need it to. */
  choose({ preset, switches }) {
    const usual = server.setup.presets[preset];
    const seats = Math.max(Number(switches.seats ?? usual.seats), this.seatsNeeded);
    const differing = Object.entries({ ...switches, seats }).filter(
      ([name, value]) => name in usual && usual[name] !== value,
    );
    this.preset = preset;
    this.changes = Object.fromEntries(differing);
    this.#notify();
  }

  /** @param {Switches} switches */
  set(switches) {
    const [before, after] = [this.boardColours.length, Number(switches.seats ?? this.switches.seats)];
    for (const colour of allColours().slice(after)) this.seats[colour] = NOBODY;
    if (this.isOnline) for (const colour of allColours().slice(before, after)) this.seats[colour] = OPEN;
    this.choose({ preset: this.preset, switches: { ...this.changes, ...switches } });
  }

  /** @param {Record<string, string>} seats The board grows for a player, and shrinks when that one leaves. */
  seat(seats) {
    const wasNeeded = this.seatsNeeded === this.switches.seats;
    Object.assign(this.seats, seats);
    const size = wasNeeded ? this.seatsNeeded : this.switches.seats;
    this.choose({ preset: this.preset, switches: { ...this.changes, seats: size } });
  }

  /** @param {() => void} listener Also called at once. */
  watch(listener) {
    this.#changed.addEventListener("change", listener);
    listener();
  }

  /**
   * Remembers the choice for next time, and gives it in the server's shape.
   * @returns {NewTable}
   */
  finish() {
    const hasName = (/** @type {string} */ colour) => this.seats[colour] !== OPEN && this.names[colour];
    const names = Object.fromEntries(
      this.colours.filter(hasName).map((colour) => [colour, this.names[colour]]),
    );
    const seats = Object.fromEntries(this.colours.map((colour) => [colour, this.seats[colour]]));
    const wanted = { ...this.rules, seats, names };
    if (!this.isOnline) {
      remember("last_game", wanted);
      return this.hasRealDice ? { ...wanted, options: { dice: "typed" } } : wanted;
    }
    remember("last_game", { ...recall("last_game", {}), ...this.rules });
    const own = this.colours.find((colour) => seats[colour] === HUMAN);
    if (own && names[own]) rememberOwnName(names[own]);
    return { ...wanted, options: { lobby: true } };
  }

  #notify() {
    this.#changed.dispatchEvent(new Event("change"));
  }
}

/**
 * @param {Switches} switches
 * @param {Switches} wanted
 */
export function holds(switches, wanted) {
  return Object.entries(wanted).every(([name, value]) => switches[name] === value);
}

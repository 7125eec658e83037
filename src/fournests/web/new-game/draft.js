/** The game that is being set up. It begins as the last one that was started. */

/** @import { NewTable, RuleChoice, Switches } from "../types.js" */

import { ownName, rememberOwnName } from "../online/own-name.js";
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
  #changed = new EventTarget();

  /** @param {boolean} inviting Whether it begins with a seat of one's own, and all the others open. */
  constructor(inviting) {
    const { board, presets, computers, usual_computer, usual_seats } = server.setup;
    const [own, other] = usual_seats[2].map((seat) => board.colours[seat]);
    const last = recall("last_game", /** @type {Partial<NewTable>} */ ({}));
    const seats = inviting ? { [own]: HUMAN } : (last.seats ?? { [own]: HUMAN, [other]: usual_computer });
    const names = inviting ? { [own]: ownName() } : last.names;
    const spare = inviting ? OPEN : NOBODY;
    for (const colour of board.colours) {
      this.seats[colour] = [HUMAN, ...computers].includes(seats[colour]) ? seats[colour] : spare;
      this.names[colour] = names?.[colour] ?? "";
    }
    if (last.preset && last.preset in presets)
      this.choose({ preset: last.preset, switches: last.switches ?? {} });
  }

  get switches() {
    return { ...server.setup.presets[this.preset], ...this.changes };
  }

  /** @returns {RuleChoice} */
  get rules() {
    return { preset: this.preset, switches: this.changes };
  }

  get colours() {
    return Object.keys(this.seats).filter((colour) => this.seats[colour] !== NOBODY);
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

  /** @param {RuleChoice} rules */
  choose({ preset, switches }) {
    const usual = server.setup.presets[preset];
    const differing = Object.entries(switches).filter(
      ([name, value]) => name in usual && usual[name] !== value,
    );
    this.preset = preset;
    this.changes = Object.fromEntries(differing);
    this.#tell();
  }

  /** @param {Switches} switches */
  set(switches) {
    this.choose({ preset: this.preset, switches: { ...this.changes, ...switches } });
  }

  /** @param {Record<string, string>} seats */
  seat(seats) {
    Object.assign(this.seats, seats);
    this.#tell();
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
      return wanted;
    }
    remember("last_game", { ...recall("last_game", {}), ...this.rules });
    const own = this.colours.find((colour) => seats[colour] === HUMAN);
    if (own && names[own]) rememberOwnName(names[own]);
    return { ...wanted, options: { lobby: true } };
  }

  #tell() {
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

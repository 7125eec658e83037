/** The game that is being set up. It begins as it was left, or else as the last one that was started. */

/** @import { NewTable, RuleChoice, Switches } from "../types.js" */

import { allColours } from "../board/boards.js";
import { ownName, rememberOwnName } from "../online/take-seat.js";
import { server } from "../shell/server.js";
import { recall, remember, unsent } from "../shell/storage.js";
import { HUMAN, OPEN, variantsIn } from "../table/names.js";

export const NOBODY = "";

export class Draft {
  preset = "classic";
  /** @type {Switches} Only those that differ from the preset. */
  changes = {};
  /** @type {Record<string, string>} By colour. */
  seats = {};
  /** @type {Record<string, string>} People's, by colour. */
  names = {};
  /** @type {Record<string, string>} Apart, so that neither gets a name that was typed for the other. */
  computerNames = {};
  hasRealDice = false;
  /** @type {Record<string, Switches>} The changes that each preset had when another was chosen. */
  leftChanges = {};
  /** @type {Required<RuleChoice> | null} Unsaved rules that gave way to saved ones. */
  setAside = null;
  /** @type {string | null} */
  #keptAs = null;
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
      this.namesFor(colour)[colour] = names?.[colour] ?? "";
    }
    const preset = last.preset && last.preset in presets ? last.preset : this.preset;
    this.choose({ preset, switches: { ...last.switches, ...(inviting && { seats: this.seatsNeeded }) } });
  }

  /**
   * The one that this tab left unfinished, if any. It is kept at every change.
   * @param {boolean} inviting
   */
  static resumed(inviting) {
    const draft = new Draft(inviting);
    draft.#keptAs = inviting ? "invitation" : "new_game";
    const left = unsent.recall(draft.#keptAs, /** @type {Partial<Draft>} */ ({}));
    const players = [NOBODY, HUMAN, OPEN, ...server.setup.computers];
    const isOnOffer = Object.values(left.seats ?? {}).every((player) => players.includes(player));
    return isOnOffer && String(left.preset) in server.setup.presets ? Object.assign(draft, left) : draft;
  }

  /** Once its game has started. */
  discard() {
    if (this.#keptAs) unsent.remember(this.#keptAs, null);
    this.#keptAs = null;
  }

  get switches() {
    return { ...server.setup.presets[this.preset], ...this.changes };
  }

  /** @returns {Required<RuleChoice>} */
  get rules() {
    return { preset: this.preset, switches: this.changes };
  }

  /** For another day: a board that is larger only to seat these players is no part of them.
   * @returns {Required<RuleChoice>} */
  get rulesToKeep() {
    const { seats, ...others } = this.changes;
    return seats === this.seatsNeeded ? { preset: this.preset, switches: others } : this.rules;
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

  /** @param {string} colour The names of whatever kind of player it has now. */
  namesFor(colour) {
    return server.setup.computers.includes(this.seats[colour]) ? this.computerNames : this.names;
  }

  /** @type {(colour: string, name: string) => void} */
  rename(colour, name) {
    this.namesFor(colour)[colour] = name;
    this.#keep();
  }

  /** @param {boolean} isOn */
  useRealDice(isOn) {
    this.hasRealDice = isOn;
    this.#keep();
  }

  /** @param {Required<RuleChoice>} rules */
  choose(rules) {
    if (rules.preset !== this.preset) this.leftChanges[this.preset] = this.changes;
    this.changes = this.#changesIn(rules);
    this.preset = rules.preset;
    this.#notify();
  }

  /** @param {Required<RuleChoice>} rules Whether to choose them would change nothing. */
  has(rules) {
    const changes = this.#changesIn(rules);
    return rules.preset === this.preset && holds(changes, this.changes) && holds(this.changes, changes);
  }

  /**
   * What a preset would bring: the changes that it was left with, or at first the present variants.
   * @param {string} preset
   * @returns {Required<RuleChoice>}
   */
  rulesWith(preset) {
    if (preset === this.preset) return this.rules;
    const variants = variantsIn(this.preset, this.changes).variants.map(
      (name) => server.setup.variants[name],
    );
    const changes = this.leftChanges[preset] ?? Object.assign({}, ...variants);
    return { preset, switches: { ...changes, seats: this.switches.seats } };
  }

  /** A variant goes along from preset to preset.
   * @type {(variant: string, isOn: boolean) => void} */
  setVariant(variant, isOn) {
    const wanted = server.setup.variants[variant];
    /** @type {(changes: Switches) => Switches} */
    const changed = (changes) => {
      if (isOn) return { ...changes, ...wanted };
      return Object.fromEntries(Object.entries(changes).filter(([name, value]) => wanted[name] !== value));
    };
    for (const [preset, changes] of Object.entries(this.leftChanges))
      this.leftChanges[preset] = changed(changes);
    this.choose({ preset: this.preset, switches: changed(this.changes) });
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
    const nameOf = (/** @type {string} */ colour) =>
      this.seats[colour] !== OPEN && this.namesFor(colour)[colour];
    const names = Object.fromEntries(
      this.colours.filter(nameOf).map((colour) => [colour, this.namesFor(colour)[colour]]),
    );
    const seats = Object.fromEntries(this.colours.map((colour) => [colour, this.seats[colour]]));
    const wanted = { ...this.rules, seats, names };
    if (!this.isOnline) {
      remember("last_game", wanted);
      return this.hasRealDice ? { ...wanted, options: { dice: "typed" } } : wanted;
    }
    remember("last_game", { ...recall("last_game", {}), ...this.rulesToKeep });
    const own = this.colours.find((colour) => seats[colour] === HUMAN);
    if (own && names[own]) rememberOwnName(names[own]);
    return { ...wanted, options: { lobby: true } };
  }

  /** @param {Required<RuleChoice>} rules Their board grows, if the players need it to. */
  #changesIn({ preset, switches }) {
    const usual = server.setup.presets[preset];
    const seats = Math.max(Number(switches.seats ?? usual.seats), this.seatsNeeded);
    const differing = Object.entries({ ...switches, seats }).filter(
      ([name, value]) => name in usual && usual[name] !== value,
    );
    return Object.fromEntries(differing);
  }

  #keep() {
    if (this.#keptAs) unsent.remember(this.#keptAs, this);
  }

  #notify() {
    this.#keep();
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

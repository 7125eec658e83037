/** The board and the dice of one table, for a game and for its replay. */

/** @import { Event, TableShown } from "../types.js" */

import { boardOf } from "../board/boards.js";
import { createDice } from "../board/dice.js";
import { playSound } from "../board/sounds.js";
import { createBoard } from "../board/view.js";
import { isEasy } from "../shell/appearance.js";
import { h } from "../shell/dom.js";
import { onPreferences, preferences } from "../shell/preferences.js";
import { nestLabel, partnerLabel, seatAt, useNames } from "./names.js";
import { pace } from "./pace.js";

export class BoardPanel {
  boardElement = h("div", { class: "board-slot" });
  diceElement = h("div", { class: "dice-slot" });
  #table;
  #turns = 0;

  /**
   * @param {TableShown} table
   * @param {Parameters<typeof createBoard>[2]} handlers
   * @param {AbortSignal} signal
   */
  constructor(table, handlers, signal) {
    this.#table = table;
    this.board = createBoard(this.boardElement, boardOf(table.rules), handlers);
    this.dice = createDice(this.diceElement, Number(table.rules.switches.dice ?? 2));
    this.#configure();
    onPreferences(() => this.#configure(), signal);
    signal.addEventListener("abort", () => this.board.destroy());
  }

  /** @param {TableShown} table Its newest state, which may have other people in its seats, or a winner. */
  update(table) {
    this.#table = table;
    this.#configure();
  }

  turnBoard() {
    this.#turns += 1;
    this.#configure();
  }

  /**
   * Draws at once how things stand after these events.
   * @param {Event[]} events
   */
  show(events) {
    const last = events.at(-1);
    const move = events.filter((event) => event.move).at(-1)?.move ?? null;
    this.board.show({
      pawns: last?.pawns ?? this.#table.start_pawns,
      blockades: last?.blockades ?? [],
      move,
    });
    this.board.setTurn(last && !isEnd(last) ? last.seat : null);
    this.board.celebrate(last?.type === "won" ? (this.#table.winner ?? []) : [], { animate: false });
    this.dice.show(last?.dice.length ? this.#thrown(last) : null);
  }

  /**
   * Acts an event out at the player's pace.
   * @param {Event} event
   * @param {Event | undefined} before
   */
  async play(event, before) {
    const { hop, tumble } = pace();
    this.board.setTurn(isEnd(event) ? null : event.seat);
    if (event.type === "opening" || event.type === "throw") {
      if (tumble || seatAt(this.#table, event.seat).mine) playSound("throw");
      await this.dice.tumble(this.#thrown(event), tumble);
    } else if (event.dice.length) {
      this.dice.show(this.#thrown(event));
    }
    if (event.move || event.sent_back.length) {
      await this.board.animate(event, { hopMs: hop, onHop: () => playSound("hop") });
    }
    if (event.type === "won") this.board.celebrate(this.#table.winner ?? [], { animate: hop > 0 });
    const sound = soundOf(event, before, boardOf(this.#table.rules).finish);
    if (sound) playSound(sound);
  }

  /** @param {Event} event */
  #thrown(event) {
    return { ...event, colour: boardOf(this.#table.rules).colours[event.seat] };
  }

  #configure() {
    const table = this.#table;
    useNames(table);
    const seats = table.seats.map((seat) => ({
      seat: seat.seat,
      label: nestLabel(table, seat),
      partner: partnerLabel(table, seat),
    }));
    const own = this.#table.seats.find(({ mine }) => mine) ?? this.#table.seats[0];
    const viewpoint = (own.seat + this.#turns) % boardOf(this.#table.rules).colours.length;
    const places = this.#table.rules.switches.play_on ? this.#table.places : [];
    this.board.configure({
      seats,
      viewpoint,
      numbers: preferences.numbers && !isEasy(),
      counts: !isEasy(),
      places,
    });
  }
}

/** @param {Event} event */
export function isEnd({ type }) {
  return type === "won" || type === "abandoned";
}

/**
 * @param {Event} event
 * @param {Event | undefined} before
 * @param {number} home
 */
function soundOf(event, before, home) {
  if (event.type === "won") return "win";
  if (event.type === "lost") return "lost";
  if (event.sent_back.length) return "capture";
  if (!event.move) return null;
  if (event.move.origin < home && event.move.target >= home) return event.earns.length ? "bonus" : "home";
  if (event.blockades.length > (before?.blockades.length ?? 0)) return "blockade";
  return event.move.origin === 0 ? "enter" : null;
}

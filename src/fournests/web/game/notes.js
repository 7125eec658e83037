/** Under the controls: why something could not be done, a lesson, and what the others have just done. */

/** @import { Event, TableShown } from "../types.js" */

import { fill, h, section } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { isEnd } from "../table/board-panel.js";
import { rollRow, rollsOf } from "../table/move-list.js";
import { asNamedAt, isPlayer, seatAt } from "../table/names.js";

const READING_MS = 6000;
const MOST_ROLLS = 8;

export class Notes {
  #reason = h("p", { class: "reason", hidden: true });
  #rolls = h("ol");
  #recap = section("recap", t("game.recap"), this.#rolls);
  #explainedAt = 0;

  /** @param {HTMLElement} lesson */
  constructor(lesson) {
    const attributes = { class: "notes", tabindex: 0, "aria-label": t("game.notes") };
    this.element = h("section", attributes, this.#reason, lesson, this.#recap);
  }

  /** @param {string} text Stays until the player next acts; empty for none. */
  explain(text) {
    this.#reason.textContent = text;
    this.#reason.hidden = !text;
    this.#explainedAt = performance.now();
    this.element.scrollTop = 0;
  }

  clearIfRead() {
    if (performance.now() - this.#explainedAt > READING_MS) this.explain("");
  }

  /**
   * @param {TableShown} table
   * @param {Event[]} events
   */
  recap(table, events) {
    const isPlaying = isPlayer(table) && !events.some(isEnd);
    const rolls = isPlaying ? sinceLastTurn(table, events) : [];
    // Beside a real board, the latest is the one to be copied onto it.
    if (table.options.dice === "typed") rolls.reverse();
    this.#recap.hidden = !rolls.length;
    fill(
      this.#rolls,
      // Only a roll with no move at all needs its reason here; the list of moves has the others.
      rolls.map((roll) =>
        asNamedAt(table, roll[0], (then) =>
          rollRow(then, roll, { brief: roll.some(({ type }) => type === "step") }),
        ),
      ),
    );
  }
}

/**
 * The others' rolls since the last turn of whoever plays next at this screen.
 * @param {TableShown} table
 * @param {Event[]} events
 */
export function sinceLastTurn(table, events) {
  const rolls = rollsOf(events).filter(([thrown]) => thrown.type === "throw");
  const own = rolls.map(([thrown]) => thrown.seat).filter((seat) => seatAt(table, seat).mine);
  const seat = seatAt(table, table.turn).mine ? table.turn : own.at(-1);
  while (rolls.length && rolls.at(-1)?.[0].seat === seat) rolls.pop();
  const start = rolls.map(([thrown]) => thrown.seat).lastIndexOf(seat ?? -1) + 1;
  return rolls.slice(start).slice(-MOST_ROLLS);
}

/** Picking a step on the board, which narrows the buttons to the pawn or the target that was touched. */

/** @import { Choice, Text } from "../types.js" */

import { markersFor } from "../board/input/markers.js";
import { playSound } from "../board/sounds.js";
import { get, tablePath } from "../shell/api.js";
import { showError } from "../shell/notices.js";
import { sentence, t } from "../shell/words.js";

export class Picking {
  /** @type {number | null} */
  #origin = null;
  /** @type {Choice[] | null} Steps to one target, which only their buttons can tell apart. */
  alike = null;

  /**
   * @param {string} id The table's.
   * @param {{ onPick: (choice: Choice) => void, onChange: () => void, onReason: (text: string) => void }} game
   */
  constructor(id, game) {
    this.handlers = {
      onSelect: (/** @type {number | null} */ origin) => {
        this.#origin = origin;
        this.alike = null;
        game.onChange();
      },
      onChoose: (/** @type {Choice[]} */ choices) => {
        if (choices.length === 1) return game.onPick(choices[0]);
        this.alike = choices;
        game.onChange();
        game.onReason(t("game.which"));
      },
      onRefuse: (/** @type {number} */ origin, /** @type {number | null} */ target) => {
        playSound("refused");
        const tried = target === null ? `origin=${origin}` : `origin=${origin}&target=${target}`;
        get(`${tablePath(id)}/why?${tried}`).then((/** @type {{ reason: Text | null }} */ { reason }) => {
          if (reason) game.onReason(sentence(reason));
        }, showError);
      },
    };
  }

  reset() {
    this.#origin = null;
    this.alike = null;
  }

  /** @param {Choice[]} choices What to do next on the board. */
  hint(choices) {
    if (this.alike) return "";
    return t(
      markersFor(choices, this.#origin).at(-1)?.kind === "pawn" ? "game.pick_pawn" : "game.pick_target",
    );
  }

  /** @param {Choice[]} choices */
  narrow(choices) {
    const ofPawn = choices.filter(({ move }) => move.origin === this.#origin);
    return this.alike ?? (ofPawn.length ? ofPawn : choices);
  }
}

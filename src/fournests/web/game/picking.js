/** Picking a step on the board, which narrows the buttons to the pawn or the target that was touched. */

/** @import { Choice, Text } from "../types.js" */

import { playSound } from "../board/sounds.js";
import { get, tablePath } from "../shell/api.js";
import { showError } from "../shell/notices.js";
import { sentence, t } from "../shell/words.js";

export class Picking {
  /** @type {number | null} */
  #origin = null;
  /** @type {Choice[] | null} Steps to one target that wait for a confirmation, or for a choice among them. */
  armed = null;

  /**
   * @param {string} id The table's.
   * @param {{ onPick: (choice: Choice) => void, onChange: () => void, onReason: (text: string) => void }} game
   */
  constructor(id, game) {
    this.handlers = {
      onSelect: (/** @type {number | null} */ origin) => {
        this.#origin = origin;
        if (origin !== null && origin !== this.armed?.[0].move.origin) this.armed = null;
        game.onChange();
      },
      onArm: (/** @type {Choice[] | null} */ choices) => {
        this.armed = choices;
        game.onChange();
      },
      onChoose: (/** @type {Choice[]} */ choices) => {
        if (choices.length === 1) return game.onPick(choices[0]);
        this.handlers.onArm(choices);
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
    this.armed = null;
  }

  /** What to do next on the board; empty once a target is picked. */
  get hint() {
    if (this.armed) return "";
    return t(this.#origin === null ? "game.pick_pawn" : "game.pick_target");
  }

  /** @param {Choice[]} choices */
  narrow(choices) {
    const ofPawn = choices.filter(({ move }) => move.origin === this.#origin);
    return this.armed ?? (ofPawn.length ? ofPawn : choices);
  }
}

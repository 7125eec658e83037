/** Typing in what real dice show. */

/** @import { BoardPanel } from "../table/board-panel.js" */

import { diePicture, FACES } from "../board/render/die.js";
import { h } from "../shell/dom.js";
import { announce } from "../shell/notices.js";
import { t } from "../shell/words.js";

export class RealDice {
  /** @type {number[]} Typed and not yet sent. While the last roll is shown, they may be those of several throws. */
  #faces = [];
  #colour = "";
  #count;
  #boardPanel;
  #onTyped;
  buttons = FACES.map((face) =>
    h("button", { type: "button", "aria-label": face, onclick: () => this.type(face) }, diePicture(face)),
  );
  element = h("div", { role: "group", "aria-label": t("study.real.title"), hidden: true }, this.buttons);

  /**
   * @param {number} count Of dice in a throw.
   * @param {BoardPanel} boardPanel
   * @param {(dice: number[] | null) => void} onTyped With the dice, once all are typed.
   */
  constructor(count, boardPanel, onTyped) {
    this.#count = count;
    this.#boardPanel = boardPanel;
    this.#onTyped = onTyped;
  }

  get isHalfTyped() {
    return this.#faces.length > 0;
  }

  /** @param {string | null} colour Of whoever throws, or null when no throw is wanted. */
  ask(colour) {
    this.#colour = colour ?? "";
    this.element.hidden = !colour;
    this.element.className = `real-dice paint-${colour}`;
    if (colour && document.activeElement === document.body) this.buttons[0].focus({ preventScroll: true });
  }

  clear() {
    this.#faces = [];
  }

  /** @param {number} face Is kept until a throw is asked for. */
  type(face) {
    if (!FACES.includes(face)) return;
    this.#faces.push(face);
    this.useTyped();
  }

  /** If a throw is asked for, sends it, or shows as much of it as is typed. */
  useTyped() {
    if (this.element.hidden || !this.#faces.length) return;
    if (this.#faces.length >= this.#count) return this.#onTyped(this.#faces.splice(0, this.#count));
    const [face] = this.#faces;
    this.#boardPanel.dice.show({ dice: [face, 0], counts: [], colour: this.#colour });
    announce(String(face));
    this.#onTyped(null);
  }
}

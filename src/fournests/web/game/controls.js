/** The prompt and the buttons. The main button and Undo never leave the page, so the focus has a home. */

/** @import { Choice } from "../types.js" */
/** @import { Prompt } from "./prompt.js" */

import { allColours } from "../board/boards.js";
import { hand } from "../board/render/marker.js";
import { pawnIcon } from "../board/render/pawn.js";
import { picture } from "../board/svg.js";
import { button } from "../shell/buttons.js";
import { fill, h, setText, setUsable } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { ChoiceList } from "./choices.js";

/**
 * @typedef {{ label: string, press: () => void }} MainButton
 *
 * @typedef {object} Offer
 * @property {Prompt} prompt
 * @property {MainButton | null} main
 * @property {string} hint Takes the place of a main button that has nothing to do.
 * @property {Choice[]} choices
 * @property {boolean} needsList
 * @property {boolean} canUndo
 * @property {boolean} locked Shown, but not to be pressed yet.
 */

/**
 * @typedef {object} Handlers
 * @property {(choice: Choice) => void} onPick
 * @property {(choice: Choice | null) => void} onPreview
 * @property {() => void} onUndo
 * @property {() => void} onReadPosition
 */

export class Controls {
  #prompt = h("p", { class: "prompt" });
  /** Beside the prompt, for a clock. */
  aside = h("span");
  #hint = h("p", { class: "hint", "aria-hidden": "true" });
  #countdown = h("span", { class: "countdown" });
  /** @type {Animation | undefined} Kept, since asking the element for it would lay out the page. */
  #counting;
  #pressMain = () => {};
  #throwsNext = false;

  /**
   * @param {HTMLElement} dice
   * @param {Handlers} handlers
   */
  constructor(dice, { onPick, onPreview, onUndo, onReadPosition }) {
    this.main = button("", () => this.#pressMain(), { kind: "primary main" });
    this.main.append(picture("main-hand", "-12 -2 32 36", hand()));
    // A child taps the dice themselves.
    dice.addEventListener("click", () => this.#throwsNext && this.main.click());
    this.undo = button(t("game.undo"), onUndo, {
      kind: "undo",
      icon: "undo",
    });
    this.undo.append(this.#countdown);
    this.list = new ChoiceList(onPick, onPreview);
    this.element = h(
      "section",
      { class: "controls", "aria-label": t("game.controls") },
      h("div", { class: "prompt-line" }, this.#prompt, this.aside),
      dice,
      this.main,
      this.#hint,
      this.list.element,
      this.list.more,
      this.undo,
      button(t("position.read"), onReadPosition, { kind: "on-focus" }),
    );
  }

  /** @param {Offer} offer */
  show({ prompt, main, hint, choices, needsList, canUndo, locked }) {
    const focused = document.activeElement;
    const inPlay = focused === this.main || focused === document.body || this.list.element.contains(focused);
    const colour = prompt.seat === null ? null : allColours()[prompt.seat];
    fill(this.#prompt, colour && pawnIcon(colour), h("span", {}, prompt.text));
    this.element.style.setProperty("--turn", colour ? `var(--${colour})` : "var(--line)");

    this.#throwsNext = prompt.phase === "throw";
    setText(/** @type {HTMLElement} */ (this.main.firstElementChild), main?.label ?? t("game.throw"));
    this.#pressMain = main?.press ?? (() => {});
    this.main.classList.toggle("idle", !main);
    this.#hint.textContent = main ? "" : hint;
    this.undo.classList.toggle("idle", !canUndo);
    setUsable(this.main, main !== null && !locked);
    setUsable(this.undo, canUndo && !locked);

    const undoIsSpent = focused === this.undo && !canUndo && prompt.phase !== "busy";
    if ((this.list.show(choices, !locked, needsList) && inPlay) || undoIsSpent) {
      (this.list.buttons[0] ?? this.main).focus({ preventScroll: true });
    }
  }

  /** @param {number} ms How long is left for an undo; 0 when no time is running. */
  countDown(ms) {
    this.#counting?.cancel();
    this.undo.classList.toggle("urgent", ms > 0);
    if (ms && document.documentElement.dataset.motion !== "reduced") {
      this.#counting = this.#countdown.animate({ transform: ["scaleX(1)", "scaleX(0)"] }, ms);
    }
  }
}

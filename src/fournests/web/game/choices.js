/** The steps on offer, as buttons that say what comes of them: for the keyboard, screen readers, and on request. */

/** @import { Choice, Text } from "../types.js" */

import { isPress } from "../shell/buttons.js";
import { fill, h, setUsable } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { hasKeyboardFocus } from "../shell/input.js";
import { preferences } from "../shell/preferences.js";
import { say, t, withCommas } from "../shell/words.js";

export const CHOICE_KEYS = [..."123456789"];
const NEAR_END_PX = 8;
const GAP_PX = 4;

export class ChoiceList {
  element = h("div", { class: "choices", role: "group", "aria-label": t("game.choices") });
  /** A phone shows no scroll bar, so this says that the list goes on. The keyboard scrolls by itself. */
  more = h("span", { class: "more-choices", "aria-hidden": "true", hidden: true }, icon("next"));
  /** @type {Choice[]} */
  choices = [];
  /** @type {HTMLButtonElement[]} */
  buttons = [];
  #onPick;
  #onPreview;

  /**
   * @param {(choice: Choice) => void} onPick
   * @param {(choice: Choice | null) => void} onPreview
   */
  constructor(onPick, onPreview) {
    this.#onPick = onPick;
    this.#onPreview = onPreview;
    this.element.addEventListener("scroll", () => this.#markMore());
    this.more.addEventListener("click", () =>
      this.element.scrollBy(0, this.buttons[0].offsetHeight + GAP_PX),
    );
    new ResizeObserver(() => this.#markMore()).observe(this.element);
  }

  /**
   * @param {Choice[]} choices
   * @param {boolean} usable
   * @param {boolean} [isNeeded] Whether the board cannot tell them apart.
   * @returns {boolean} Whether the buttons are new.
   */
  show(choices, usable, isNeeded = false) {
    this.element.classList.toggle("is-wanted", isNeeded || preferences.moveList);
    const changed =
      choices.length !== this.choices.length || choices.some((each, at) => each !== this.choices[at]);
    if (changed) {
      this.choices = choices;
      this.buttons = choices.map((choice, index) => this.#button(choice, CHOICE_KEYS[index]));
      fill(this.element, this.buttons);
      this.#onPreview(null);
    }
    this.element.hidden = !choices.length;
    if (changed) requestAnimationFrame(() => this.#markMore());
    for (const button of this.buttons) setUsable(button, usable);
    return changed;
  }

  #markMore() {
    const { scrollHeight, scrollTop, clientHeight } = this.element;
    this.more.hidden = scrollHeight - scrollTop - clientHeight <= NEAR_END_PX;
  }

  /** @param {1 | -1} direction */
  moveFocus(direction) {
    const at = this.buttons.indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
    const next = at < 0 ? Math.min(direction, 0) : (at + direction) % this.buttons.length;
    this.buttons.at(next)?.focus();
  }

  /**
   * @param {Choice} choice
   * @param {string | undefined} key
   */
  #button(choice, key) {
    const [step, ...consequences] = clauses(choice.text).map(say);
    /** @type {HTMLButtonElement} */
    const button = h(
      "button",
      {
        type: "button",
        class: choice.captures ? "choice captures" : "choice",
        "aria-label": say(choice.text),
        "data-key": key,
        onclick: (/** @type {MouseEvent} */ click) => isPress(button, click) && this.#onPick(choice),
        onpointermove: () => this.#onPreview(choice),
        onpointerleave: () => this.#onPreview(null),
        onfocus: () => hasKeyboardFocus(button) && this.#onPreview(choice),
        onblur: () => this.#onPreview(null),
      },
      h("b", {}, step),
      consequences.length > 0 && [" ", h("small", {}, withCommas(consequences))],
    );
    return button;
  }
}

/**
 * The parts that the engine joined with commas: the step, then its consequences.
 * @param {Text} text
 * @returns {Text[]}
 */
function clauses(text) {
  if (text.key !== "join.comma") return [text];
  return [text.params.first, text.params.second].flatMap((part) => clauses(/** @type {Text} */ (part)));
}

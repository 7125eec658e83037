/** When the coach speaks in a game. What it says is loaded only once it is wanted. */

/** @import { Coach } from "../coach/hints.js" */
/** @import { Game } from "./game.js" */
/** @import { Phase } from "./prompt.js" */

import { isEasy } from "../shell/appearance.js";
import { button } from "../shell/buttons.js";
import { h, setUsable } from "../shell/dom.js";
import { showError } from "../shell/notices.js";
import { prefer, preferences } from "../shell/preferences.js";
import { loadStyles } from "../shell/styles.js";
import { t } from "../shell/words.js";
import { isPlayer } from "../table/names.js";

export class Coaching {
  element = h("div", { class: "coaching" });
  /** The tutor's question and its answers, which take the places of the prompt and the buttons. */
  question = h("div", { class: "tutor-question" });
  hintButton = button(t("study.hint"), () => this.#toggleHint(), { kind: "ask-hint", icon: "bulb" });
  /** While the tutor is looking at a roll, or objects to it, the page does not end the turn. */
  holdsTurn = false;
  /** @type {Coach | null} */
  coach = null;
  /** @type {Phase} */
  #phase = "busy";
  /** @type {number | null} A hint stays for the rest of its roll. */
  #hintedThrow = null;
  #readsDanger = false;
  #token = {};
  #game;
  #onRelease;

  /**
   * @param {Game} game
   * @param {() => void} onRelease The tutor has nothing to say.
   */
  constructor(game, onRelease) {
    this.#game = game;
    this.#onRelease = onRelease;
  }

  toggleDanger() {
    if (!this.#game.feed.table.hints) return this.#game.view.explain(t("error.hints_are_off"));
    this.#readsDanger = !preferences.danger;
    prefer({ danger: !preferences.danger });
  }

  /** @param {Phase} [phase] Of a board that has just changed, or else as before. */
  follow(phase = this.#phase) {
    const { table, since } = this.#game.feed;
    const helps = table.hints && !isEasy() && phase !== "busy" && phase !== "over";
    const hints = helps && phase === "choose" && this.#hintedThrow === since;
    this.#phase = phase;
    this.#token = {};
    this.holdsTurn = helps && preferences.tutor && phase === "end_turn" && table.held_by !== null;
    this.hintButton.hidden = !table.hints || isEasy() || Boolean(table.summary) || !isPlayer(table);
    this.hintButton.ariaPressed = String(hints);
    setUsable(this.hintButton, helps && phase === "choose");
    this.coach?.clear();
    if (hints || this.holdsTurn || (helps && preferences.danger))
      this.#askCoach(hints).catch((error) => {
        showError(error, this.holdsTurn ? t("study.tutor.failed") : "");
        if (this.holdsTurn) this.#release();
      });
  }

  #release() {
    this.holdsTurn = false;
    this.#onRelease();
  }

  #toggleHint() {
    const { since } = this.#game.feed;
    this.#hintedThrow = this.#hintedThrow === since ? null : since;
    this.follow();
  }

  /** @param {boolean} hints */
  async #askCoach(hints) {
    const token = this.#token;
    const [{ Coach }] = await Promise.all([import("../coach/hints.js"), loadStyles("coach/coach.css")]);
    this.coach ??= new Coach(this.#game, this.element, this.question);
    if (token !== this.#token) return;
    if (hints) this.coach.hint();
    if (this.holdsTurn) {
      if ((await this.coach.findsMistake()) || token !== this.#token) return;
      this.#release();
    }
    if (preferences.danger) this.coach.danger(this.#readsDanger);
    this.#readsDanger = false;
  }
}

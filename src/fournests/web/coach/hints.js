/** The coach during a game: hints, the danger view and the tutor. */

/** @import { Game } from "../game/game.js" */
/** @import { Drawn } from "./overlay.js" */
/** @import { DangerShown, MistakeShown, PlayShown } from "../types.js" */

import { get, isRefusal, tablePath } from "../shell/api.js";
import { button } from "../shell/buttons.js";
import { fill, h } from "../shell/dom.js";
import { announce, oneAtATime, showError } from "../shell/notices.js";
import { preferences } from "../shell/preferences.js";
import { say, t } from "../shell/words.js";
import { drawCoaching } from "./overlay.js";
import { bothDrawn, dangerLines, playList, sideBySide, spoken } from "./plays.js";

export class Coach {
  /** @type {string[]} What the danger view shows now. */
  dangerWords = [];
  /** @type {Drawn[]} */
  #drawn = [];
  /** @type {DangerShown[]} */
  #dangers = [];
  #advice = h("div");
  #dangerList = h("ul", { class: "dangers", "aria-label": t("study.danger") });
  /** Counts the changes of the board, so that an answer about an earlier one is dropped. */
  #moment = 0;
  #showsThrow = false;
  #game;
  #question;

  /**
   * @param {Game} game
   * @param {HTMLElement} place For its words.
   * @param {HTMLElement} question For the tutor's buttons.
   */
  constructor(game, place, question) {
    this.#question = question;
    this.#game = game;
    fill(place, this.#advice, this.#dangerList);
  }

  /** Takes back all that it shows. */
  clear() {
    const { boardPanel, playback, view } = this.#game;
    this.#moment += 1;
    const hadFocus = [this.#advice, this.#question].some((part) => part.contains(document.activeElement));
    if (this.#showsThrow) boardPanel.show(playback.shown);
    [this.#drawn, this.#dangers, this.dangerWords, this.#showsThrow] = [[], [], [], false];
    for (const part of [this.#advice, this.#question, this.#dangerList]) fill(part);
    if (hadFocus) view.controls.main.focus({ preventScroll: true });
    this.#draw();
  }

  async hint() {
    /** @type {PlayShown[] | undefined} */
    const plays = await this.#ask("hint");
    if (!plays) return;
    const list = playList(plays, (drawn) => {
      this.#drawn = drawn;
      this.#draw();
    });
    this.#say(list);
    announce(t("study.hint.best", { play: plays.map(spoken).join(` ${t("study.hint.next")} `) }));
  }

  /** @param {boolean} aloud */
  async danger(aloud) {
    /** @type {DangerShown[] | undefined} */
    const dangers = await this.#ask("danger");
    if (!dangers || !preferences.danger) return;
    const lines = dangerLines(dangers);
    [this.#dangers, this.dangerWords] = [dangers, lines];
    fill(this.#dangerList, ...lines.map((line) => h("li", {}, line)));
    this.#draw();
    if (aloud) announce(lines.join(" "));
  }

  /** Whether it objects to the roll that has just been played. */
  async findsMistake() {
    const { feed, boardPanel } = this.#game;
    /** @type {MistakeShown | undefined} */
    const mistake = (await this.#ask("tutor"))?.mistake;
    if (!mistake) return false;
    const takeBack = oneAtATime(async () => {
      while (feed.offered("undo")) if (!(await feed.act({ type: "undo" }))) return;
    });
    const back = button(t("study.tutor.back"), takeBack, { kind: "primary" });
    const keep = button(t("study.tutor.keep"), () => this.#game.act({ type: "end_turn" }));
    fill(this.#question, h("p", { class: "prompt" }, t("study.tutor.title")), back, keep);
    this.#say(
      h("section", { "aria-label": t("study.tutor.title") }, sideBySide(mistake.played, mistake.better)),
    );
    // Both plays start from the throw, so the board goes back to it.
    boardPanel.show(feed.events.filter((event) => event.throw === feed.since).slice(0, 1));
    this.#showsThrow = true;
    this.#drawn = bothDrawn(mistake.played, mistake.better);
    this.#draw();
    announce(say(mistake.text));
    back.focus({ preventScroll: true });
    return true;
  }

  /** @param {HTMLElement} words */
  #say(words) {
    fill(this.#advice, words);
    this.#advice.closest(".notes")?.scrollTo(0, 0);
  }

  #draw() {
    drawCoaching(this.#game.boardPanel, this.#drawn, this.#dangers);
  }

  /** Nothing, if the game has moved on meanwhile or the coach cannot answer.
   * @param {"hint" | "danger" | "tutor"} question */
  async #ask(question) {
    const moment = this.#moment;
    try {
      const answer = await get(`${tablePath(this.#game.feed.table.id)}/${question}`);
      return moment === this.#moment ? answer : undefined;
    } catch (error) {
      // Silence from the tutor means a good play, so its failure is told even if the game has moved on.
      const hasMovedOn =
        moment !== this.#moment && !(question === "tutor" && isRefusal(error, "unreachable"));
      if (!hasMovedOn && this.#advice.isConnected) showError(error, t(`study.${question}.failed`));
    }
  }
}

/** What the coach makes of the position in the editor: chances, danger, ranked plays and their rollouts. */

/** @import { BoardPanel } from "../../table/board-panel.js" */
/** @import { Drawn } from "../overlay.js" */
/** @import { Analysis, PlayShown } from "../../types.js" */

import { send } from "../../shell/api.js";
import { button, checkbox, option } from "../../shell/buttons.js";
import { fill, h, section } from "../../shell/dom.js";
import { announce, oneAtATime } from "../../shell/notices.js";
import { unsent } from "../../shell/storage.js";
import { t } from "../../shell/words.js";
import { outcomeOf } from "../../table/names.js";
import { chanceItems } from "../graph.js";
import { drawCoaching } from "../overlay.js";
import { dangerLines, playList, spoken } from "../plays.js";
import { poll } from "../polling.js";

export class Evaluation {
  chances = h("ul", { class: "chances", "aria-label": t("study.chances") });
  plays = h("div", { class: "study-cards" });
  #dangerList = h("ul");
  #marksDanger = checkbox(unsent.recall("marks_danger", false), (isOn) => {
    unsent.remember("marks_danger", isOn);
    this.#draw();
  });
  danger = section(
    "card",
    t("study.danger"),
    this.#dangerList,
    option(this.#marksDanger, t("study.danger.mark")),
  );
  /** @type {Analysis | null} */
  #analysis = null;
  /** @type {Drawn[]} */
  #drawn = [];
  #rollouts = new AbortController();
  #boardPanel;
  #open;

  /**
   * @param {BoardPanel} boardPanel
   * @param {AbortSignal} signal
   * @param {(position: string) => Promise<void>} open
   */
  constructor(boardPanel, signal, open) {
    this.#boardPanel = boardPanel;
    this.#open = oneAtATime(open);
    signal.addEventListener("abort", () => this.#rollouts.abort());
  }

  /** The words stay until the new ones come, so that the page does not jump. */
  withdraw() {
    this.#rollouts.abort();
    this.#analysis = null;
    this.#drawn = [];
    this.#draw();
    this.plays.ariaBusy = "true";
  }

  clear() {
    for (const part of [this.chances, this.plays, this.#dangerList]) fill(part);
    this.plays.ariaBusy = null;
  }

  /** @type {(analysis: Analysis, dice: number[]) => void} */
  show(analysis, dice) {
    const { table, chances, danger, plays, position } = analysis;
    this.clear();
    this.#analysis = analysis;
    this.chances.append(...chanceItems(table.seats, (seat) => chances[seat]));
    this.#dangerList.append(...dangerLines(danger).map((line) => h("li", {}, line)));
    this.#draw();
    if (!plays.length) {
      fill(this.plays, h("p", { class: "quiet" }, table.winner ? outcomeOf(table) : t("study.choose_dice")));
      return;
    }
    const [list, progress] = [h("div"), h("div")];
    let [chosen] = plays;
    /** @param {PlayShown[]} tried */
    const showPlays = (tried) => {
      const ranked = playList([...tried, ...plays.slice(tried.length)], (drawn, play) => {
        [this.#drawn, chosen] = [drawn, play];
        this.#draw();
      });
      fill(list, ranked);
      announce(tried.length ? t("study.rollouts.done") : t("study.hint.best", { play: spoken(plays[0]) }));
    };
    /** @param {string} depth */
    const playOut = (depth) => {
      this.#rollouts.abort();
      this.#rollouts = new AbortController();
      const ask = () => send("POST", "/api/coach/rollouts", { position, dice, depth });
      poll(progress, t("study.rollouts.working"), ask, this.#rollouts.signal, showPlays);
    };
    const actions = [
      button(t("study.make_play"), () => this.#open(chosen.position)),
      ...["quick", "full"].map((depth) => button(t(`study.rollouts.${depth}`), () => playOut(depth))),
    ];
    const about = h("p", { class: "quiet" }, t("study.rollouts.about"));
    fill(this.plays, list, progress, h("div", { class: "row even" }, actions), about);
    showPlays([]);
  }

  #draw() {
    drawCoaching(this.#boardPanel, this.#drawn, this.#marksDanger.checked ? this.#analysis?.danger : []);
  }
}

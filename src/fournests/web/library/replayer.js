/** A place in a list of events, which can be stepped, played on or jumped. */

/** @import { BoardPanel } from "../table/board-panel.js" */
/** @import { Event } from "../types.js" */

import { dialogsClosed } from "../shell/dialog.js";
import { sleep } from "../shell/time.js";
import { pace } from "../table/pace.js";

/** Even at the instant pace, a replay that plays by itself is meant to be watched. */
const LEAST_PAUSE_MS = 120;

export class Replayer {
  /** How many events have been shown. */
  at = 0;
  playing = false;
  /** Counts the player's commands, so that one still waiting can tell that it was overtaken. */
  #command = 0;
  #events;
  #boardPanel;
  #onChange;

  /**
   * @param {Event[]} events
   * @param {BoardPanel} boardPanel
   * @param {() => void} onChange
   */
  constructor(events, boardPanel, onChange) {
    this.#events = events;
    this.#boardPanel = boardPanel;
    this.#onChange = onChange;
  }

  /** @param {number} at */
  jump(at) {
    this.stop();
    this.at = Math.max(0, Math.min(at, this.#events.length));
    this.#redraw();
    this.#onChange();
  }

  next() {
    this.stop();
    if (this.at < this.#events.length) this.#advance();
  }

  async playOrPause() {
    if (this.playing) return this.jump(this.at);
    if (this.at === this.#events.length) this.jump(0);
    this.playing = true;
    const command = this.#command;
    while (command === this.#command) {
      if (this.at === this.#events.length) return this.jump(this.at);
      await this.#advance();
      await sleep(Math.max(LEAST_PAUSE_MS, pace().beat));
      await dialogsClosed();
    }
  }

  stop() {
    this.#command += 1;
    this.playing = false;
  }

  #advance() {
    this.#redraw();
    this.at += 1;
    this.#onChange();
    return this.#boardPanel.play(this.#events[this.at - 1], this.#events[this.at - 2]);
  }

  #redraw() {
    this.#boardPanel.show(this.#events.slice(0, this.at));
  }
}

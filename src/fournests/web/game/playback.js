/** The server plays a computer's turn at once; this shows its events one after another. */

/** @import { Event } from "../types.js" */
/** @import { BoardPanel } from "../table/board-panel.js" */
/** @import { Feed } from "./feed.js" */

import { dialogsClosed } from "../shell/dialog.js";
import { sleep } from "../shell/time.js";
import { isPerson, seatAt } from "../table/names.js";
import { pace } from "../table/pace.js";

/** More events than a round of turns has: computers are playing alone, or the page was long away. */
const FAR_BEHIND = 60;
/** To be left on the clock for a roll. */
const LEAST_SECONDS = 20;
/** Before the results cover the board and silence the announcements. */
const LEAST_CELEBRATION_MS = 1000;

/**
 * @typedef {object} PlaybackListener
 * @property {(event: Event) => void} onBegin
 * @property {(event: Event) => void} onShown
 * @property {() => void} onUndone
 * @property {() => void} onCaughtUp
 */

export class Playback {
  /** @type {Event[]} */
  shown = [];
  running = false;
  #skipping = false;
  #feed;
  #boardPanel;
  #listener;
  #signal;

  /**
   * @param {Feed} feed
   * @param {BoardPanel} boardPanel
   * @param {PlaybackListener} listener
   * @param {AbortSignal} signal
   */
  constructor(feed, boardPanel, listener, signal) {
    this.#feed = feed;
    this.#boardPanel = boardPanel;
    this.#listener = listener;
    this.#signal = signal;
  }

  get isFarBehind() {
    return this.#feed.events.length - this.shown.length > FAR_BEHIND;
  }

  skip() {
    this.#skipping = true;
  }

  /** @param {Event[]} events */
  jumpTo(events) {
    this.shown = [...events];
    this.#boardPanel.show(events);
  }

  async catchUp() {
    if (this.running) return;
    this.running = true;
    while (!this.#signal.aborted) {
      this.#dropUndone();
      if (this.#skipping || this.#mustHurry()) this.jumpTo(this.#feed.events.slice(0, -1));
      this.#skipping = false;
      const next = this.#feed.events[this.shown.length];
      if (!next) break;
      await this.#play(next);
    }
    this.running = false;
    if (!this.#signal.aborted) this.#listener.onCaughtUp();
  }

  /** Nobody at an online table should wait, or lose their turn, while this page plays old events. */
  #mustHurry() {
    const { table, events, secondsLeft, isOwnTurn } = this.#feed;
    if (events.length - this.shown.length < 2) return false;
    if (isOwnTurn && secondsLeft !== null && secondsLeft < LEAST_SECONDS) return true;
    return this.isFarBehind && (!pace().beat || (table.online && table.seats.some(isPerson)));
  }

  #dropUndone() {
    const differs = this.shown.findIndex((event, index) => event.id !== this.#feed.events[index]?.id);
    if (differs < 0) return;
    this.jumpTo(this.shown.slice(0, differs));
    this.#listener.onUndone();
  }

  /** @param {Event} event */
  async #play(event) {
    const before = this.shown.at(-1);
    const isOwn = seatAt(this.#feed.table, event.seat).mine && !event.stand_in;
    if (!isOwn) await sleep(pace().beat);
    await dialogsClosed();
    if (this.#signal.aborted) return;
    this.#listener.onBegin(event);
    await this.#boardPanel.play(event, before);
    if (this.#signal.aborted) return;
    this.shown.push(event);
    this.#listener.onShown(event);
    if (event.type === "won") await sleep(LEAST_CELEBRATION_MS + pace().read);
    else if (event.type === "lost" || event.starts !== null) await sleep(pace().read);
    else if (event.type === "opening" || (!isOwn && event.type === "step")) await sleep(pace().beat / 2);
  }
}

/** A game in progress: sends what the player does, and offers the next thing once the board has caught up. */

/** @import { Action, Choice, Event, TableShown } from "../types.js" */
/** @import { MainButton } from "./controls.js" */
/** @import { Prompt } from "./next-move.js" */

import { playSound } from "../board/sounds.js";
import { openResult } from "../result/dialog.js";
import { dialogsClosed, openedDialog } from "../shell/dialog.js";
import { announce, clearError, showError } from "../shell/notices.js";
import { onPreferences } from "../shell/preferences.js";
import { t } from "../shell/words.js";
import { seatAt } from "../table/names.js";
import { Stage } from "../table/stage.js";
import { Feed } from "./feed.js";
import { automaticAction, promptDuring, promptFor } from "./next-move.js";
import { Picking } from "./picking.js";
import { Playback } from "./playback.js";
import { GameView } from "./view.js";

/** After a press, long enough for the second half of a double tap to pass. */
const LOCK_MS = 250;

export class Game {
  /** @type {Prompt} */
  #prompt;
  #sending = false;
  #locked = false;
  #timer = 0;
  #announcedVersion = -1;
  /** @type {number | null} */
  #undoneThrow = null;
  /** After a failure nothing is sent again until the player acts, the table moves on or the link returns. */
  #stalled = false;
  #signal;

  /**
   * @param {TableShown} table
   * @param {AbortSignal} signal
   */
  constructor(table, signal) {
    const onPick = (/** @type {Choice} */ choice) => this.act(choice.action);
    this.#signal = signal;
    this.feed = new Feed(table, () => {
      if (signal.aborted) return;
      this.#stalled = false;
      clearError();
      this.stage.update(this.feed.table);
      this.#follow();
    });
    this.#prompt = { ...promptFor(this.feed), phase: "busy" };
    this.picking = new Picking(table.id, {
      onPick,
      onChange: () => this.#draw(),
      onReason: (text) => this.view.explain(text),
    });
    this.stage = new Stage(table, this.picking.handlers, signal);
    this.view = new GameView(
      this.feed,
      this.stage,
      { onPick, onUndo: () => this.act({ type: "undo" }) },
      signal,
    );
    const audience = {
      onBegin: (/** @type {Event} */ event) => this.#show(promptDuring(this.feed, event)),
      onShown: (/** @type {Event} */ event) => this.view.tell(event, this.playback.shown),
      onUndone: () => {
        this.#undoneThrow = this.playback.shown.at(-1)?.throw ?? null;
        this.view.tellUndone(this.playback.shown);
      },
      onCaughtUp: () => this.#settle(),
    };
    /** @type {Playback} */
    this.playback = new Playback(this.feed, this.stage, audience, signal);
    onPreferences(() => this.#schedule(), signal);
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** @param {boolean} isNew A new game is shown from its first throw, any other as it stands. */
  start(isNew) {
    this.playback.jumpTo(isNew ? [] : this.feed.events);
    this.view.resume(this.playback.shown);
    this.#follow();
  }

  onReconnected() {
    if (!this.#stalled) return;
    this.#stalled = false;
    clearError();
    this.#schedule();
  }

  /**
   * @param {Action} action
   * @param {boolean} [automatic]
   */
  async act(action, automatic = false) {
    if (this.#sending || this.playback.running || this.#signal.aborted) return;
    this.#sending = true;
    this.#stalled = false;
    if (!automatic) this.#lock();
    this.view.onAction(action, automatic);
    this.#withdraw();
    try {
      await this.feed.act(action, automatic);
    } catch (error) {
      this.#stalled = true;
      if (!this.#signal.aborted) showError(error);
    }
    this.#sending = false;
    this.#settle();
  }

  #lock() {
    this.#locked = true;
    setTimeout(() => {
      this.#locked = false;
      this.#draw();
    }, LOCK_MS);
  }

  #follow() {
    if (this.playback.running) return;
    this.#withdraw();
    this.playback.catchUp();
  }

  #withdraw() {
    this.#show({ ...this.#prompt, phase: "busy" });
    this.stage.board.offer([]);
    this.picking.reset();
    this.#schedule();
  }

  #settle() {
    if (this.#sending || this.playback.running || this.#signal.aborted) return;
    const { table, events } = this.feed;
    const prompt = promptFor(this.feed);
    this.#show(prompt);
    this.view.offer(prompt);
    this.#schedule();
    if (this.#announcedVersion === table.version) return;
    this.#announcedVersion = table.version;
    if (prompt.phase === "over")
      dialogsClosed().then(() => this.#signal.aborted || openResult(table, events));
    else if (prompt.phase !== "opening" && prompt.phase !== "watch") announce(prompt.text);
    if (prompt.phase === "throw" && events.at(-1)?.seat !== table.turn) playSound("turn");
  }

  #schedule() {
    clearTimeout(this.#timer);
    const next = this.#stalled ? null : automaticAction(this.feed, this.#prompt.phase, this.#undoneThrow);
    this.view.controls.countDown(next?.forUndo ? next.ms : 0);
    if (!next || this.#signal.aborted) return;
    this.#timer = setTimeout(() => {
      if (openedDialog()) dialogsClosed().then(() => this.#schedule());
      else this.act(next.action, true);
    }, next.ms);
  }

  /** @param {Prompt} prompt */
  #show(prompt) {
    this.#prompt = prompt;
    this.view.frame.showPlayers(this.feed.table, this.playback.shown.at(-1), prompt.seat);
    this.#draw();
  }

  #draw() {
    const prompt = this.#prompt;
    const ready = prompt.phase !== "busy";
    this.view.frame.element.dataset.phase = this.#locked ? "busy" : prompt.phase;
    this.view.controls.show({
      prompt,
      main: this.#mainButton(),
      hint: prompt.phase === "choose" ? this.picking.hint : "",
      choices: ready ? this.picking.narrow(this.feed.table.choices) : [],
      canUndo: ready && Boolean(this.feed.offered("undo")),
      locked: this.#locked,
    });
  }

  /** @returns {MainButton | null} */
  #mainButton() {
    const { feed, picking, playback } = this;
    /** @type {(label: string, action: Action) => MainButton} */
    const sends = (label, action) => ({ label, press: () => this.act(action) });
    const { phase } = this.#prompt;
    const sit = feed.offered("sit");
    if (phase === "busy")
      return playback.isFarBehind ? { label: t("game.skip"), press: () => playback.skip() } : null;
    if (phase === "over")
      return { label: t("game.results"), press: () => openResult(feed.table, feed.events) };
    if (phase === "throw" || (phase === "opening" && this.#stalled))
      return sends(t("game.throw"), { type: "throw" });
    if (phase === "end_turn") return sends(t("game.end_turn"), { type: "end_turn" });
    if (picking.armed?.length === 1) return sends(t("game.confirm"), picking.armed[0].action);
    return sit
      ? sends(t("game.sit", { colour: t(`colour.${seatAt(feed.table, sit.seat).colour}`) }), sit)
      : null;
  }
}

/** A game in progress: sends what the player does, and offers the next thing once the board has caught up. */

/** @import { Action, Choice, Event } from "../types.js" */
/** @import { MainButton } from "./controls.js" */
/** @import { Feed } from "./feed.js" */
/** @import { Prompt } from "./prompt.js" */

import { playSound } from "../board/sounds.js";
import { openTakeSeat } from "../online/take-seat.js";
import { openResult } from "../result/dialog.js";
import { dialogsClosed, openedDialog } from "../shell/dialog.js";
import { announce, clearStall, showError, showStall } from "../shell/notices.js";
import { onPreferences } from "../shell/preferences.js";
import { speak, stopSpeaking } from "../shell/speech.js";
import { t } from "../shell/words.js";
import { BoardPanel } from "../table/board-panel.js";
import { isPlayer, seatAt } from "../table/names.js";
import { Coaching } from "./coaching.js";
import { Picking } from "./picking.js";
import { Playback } from "./playback.js";
import { automaticAction, promptDuring, promptFor } from "./prompt.js";
import { RealDice } from "./real-dice.js";
import { GameView } from "./view.js";

/** After a press, long enough for the second half of a double tap to pass. */
const LOCK_MS = 250;

export class Game {
  /** @type {Prompt} */
  #prompt;
  #sending = false;
  #locked = false;
  #timer = 0;
  #announced = "";
  /** @type {number | null} */
  #undoneThrow = null;
  /** After a failure nothing is sent again until the player acts, the table moves on or the link returns. */
  #stalled = false;
  #signal;

  /**
   * @param {Feed} feed
   * @param {AbortSignal} signal
   */
  constructor(feed, signal) {
    const { table } = feed;
    const onPick = (/** @type {Choice} */ choice) => this.act(choice.action);
    this.#signal = signal;
    this.feed = feed;
    feed.on("table", () => this.#onTable(), signal);
    feed.on("reconnected", () => this.#onReconnected(), signal);
    feed.on("history", (events) => this.#onHistory(events), signal);
    feed.on("presence", () => this.#show(this.#prompt), signal);
    this.#prompt = { ...promptFor(this.feed), phase: "busy" };
    this.picking = new Picking(table.id, {
      onPick,
      onChange: () => this.#draw(),
      onReason: (text) => this.view.explain(text),
    });
    this.boardPanel = new BoardPanel(table, this.picking.handlers, signal);
    this.view = new GameView(this.feed, this.boardPanel, { onPick, onUndo: () => this.#undo() }, signal);
    /** @type {Coaching} */
    this.coaching = new Coaching(this, () => {
      this.#schedule();
      this.#draw();
    });
    this.realDice = new RealDice(Number(table.rules.switches.dice), this.boardPanel, (dice) =>
      dice ? this.act({ type: "throw", dice }) : this.#draw(),
    );
    this.view.makeRoomFor(this.coaching, this.realDice);
    const listener = {
      onBegin: (/** @type {Event} */ event) => this.#show(promptDuring(this.feed, event)),
      onShown: (/** @type {Event} */ event) => this.view.narrateEvent(event, this.playback.shown),
      onUndone: () => {
        this.#undoneThrow = this.playback.shown.at(-1)?.throw ?? null;
        this.view.narrateUndo(this.playback.shown);
      },
      onCaughtUp: () => this.#settle(),
    };
    /** @type {Playback} */
    this.playback = new Playback(this.feed, this.boardPanel, listener, signal);
    const applyPreferences = () => {
      if (this.#prompt.phase === "choose") this.#prompt = promptFor(feed, this.#undoneThrow);
      this.coaching.follow();
      this.#schedule();
      this.#draw();
    };
    onPreferences(applyPreferences, signal);
    signal.addEventListener("abort", () => {
      clearTimeout(this.#timer);
      stopSpeaking();
    });
  }

  /** @param {boolean} isNew A new game is shown from its first throw, any other as it stands. */
  start(isNew) {
    this.playback.jumpTo(isNew ? [] : this.feed.events);
    this.view.resume(this.playback.shown);
    this.#follow();
    // To open the game is to come back to it.
    if (!document.hidden && this.feed.offered("return")) this.#comeBack();
  }

  #onTable() {
    this.#stalled = false;
    clearStall();
    this.boardPanel.update(this.feed.table);
    this.#follow();
  }

  /** @param {Event[]} earlier */
  #onHistory(earlier) {
    this.playback.shown = [...earlier, ...this.playback.shown];
    this.view.list(this.playback.shown);
  }

  /** @param {() => void} open Opens a dialog that needs every event, once they have come and no other is open. */
  async withHistory(open) {
    try {
      await this.feed.complete();
    } catch (error) {
      if (!this.#signal.aborted) showError(error);
      return;
    }
    if (!this.#signal.aborted && !openedDialog()) open();
  }

  async #openResultWhenFree() {
    // `withHistory` tries again, and reports a second failure.
    await this.feed.complete().catch(() => {});
    await dialogsClosed();
    await this.withHistory(() => openResult(this.feed));
  }

  #comeBack() {
    this.feed.act({ type: "return" }, true).catch(showStall);
  }

  #onReconnected() {
    if (!this.#stalled) return;
    this.#stalled = false;
    clearStall();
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
      this.realDice.clear();
      if (!this.#signal.aborted) showStall(error);
    }
    this.#sending = false;
    this.#settle();
  }

  /** With real dice a slip of the finger is taken back too: half a throw, or a whole one. */
  #undo() {
    const wasHalfTyped = this.realDice.isHalfTyped;
    this.realDice.clear();
    if (wasHalfTyped) this.#settle();
    else this.act({ type: this.feed.offered("undo") ? "undo" : "retract" });
  }

  get #canUndo() {
    const { can_retract, is_host } = this.feed.table;
    return this.realDice.isHalfTyped || (can_retract && is_host) || Boolean(this.feed.offered("undo"));
  }

  /** Whether a digit is the face of a real die, for this throw or the next, and not the number of a step. */
  get #takesFaces() {
    const { phase } = this.#prompt;
    const mustChoose = phase === "choose" && !automaticAction(this.feed, phase, this.#undoneThrow);
    return this.#typesDice && !mustChoose;
  }

  get #typesDice() {
    const { options, is_host, summary } = this.feed.table;
    return options.dice === "typed" && is_host && !summary;
  }

  /** @param {number} digit From 1. */
  typeDigit(digit) {
    if (this.#takesFaces) this.realDice.type(digit);
    else if (this.#typesDice && this.#locked) this.view.explain(t("study.real.too_soon"));
    else this.view.controls.list.buttons[digit - 1]?.click();
  }

  #useTypedFaces() {
    if (this.#takesFaces) return this.realDice.useTyped();
    if (!this.realDice.isHalfTyped) return;
    this.realDice.clear();
    if (!this.feed.table.summary) this.view.explain(t("study.real.too_soon"));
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
    this.boardPanel.board.offer([]);
    this.picking.reset();
    this.coaching.follow("busy");
    this.realDice.ask(null);
    this.#schedule();
  }

  #settle() {
    if (this.#sending || this.playback.running || this.#signal.aborted) return;
    const { table } = this.feed;
    const prompt = promptFor(this.feed, this.#undoneThrow);
    this.coaching.follow(prompt.phase);
    this.realDice.ask(prompt.phase === "type" ? seatAt(table, table.turn).colour : null);
    this.#show(prompt);
    this.view.offer(prompt);
    this.#schedule();
    this.#announce(prompt);
    this.#useTypedFaces();
  }

  /** @param {Prompt} prompt */
  #announce(prompt) {
    const { table, events } = this.feed;
    // Somebody's vote, say, changes the table but is no news about the game.
    const state = `${events.at(-1)?.id} ${prompt.text}`;
    if (this.#announced === state) return;
    this.#announced = state;
    if (prompt.phase === "over") this.#openResultWhenFree();
    else if (prompt.phase !== "opening" && prompt.phase !== "watch") announce(prompt.text);
    if (prompt.phase === "throw" || prompt.phase === "type" || prompt.phase === "over") speak(prompt.text);
    if (prompt.phase === "choose") speak(this.#instruction());
    if (prompt.phase === "throw" && events.at(-1)?.seat !== table.turn) playSound("turn");
  }

  #schedule() {
    clearTimeout(this.#timer);
    const waits = this.#stalled || this.coaching.holdsTurn;
    const next = waits ? null : automaticAction(this.feed, this.#prompt.phase, this.#undoneThrow);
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
    this.view.frame.showPlayers(this.feed.table, this.playback.shown.at(-1), prompt.seat, this.feed.presence);
    this.view.onlinePanel?.show(prompt);
    this.#draw();
  }

  #draw() {
    const prompt = this.#prompt;
    const ready = prompt.phase !== "busy";
    this.view.frame.element.dataset.phase = this.#locked ? "busy" : prompt.phase;
    this.view.controls.show({
      prompt,
      main: this.#mainButton(),
      hint: this.#instruction(),
      choices: ready ? this.picking.narrow(this.feed.table.choices) : [],
      needsList: this.picking.alike !== null,
      canUndo: ready && this.#canUndo,
      locked: this.#locked,
    });
  }

  #instruction() {
    const { phase, isForced } = this.#prompt;
    if (phase === "choose") return isForced ? "" : this.picking.hint(this.feed.table.choices);
    if (phase === "type") return t("study.real.tap");
    return isPlayer(this.feed.table) ? "" : t("online.watching");
  }

  /** @returns {MainButton | null} */
  #mainButton() {
    const { feed, playback } = this;
    /** @type {(label: string, action: Action) => MainButton} */
    const sends = (label, action) => ({ label, press: () => this.act(action) });
    const { phase } = this.#prompt;
    if (feed.isAway) return { label: t("online.return"), press: () => this.#comeBack() };
    if (feed.offered("sit") && !isPlayer(feed.table))
      return { label: t("online.take_seat"), press: () => openTakeSeat(feed) };
    if (phase === "busy")
      return playback.isFarBehind ? { label: t("game.skip"), press: () => playback.skip() } : null;
    if (phase === "over")
      return { label: t("game.results"), press: () => this.withHistory(() => openResult(feed)) };
    if (phase === "throw" || (phase === "opening" && this.#stalled))
      return sends(t("game.throw"), { type: "throw" });
    if (phase === "end_turn")
      return this.coaching.holdsTurn ? null : sends(t("game.end_turn"), { type: "end_turn" });
    return null;
  }
}

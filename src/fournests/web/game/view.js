/** All that a game shows and says around its board. */

/** @import { Action, Choice, Event } from "../types.js" */
/** @import { BoardPanel } from "../table/board-panel.js" */
/** @import { Coaching } from "./coaching.js" */
/** @import { RealDice } from "./real-dice.js" */
/** @import { Feed } from "./feed.js" */
/** @import { Prompt } from "./prompt.js" */

import { OnlinePanel } from "../online/panel.js";
import { announce } from "../shell/notices.js";
import { speak, stopSpeaking } from "../shell/speech.js";
import { listed, sentence, t } from "../shell/words.js";
import { isEnd } from "../table/board-panel.js";
import { createFrame } from "../table/frame.js";
import { isPlayer, isYou, nameOf, playersOf, seatAt } from "../table/names.js";
import { describePosition, narrate } from "../table/narration.js";
import { Controls } from "./controls.js";
import { AIM, Lessons } from "./lessons.js";
import { Notes, sinceLastTurn } from "./notes.js";
import { needsGuiding, noteGuided } from "./seen-lessons.js";

export class GameView {
  /** @type {Event[]} */
  #shown = [];
  /** @type {Coaching | undefined} */
  #coaching;
  #feed;
  #boardPanel;
  #lessons;
  #notes;

  /**
   * @param {Feed} feed
   * @param {BoardPanel} boardPanel
   * @param {{ onPick: (choice: Choice) => void, onUndo: () => void }} handlers
   * @param {AbortSignal} signal
   */
  constructor(feed, boardPanel, handlers, signal) {
    this.#feed = feed;
    this.#boardPanel = boardPanel;
    this.title = t("game.title", { players: playersOf(feed.table) });
    this.controls = new Controls(boardPanel.diceElement, {
      ...handlers,
      onReadPosition: () => this.readPosition(),
      onPreview: (choice) => {
        boardPanel.board.preview(choice);
        boardPanel.dice.highlight(choice?.spends ?? []);
      },
    });
    const { list, main } = this.controls;
    const own = () => {
      const seats = feed.table.seats.filter(({ mine }) => mine).map(({ seat }) => seat);
      return seats.find((seat) => seat === feed.table.turn) ?? seats[0] ?? null;
    };
    const listener = {
      returnFocus: () => (list.buttons[0] ?? main).focus(),
      onShow: (/** @type {string | undefined} */ topic) =>
        boardPanel.board.showRoute(topic === AIM ? own() : null),
    };
    this.#lessons = new Lessons(feed.table.rules, listener, signal);
    this.#notes = new Notes(this.#lessons.element);
    /** The others at an online table. */
    this.onlinePanel = feed.table.online ? new OnlinePanel(feed, this.title, signal) : null;
    const panel = [this.controls.element, this.#notes.element];
    if (this.onlinePanel) {
      this.controls.aside.append(this.onlinePanel.clock);
      this.#notes.element.prepend(this.onlinePanel.note);
      panel.push(this.onlinePanel.reactions);
    }
    this.frame = createFrame(this.title, boardPanel, panel);
    this.frame.element.classList.toggle("with-real-dice", feed.table.options.dice === "typed");
    this.frame.element.classList.toggle("with-one-die", feed.table.rules.switches.dice === 1);
  }

  /** @type {(coaching: Coaching, realDice: RealDice) => void} */
  makeRoomFor(coaching, realDice) {
    this.#coaching = coaching;
    this.controls.aside.after(coaching.hintButton);
    this.controls.main.before(realDice.element, coaching.question);
    this.#lessons.element.before(coaching.element);
  }

  /**
   * Picks up a game as it stands, with the reason for a count that the player has just lost.
   * @param {Event[]} shown
   */
  resume(shown) {
    const { table } = this.#feed;
    this.list(shown);
    if (table.summary) return;
    const lastOwn = shown.filter((event) => seatAt(table, event.seat).mine).at(-1);
    if (lastOwn?.type === "lost" && !lastOwn.stand_in) this.#explainLoss(lastOwn);
    this.#teach([AIM]);
  }

  /**
   * @param {Event} event Which the board has just shown.
   * @param {Event[]} shown
   */
  narrateEvent(event, shown) {
    const { table } = this.#feed;
    this.list(shown);
    announce(narrate(table, event));
    for (const { seat } of event.move ? event.sent_back : [])
      speak(
        t("event.captured", { name: nameOf(seatAt(table, event.seat)), other: nameOf(seatAt(table, seat)) }),
      );
    if (event.type === "lost" && seatAt(table, event.seat).mine && !event.stand_in) this.#explainLoss(event);
    this.#teach(event.type === "opening" ? [AIM] : event.topics);
    if (isEnd(event)) {
      this.#notes.explain("");
      this.#lessons.stop();
    }
  }

  /** @param {Event[]} shown */
  narrateUndo(shown) {
    this.list(shown);
    this.#notes.explain("");
    announce(t("event.undone"));
  }

  /** @param {Prompt} prompt */
  offer({ phase, seat, isForced }) {
    for (const type of ["throw", "step"])
      this.frame.element.classList.toggle(`guides-${type}`, needsGuiding(type) && !isForced);
    this.#boardPanel.board.offer(this.#feed.table.choices);
    this.#boardPanel.board.setTurn(phase === "over" ? null : seat);
    if (phase === "type" || (phase === "throw" && !this.#feed.offered("undo")))
      this.#boardPanel.dice.show(null);
  }

  /**
   * @param {Action} action
   * @param {boolean} automatic
   */
  onAction(action, automatic) {
    if (action.type === "end_turn") return;
    if (!automatic) {
      stopSpeaking();
      noteGuided(action.type);
    }
    if (automatic) this.#notes.clearIfRead();
    else this.#notes.explain("");
    if (action.type === "throw") this.#lessons.moveOnIfRead();
  }

  /** @param {string} text */
  explain(text) {
    this.#notes.explain(text);
    announce(text);
    speak(text);
  }

  readPosition() {
    const danger = this.#coaching?.coach?.dangerWords ?? [];
    announce([describePosition(this.#feed.table, this.#shown.at(-1)), danger].flat().join(" "));
  }

  readRecap() {
    const { table } = this.#feed;
    const events = sinceLastTurn(table, this.#shown).flat();
    announce(events.map((event) => narrate(table, event)).join(" ") || t("game.recap.none"));
  }

  /** @param {string[]} topics Someone who only watches is not taught. */
  #teach(topics) {
    if (isPlayer(this.#feed.table)) this.#lessons.consider(topics);
  }

  /** @param {Event} event */
  #explainLoss(event) {
    const { table } = this.#feed;
    const own = t("game.you_lost", {
      dice: listed(event.dice.map(String)),
      why: event.text.map(sentence).join(" "),
    });
    this.#notes.explain(isYou(table, event.seat) ? own : narrate(table, event));
    speak(event.text.map(sentence).join(" "));
  }

  /** @param {Event[]} shown */
  list(shown) {
    this.#shown = shown;
    this.frame.moves.show(this.#feed.table, shown);
    this.#notes.recap(this.#feed.table, shown);
  }
}

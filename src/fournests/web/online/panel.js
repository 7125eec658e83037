/** All that a game gains at an online table: who is there, the clock, reactions and the tab's title. */

/** @import { Feed } from "../game/feed.js" */
/** @import { Prompt } from "../game/prompt.js" */

import { toolButton } from "../shell/buttons.js";
import { openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { setTitle } from "../shell/router.js";
import { t } from "../shell/words.js";
import { isPerson, isResting } from "../table/names.js";
import { createClock } from "./clock.js";
import { invitation } from "./invitation.js";
import { optionsInWords } from "./options.js";
import { reactionBar } from "./reactions.js";
import { seatList } from "./seats.js";
import { createTableNote } from "./table-note.js";

const TICK_MS = 250;

export class OnlinePanel {
  #feed;
  #title;
  #tick;

  /**
   * @param {Feed} feed
   * @param {string} title The screen's, while it is somebody else's turn.
   * @param {AbortSignal} signal
   */
  constructor(feed, title, signal) {
    const [clock, note] = [createClock(feed), createTableNote(feed, signal, feed.beganInLobby)];
    this.#feed = feed;
    this.#title = title;
    this.#tick = () => {
      clock.draw();
      note.draw();
    };
    this.clock = clock.element;
    this.note = note.element;
    this.reactions = reactionBar(feed, signal);
    this.button = toolButton("people", t("new.players"), () => openPeople(feed));
    // The title follows the table, not the board, which waits while a dialog is open.
    feed.on("table", () => this.#updateTitle(), signal);
    const timer = setInterval(clock.draw, TICK_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** @param {Prompt} prompt */
  show(prompt) {
    const { table, presence } = this.#feed;
    const missing = table.seats.filter(
      (seat) => isPerson(seat) && presence?.seats.includes(seat.seat) === false,
    );
    this.button.classList.toggle("flagged", missing.length > 0 && !table.summary);
    // While the board catches up, the clock is somebody else's than the prompt's.
    this.clock.classList.toggle("idle", prompt.seat !== (table.held_by ?? table.turn));
    this.#tick();
    this.#updateTitle();
  }

  #updateTitle() {
    const feed = this.#feed;
    setTitle(
      feed.isOwnTurn
        ? t("online.your_turn")
        : feed.isAway
          ? t(isResting(feed.table) ? "prompt.resting" : "prompt.away")
          : this.#title,
    );
  }
}

/** @param {Feed} feed */
function openPeople(feed) {
  const closed = new AbortController();
  const dialog = openDialog(t("online.people"), [
    ...seatList(feed, closed.signal),
    h("p", {}, optionsInWords(feed.table.options)),
    h("details", {}, h("summary", {}, t("online.invite_more")), invitation(feed.table)),
  ]);
  dialog.addEventListener("close", () => closed.abort());
  // Whoever hands over to a computer, or takes a seat, wants the board next.
  const own = () =>
    feed.table.seats
      .filter(({ mine }) => mine)
      .map(({ seat, stand_in }) => [seat, stand_in])
      .join();
  const before = own();
  feed.on("table", () => own() === before || dialog.close(), closed.signal);
}

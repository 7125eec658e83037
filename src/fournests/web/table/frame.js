/** What a game and a replay have in common around the board: the layout and the header's tools. */

/** @import { Event, Presence, TableShown } from "../types.js" */
/** @import { BoardPanel } from "./board-panel.js" */

import { iconButton, setIcon } from "../shell/buttons.js";
import { fill, h, section } from "../shell/dom.js";
import { onPreferences, prefer, preferences } from "../shell/preferences.js";
import { t } from "../shell/words.js";
import { createMoveList } from "./move-list.js";
import { rulesName } from "./names.js";
import { rosterRows } from "./roster.js";

/**
 * @param {string} title
 * @param {BoardPanel} boardPanel
 * @param {HTMLElement[]} panel
 * @param {(event: Event) => void} [onPick] For the move list.
 */
export function createFrame(title, boardPanel, panel, onPick) {
  const roster = h("ul", { class: "roster", "aria-label": t("new.players") });
  const rules = h("p", { class: "quiet" });
  const moves = createMoveList({ onPick, brief: !onPick });
  const element = h(
    "div",
    { class: "table" },
    h("h1", { class: "unseen" }, title),
    boardPanel.boardElement,
    h("div", { class: "panel" }, panel),
    h(
      "div",
      { class: "side" },
      h("div", { class: "card" }, rules, roster),
      section("card moves", t("moves.title"), moves.element),
    ),
  );
  return {
    element,
    moves,
    /**
     * @param {TableShown} table
     * @param {Event | undefined} event The one on the board.
     * @param {number | null} turn
     * @param {Presence | null} [presence]
     */
    showPlayers(table, event, turn, presence = null) {
      rules.textContent = rulesName(table.rules);
      fill(roster, rosterRows(table, event?.pawns ?? table.start_pawns, turn, presence));
    },
  };
}

/** @param {AbortSignal} signal */
export function muteButton(signal) {
  const element = iconButton("sound", "", () => prefer({ sound: !preferences.sound }));
  const update = () =>
    preferences.sound
      ? setIcon(element, "sound", t("game.mute"))
      : setIcon(element, "muted", t("game.unmute"));
  update();
  onPreferences(update, signal);
  return element;
}

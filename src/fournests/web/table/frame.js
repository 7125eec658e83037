/** What a game and a replay have in common around the board: the layout and the header's tools. */

/** @import { Event, Presence, RuleSet, TableShown } from "../types.js" */
/** @import { MenuEntry } from "../shell/dialog.js" */
/** @import { BoardPanel } from "./board-panel.js" */

import { toolButton } from "../shell/buttons.js";
import { fill, h, section } from "../shell/dom.js";
import { prefer, preferences } from "../shell/preferences.js";
import { t } from "../shell/words.js";
import { openRules } from "./dialogs.js";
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
      rules.textContent = rulesName(table.rules, table.rules_name);
      fill(roster, rosterRows(table, event?.pawns ?? table.start_pawns, turn, presence));
    },
  };
}

/**
 * What the header has on any screen with a board.
 * @param {BoardPanel} boardPanel
 * @param {{ rules: RuleSet, rules_name?: string }} table
 * @param {() => MenuEntry[]} [more]
 */
export function boardHeader(boardPanel, { rules, rules_name }, more = () => []) {
  /** @type {() => MenuEntry[]} */
  const menu = () => [
    preferences.sound
      ? { label: t("game.mute"), icon: "muted", run: () => prefer({ sound: false }) }
      : { label: t("game.unmute"), icon: "sound", run: () => prefer({ sound: true }) },
    { label: t("game.turn_board"), icon: "turn", run: () => boardPanel.turnBoard() },
    ...more(),
  ];
  const tool = toolButton("rules", t("new.rules"), () => openRules(rules, rules_name));
  return { heading: rulesName(rules, rules_name), tool, menu };
}

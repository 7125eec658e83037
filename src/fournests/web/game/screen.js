/** The screen of a table: its lobby, and then its game with the header and the keyboard. */

/** @import { Route, Screen } from "../shell/router.js" */

import { contribute } from "../online/contribution.js";
import { lobbyScreen } from "../online/lobby.js";
import { announcePresence } from "../online/presence.js";
import { showReactions } from "../online/reactions.js";
import { closeDialogs } from "../shell/dialog.js";
import { present } from "../shell/router.js";
import { loadStyles } from "../shell/styles.js";
import { openKeys, openMoves, openRules } from "../table/dialogs.js";
import { boardHeader } from "../table/frame.js";
import { fetchRecent } from "../table/history.js";
import { bindKeys } from "../table/keys.js";
import { keepAwake } from "./awake.js";
import { CHOICE_KEYS } from "./choices.js";
import { Feed } from "./feed.js";
import { Game } from "./game.js";
import { GAME_KEYS, gameMenu } from "./menu.js";
import { takeStarted } from "./start.js";

/** @type {Route} */
export async function gameScreen({ id, signal }) {
  const started = takeStarted(id);
  const { table, first } = started ? { table: started, first: [] } : await fetchRecent(id, signal);
  const feed = new Feed(table, first, signal);
  const { online, status } = feed.table;
  if (online) await loadStyles("online/online.css");
  const screen =
    status === "waiting" ? await lobbyUntilStart(feed, signal) : playScreen(feed, started !== null, signal);

  function start() {
    screen.start?.();
    feed.connect(signal);
    if (!online) return;
    contribute(feed, signal);
    announcePresence(feed, signal);
    showReactions(feed, signal);
  }
  return { ...screen, start };
}

/**
 * The game takes over the lobby's connection, so nobody seems to leave as it starts.
 * @param {Feed} feed
 * @param {AbortSignal} signal
 */
function lobbyUntilStart(feed, signal) {
  const lobby = new AbortController();
  signal.addEventListener("abort", () => lobby.abort());
  const begin = () => {
    lobby.abort();
    closeDialogs();
    present(playScreen(feed, true, signal));
  };
  feed.on("table", ({ status }) => status === "waiting" || begin(), lobby.signal);
  return lobbyScreen(feed, lobby.signal);
}

/**
 * @param {Feed} feed
 * @param {boolean} isNew
 * @param {AbortSignal} signal
 * @returns {Screen}
 */
function playScreen(feed, isNew, signal) {
  const game = new Game(feed, signal);
  const { boardPanel, view } = game;
  const rules = () => openRules(feed.table.rules, feed.table.rules_name);
  const moves = () => game.withHistory(() => openMoves(feed.table, game.playback.shown));

  function start() {
    game.start(isNew);
    keepAwake(feed, signal);
    bindKeys({ ...playingKeys(game), m: moves, r: rules, "?": () => openKeys(GAME_KEYS) }, signal);
  }

  const header = boardHeader(boardPanel, feed.table, () => gameMenu(game, { rules, moves }));
  const tool = view.onlinePanel?.button ?? header.tool;
  return { ...header, tool, title: view.title, element: view.frame.element, start };
}

/** @param {Game} game */
function playingKeys(game) {
  const { view, boardPanel, picking, coaching } = game;
  const { main, undo, list } = view.controls;
  const press = () => {
    if (list.buttons.length) return list.moveFocus(1);
    main.focus();
    main.click();
  };
  return {
    " ": press,
    Enter: press,
    ArrowRight: () => list.moveFocus(1),
    ArrowDown: () => list.moveFocus(1),
    ArrowLeft: () => list.moveFocus(-1),
    ArrowUp: () => list.moveFocus(-1),
    ...Object.fromEntries(CHOICE_KEYS.map((key, index) => [key, () => game.typeDigit(index + 1)])),
    u: () => undo.click(),
    h: () => coaching.hintButton.click(),
    d: () => coaching.toggleDanger(),
    p: () => view.readPosition(),
    l: () => view.readRecap(),
    Escape: () => {
      picking.reset();
      boardPanel.board.select(null);
      picking.handlers.onSelect(null);
    },
  };
}

/** The screen of a game: connects it to the server, the header and the keyboard. */

/** @import { Route } from "../shell/router.js" */

import { get, tablePath } from "../shell/api.js";
import { iconButton } from "../shell/buttons.js";
import { showConnection, showHalt } from "../shell/notices.js";
import { showScreen } from "../shell/router.js";
import { t } from "../shell/words.js";
import { openKeys, openMoves, openRules } from "../table/dialogs.js";
import { muteButton } from "../table/frame.js";
import { bindKeys } from "../table/keys.js";
import { CHOICE_KEYS } from "./choices.js";
import { Game } from "./game.js";
import { GAME_KEYS, openMenu } from "./menu.js";
import { listen } from "./socket.js";
import { takeStarted } from "./start.js";

/** @type {Route} */
export async function gameScreen({ id, signal }) {
  const started = takeStarted(id);
  const game = new Game(started ?? (await get(`${tablePath(id)}?since=0`)), signal);
  const { feed, stage, view } = game;
  const rules = () => openRules(feed.table.rules);
  const moves = () => openMoves(feed.table, game.playback.shown);
  const movesButton = iconButton("moves", t("moves.title"), moves);
  movesButton.classList.add("without-side");
  const sharesScreen = feed.table.seats.filter(({ mine }) => mine).length > 1;

  function start() {
    let wasConnected = true;
    game.start(started !== null);
    bindKeys({ ...playingKeys(game), m: moves, r: rules, "?": () => openKeys(GAME_KEYS) }, signal);
    const listener = {
      since: () => feed.since,
      onTable: feed.receive.bind(feed),
      onProblem: showHalt,
      onGone: showScreen,
      onConnection(/** @type {boolean} */ connected) {
        showConnection(connected);
        if (connected && !wasConnected) game.onReconnected();
        wasConnected = connected;
      },
    };
    listen(id, listener, signal);
  }

  const tools = [
    iconButton("rules", t("rules.title"), rules),
    movesButton,
    ...(sharesScreen ? [iconButton("turn", t("game.turn_board"), () => stage.turnBoard())] : []),
    muteButton(signal),
    iconButton("more", t("game.menu"), () => openMenu(game)),
  ];
  return { title: view.title, element: view.frame.element, tools, start };
}

/** @param {Game} game */
function playingKeys({ view, stage, picking }) {
  const { main, undo, list } = view.controls;
  const press = () => {
    if (list.buttons.length && !picking.armed) return list.moveFocus(1);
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
    ...Object.fromEntries(CHOICE_KEYS.map((key, index) => [key, () => list.buttons[index]?.click()])),
    u: () => undo.click(),
    p: () => view.readPosition(),
    l: () => view.readRecap(),
    Escape: () => {
      picking.reset();
      stage.board.select(null);
      picking.handlers.onSelect(null);
    },
  };
}

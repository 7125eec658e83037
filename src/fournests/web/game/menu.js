/** The less usual things to do in a game. */

/** @import { MenuItem } from "../shell/dialog.js" */
/** @import { IconName } from "../shell/icons.js" */
/** @import { Game } from "./game.js" */

import { sendCommand } from "../online/commands.js";
import { isEasy } from "../shell/appearance.js";
import { linkButton } from "../shell/buttons.js";
import { confirmed } from "../shell/dialog.js";
import { oneAtATime } from "../shell/notices.js";
import { prefer, preferences } from "../shell/preferences.js";
import { setEasy } from "../shell/settings.js";
import { t } from "../shell/words.js";
import { exportButton, openCommitment, openKeys, openPosition } from "../table/dialogs.js";
import { isPlayer } from "../table/names.js";

export const GAME_KEYS = [
  "main",
  "arrows",
  "digits",
  "undo",
  "hint",
  "danger",
  "position",
  "recap",
  "moves",
  "rules",
  "escape",
  "help",
];

/**
 * @param {Game} game
 * @param {{ rules: () => unknown, moves: () => unknown }} open
 */
export function gameMenu({ feed, playback, coaching }, open) {
  const { id, commitment, is_host, summary, online } = feed.table;
  const hints = feed.table.hints && !isEasy();
  /** @type {(key: string, icon: IconName, run: () => unknown) => MenuItem} */
  const item = (key, icon, run) => ({ label: t(key), icon, run });
  const giveUp = oneAtATime(async () => {
    const about = t(feed.table.places.length ? "give_up.about_places" : "give_up.about");
    if (await confirmed(t("give_up.title"), about, t("give_up.yes"))) await feed.giveUp();
  });
  return [
    item(isEasy() ? "game.usual_view" : "settings.easy", "eye", () => setEasy(!isEasy())),
    feed.table.options.clock !== null &&
      !summary &&
      (isPlayer(feed.table) || is_host) &&
      (feed.table.paused
        ? item("online.resume", "play", () => sendCommand(feed, { type: "resume" }))
        : item("online.pause", "pause", () => sendCommand(feed, { type: "pause" }))),
    online && item("rules.title", "rules", open.rules),
    item("moves.title", "moves", open.moves),
    !summary &&
      item(preferences.moveList ? "game.hide_list" : "settings.move_list", "moves", () =>
        prefer({ moveList: !preferences.moveList }),
      ),
    item("position.title", "place", () => openPosition(feed.table, playback.shown.at(-1))),
    hints &&
      !summary &&
      item(preferences.danger ? "study.danger.hide" : "study.danger.mark", "warning", () =>
        coaching.toggleDanger(),
      ),
    hints && linkButton(t("study.review"), `#/review/${id}`, { icon: "chart" }),
    commitment &&
      !summary &&
      item("commitment.title", "shield", () => openCommitment(commitment, feed.table.online)),
    item("keys.title", "keys", () => openKeys(GAME_KEYS)),
    linkButton(t("games.replay"), `#/replay/${id}`, { icon: "play" }),
    exportButton(id),
    linkButton(t("games.title"), "#/games", { icon: "moves" }),
    is_host && !summary && item("give_up.yes", "flag", giveUp),
  ];
}

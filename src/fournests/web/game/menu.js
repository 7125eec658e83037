/** The less usual things to do in a game. */

/** @import { MenuItem } from "../shell/dialog.js" */
/** @import { IconName } from "../shell/icons.js" */
/** @import { Game } from "./game.js" */

import { linkButton } from "../shell/buttons.js";
import { confirmed, openMenuOf } from "../shell/dialog.js";
import { oneAtATime } from "../shell/notices.js";
import { preferences } from "../shell/preferences.js";
import { t } from "../shell/words.js";
import { exportButton, openCommitment, openKeys, openPosition } from "../table/dialogs.js";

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

/** @param {Game} game */
export function openMenu({ feed, boardPanel, playback, coaching }) {
  const { id, commitment, is_host, summary, hints } = feed.table;
  /** @type {(key: string, icon: IconName, run: () => unknown) => MenuItem} */
  const item = (key, icon, run) => ({ label: t(key), icon, run });
  const giveUp = oneAtATime(async () => {
    const about = t(feed.table.places.length ? "give_up.about_places" : "give_up.about");
    if (await confirmed(t("give_up.title"), about, t("give_up.yes"))) await feed.giveUp();
  });
  const items = [
    item("game.turn_board", "turn", () => boardPanel.turnBoard()),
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
  openMenuOf(t("game.menu"), items);
}

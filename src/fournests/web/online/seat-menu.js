/** What this browser may do about one seat of an online table. */

/** @import { Feed } from "../game/feed.js" */
/** @import { MenuItem } from "../shell/dialog.js" */
/** @import { IconName } from "../shell/icons.js" */
/** @import { Params, SeatShown } from "../types.js" */

import { boardOf } from "../board/boards.js";
import { confirmed } from "../shell/dialog.js";
import { oneAtATime } from "../shell/notices.js";
import { t } from "../shell/words.js";
import { HUMAN, isPerson, nameOf, OPEN } from "../table/names.js";
import { sendCommand } from "./commands.js";
import { openRename, openTakeSeat } from "./take-seat.js";
import { openTransfer } from "./transfer.js";

/** @type {(key: string, icon: IconName, run: () => unknown, params?: Params) => MenuItem} */
const item = (key, icon, run, params) => ({ label: t(key, params), icon, run });

/**
 * @param {Feed} feed
 * @param {SeatShown} shown
 * @returns {MenuItem[]}
 */
export function seatMenu(feed, shown) {
  const { status, is_host, removed } = feed.table;
  const { seat, mine, open, stand_in } = shown;
  const [inLobby, inPlay] = [status === "waiting", status === "playing"];
  if (!inLobby && !inPlay) return [];
  const transfer = oneAtATime(() => openTransfer(feed, seat));
  const free = () => sendCommand(feed, { type: "set_seat", seat, player: OPEN });
  const isGone =
    (feed.table.is_rematch && feed.presence?.seats.includes(seat) === false) ||
    (shown.host && feed.table.host_is_away);
  const items = [
    open && !removed && item("online.sit_here", "enter", () => openTakeSeat(feed, seat)),
    mine && inLobby && item("online.rename", "pencil", () => openRename(feed, shown)),
    is_host && inLobby && !open && swaps(feed, seat),
    mine &&
      inPlay &&
      !stand_in &&
      item("online.step_away", "computer", () => sendCommand(feed, { type: "stand_in", seat })),
    feed.arranges && inPlay && shown.player !== HUMAN && item("online.open_seat", "enter", free),
    feed.arranges && inLobby && isPerson(shown) && !mine && isGone && item("online.free_seat", "leave", free),
    mine && item("online.transfer", "phone", transfer),
    mine && item("online.leave", "leave", () => leave(feed, seat)),
    is_host && !mine && isPerson(shown) && item("online.remove", "close", () => remove(feed, shown)),
  ];
  return items.flatMap((each) => each || []);
}

/**
 * @param {Feed} feed
 * @param {number} seat
 */
function swaps(feed, seat) {
  return boardOf(feed.table.rules).colours.flatMap((colour, other) => {
    const swap = () => sendCommand(feed, { type: "swap", seat, other });
    return other === seat ? [] : item("online.swap", "swap", swap, { colour: t(`colour.${colour}`) });
  });
}

/**
 * @param {Feed} feed
 * @param {number} seat
 */
async function leave(feed, seat) {
  if (feed.table.status === "waiting") return sendCommand(feed, { type: "leave", seat });
  if (!(await confirmed(t("online.leave.title"), t("online.leave.about"), t("online.leave")))) return;
  // With their last seat, a host also hands the table over.
  const keepsAnother = feed.table.seats.some((each) => each.mine && each.seat !== seat);
  await sendCommand(feed, keepsAnother ? { type: "leave", seat } : { type: "leave" });
}

/**
 * @param {Feed} feed
 * @param {SeatShown} shown
 */
async function remove(feed, shown) {
  const { seat, name } = shown;
  const title = t("online.remove.title", { name: nameOf(shown) });
  if (!(await confirmed(title, t("online.remove.about"), t("online.remove")))) return;
  // Somebody else may have sat down while the question was open.
  if (feed.table.seats.some((now) => now.seat === seat && now.name === name && isPerson(now)))
    await sendCommand(feed, { type: "remove", seat });
}

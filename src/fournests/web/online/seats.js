/** The seats of an online table, and who is there. Rows stay put, so the focus survives every change. */

/** @import { Feed } from "../game/feed.js" */

import { boardOf } from "../board/boards.js";
import { pawnIcon } from "../board/render/pawn.js";
import { dropdown, iconButton } from "../shell/buttons.js";
import { openMenuOf } from "../shell/dialog.js";
import { h, setText } from "../shell/dom.js";
import { t } from "../shell/words.js";
import {
  computerOptions,
  fullNameOf,
  isPerson,
  isPlayer,
  lightOf,
  nameOf,
  OPEN,
  seatAt,
  standingOf,
} from "../table/names.js";
import { sendCommand } from "./commands.js";
import { seatMenu } from "./seat-menu.js";

/**
 * @param {Feed} feed
 * @param {AbortSignal} signal
 */
export function seatList(feed, signal) {
  const rows = boardOf(feed.table.rules).colours.map((colour, seat) => seatRow(feed, colour, seat));
  const watchers = h("p", { class: "quiet" });
  function draw() {
    for (const row of rows) row.draw();
    const count = feed.presence?.watchers ?? 0;
    // A lone watcher is not told about themselves.
    watchers.hidden = count <= (isPlayer(feed.table) || feed.table.is_host ? 0 : 1);
    setText(watchers, t("online.watchers", { count }));
  }
  feed.on("table", draw, signal);
  feed.on("presence", draw, signal);
  draw();
  const items = rows.map(({ element }) => element);
  return [h("ul", { class: "places", "aria-label": t("online.seats") }, items), watchers];
}

/**
 * @param {Feed} feed
 * @param {string} colour
 * @param {number} number
 */
function seatRow(feed, colour, number) {
  const named = { colour: t(`colour.${colour}`) };
  const find = () => feed.table.seats.find(({ seat }) => seat === number);
  const [name, details] = [h("b"), h("small")];
  /** @type {[string, string][]} */
  const players = [[OPEN, t("player.open")], ...computerOptions(), ["", t("new.nobody")]];
  const select = dropdown(players, "", (player) =>
    sendCommand(feed, { type: "set_seat", seat: number, player: player || null }).then(draw),
  );
  select.setAttribute("aria-label", t("new.player_of", named));
  /** @type {HTMLDialogElement | undefined} */
  let menu;
  let holder = "";
  const more = iconButton("more", t("online.seat_menu", named), () => {
    const seat = find();
    if (seat) menu = openMenuOf(fullNameOf(seat), seatMenu(feed, seat));
  });
  const element = h("li", {}, pawnIcon(colour), h("span", {}, name, details), select, more);

  function draw() {
    const { table, presence } = feed;
    const seat = find();
    const arranges = feed.arranges && table.status === "waiting";
    element.hidden = !seat && !arranges;
    select.hidden = !arranges || Boolean(seat && isPerson(seat));
    select.value = seat?.open ? OPEN : (seat?.player ?? "");
    more.classList.toggle("idle", !seat || !seatMenu(feed, seat).length);
    setText(name, seat && select.hidden ? fullNameOf(seat) : named.colour);
    const partners = seat?.side.filter((each) => each !== number).map((each) => seatAt(table, each)) ?? [];
    const parts = [
      seat && select.hidden && standingOf(table, seat, presence),
      seat?.host && t("online.host"),
      ...partners.map((partner) => partner && t("online.partner", { name: nameOf(partner) })),
    ];
    setText(details, parts.filter(Boolean).join(" · "));
    details.className = seat ? lightOf(seat, presence) : "";
    // A menu is about the person whom it was opened for.
    const now = [seat?.name, seat?.player, seat?.open, seat?.mine].join();
    if (now !== holder) menu?.close();
    holder = now;
  }
  return { element, draw };
}

/** A table before its game: joining, the seats, the invitation, the options, and the start. */

/** @import { Feed } from "../game/feed.js" */
/** @import { Screen } from "../shell/router.js" */
/** @import { Preview, TableShown } from "../types.js" */

import { send } from "../shell/api.js";
import { button } from "../shell/buttons.js";
import { confirmed } from "../shell/dialog.js";
import { h, section, setText, setUsable } from "../shell/dom.js";
import { oneAtATime } from "../shell/notices.js";
import { setTitle } from "../shell/router.js";
import { refreshSession } from "../shell/server.js";
import { t } from "../shell/words.js";
import { isPerson, isPlayer, nameOf, playersOf } from "../table/names.js";
import { sendCommand } from "./commands.js";
import { invitation } from "./invitation.js";
import { optionsForm } from "./options.js";
import { reactionBar } from "./reactions.js";
import { seatList } from "./seats.js";
import { createTableNote } from "./table-note.js";
import { takeSeatForm } from "./take-seat.js";

/**
 * @param {Feed} feed
 * @param {AbortSignal} signal
 * @returns {Promise<Screen>}
 */
export async function lobbyScreen(feed, signal) {
  const { preset, changes } = feed.table.rules;
  /** @type {[Preview, unknown]} */
  const [{ players }] = await Promise.all([
    send("POST", "/api/rules/preview", { preset, switches: changes }),
    refreshSession(),
  ]);
  const heading = h("h1");
  const form = takeSeatForm(feed, () => heading.focus());
  const join = section("card join", t("lobby.join"), form, h("p", { class: "quiet" }, t("lobby.or_watch")));
  const seats = section("card seating", t("new.players"), seatList(feed, signal), reactionBar(feed, signal));
  const invite = section("card inviting", t("lobby.invite"), invitation(feed.table));
  const rules = section("card agreeing", t("new.rules"), optionsForm(feed, signal));
  // A host's first job is to invite; a guest's is to see who is there.
  const cards = feed.table.is_host ? [invite, seats, rules] : [seats, rules, invite];
  const bar = startBar(feed, players, signal);

  function draw() {
    const { table } = feed;
    setText(heading, titleOf(table));
    setTitle(titleOf(table));
    join.hidden = isPlayer(table) || !feed.offered("sit");
  }
  feed.on("table", draw, signal);
  const element = h(
    "div",
    { class: "page lobby" },
    heading,
    join,
    createTableNote(feed, signal).element,
    h("div", { class: "lobby-cards" }, cards),
    bar,
  );
  return { title: titleOf(feed.table), element, start: draw };
}

/** @param {TableShown} table */
function titleOf({ seats }) {
  const host = seats.find((seat) => seat.host && seat.name);
  return host ? t("lobby.title.named", { name: nameOf(host) }) : t("lobby.title");
}

/**
 * @param {Feed} feed
 * @param {number[]} allowed The numbers of players that the rules allow.
 * @param {AbortSignal} signal
 */
function startBar(feed, allowed, signal) {
  const status = h("p", { role: "status" });
  const isSomebodyJoining = () =>
    Boolean(feed.presence?.watchers) && feed.table.seats.some(({ open }) => open);
  const begin = oneAtATime(async () => {
    if (
      !isSomebodyJoining() ||
      (await confirmed(t("lobby.start_anyway"), t("lobby.joining"), t("new.start")))
    )
      await sendCommand(feed, { type: "start" });
  });
  const start = button(t("new.start"), begin, { kind: "primary large" });

  function draw() {
    const { table, presence } = feed;
    const free = table.seats.filter(({ open }) => open).length;
    const seated = table.seats.length - free;
    const wanted = allowed.find((count) => count >= seated) ?? seated;
    start.hidden = !feed.decides;
    setUsable(start, wanted === seated);
    const absent = table.seats.filter(
      (seat) => isPerson(seat) && !seat.mine && presence?.seats.includes(seat.seat) === false,
    );
    if (wanted > seated) setText(status, t("lobby.needs", { count: wanted - seated }));
    else if (start.hidden) setText(status, t(isPlayer(table) ? "lobby.waiting" : "lobby.watching"));
    // The first to reach a rematch would otherwise be urged to start without the others.
    else if (absent.length) setText(status, t("lobby.absent", { names: playersOf(table, absent) }));
    else if (isSomebodyJoining()) setText(status, t("lobby.joining"));
    else if (!table.is_host) setText(status, t("lobby.host_away"));
    else if (free) setText(status, `${t("lobby.seated", { seated })} ${t("lobby.free", { count: free })}`);
    else setText(status, t("lobby.ready"));
  }
  feed.on("table", draw, signal);
  feed.on("presence", draw, signal);
  draw();
  return h("div", { class: "start-bar" }, status, start);
}

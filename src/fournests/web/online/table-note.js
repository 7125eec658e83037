/** The one thing to know about the others just now, with what can be done about it. */

/** @import { Feed } from "../game/feed.js" */

import { rematch } from "../game/start.js";
import { button } from "../shell/buttons.js";
import { fill, h } from "../shell/dom.js";
import { announce } from "../shell/notices.js";
import { t } from "../shell/words.js";
import { isPerson, isPlayer, nameOf, seatAt } from "../table/names.js";
import { sendCommand } from "./commands.js";

/** The server takes a vote against a connected player after a minute; this is safely later. */
const SLOW_MS = 62_000;
/** A reload is not an absence. */
const ABSENT_MS = 3000;

/** @typedef {{ text: string, label?: string, press?: () => unknown }} Note */

/** @param {Feed} feed */
export function createTableNote(feed) {
  const element = h("div", { class: "table-note", hidden: true });
  const [turnLasted, absenceLasted] = [stopwatch(), stopwatch()];
  const hadSeat = isPlayer(feed.table);
  let shown = "";

  /** @returns {Note | null} */
  function current() {
    const { table, presence, since } = feed;
    const seat = seatAt(table, table.held_by ?? table.turn);
    const isOff = presence?.seats.includes(seat.seat) === false;
    const isSlow = turnLasted(`${seat.seat} ${since} ${seat.stand_in}`) > SLOW_MS;
    const isAbsent = absenceLasted(`${seat.seat} ${isOff}`) > ABSENT_MS && isOff;
    if (table.rematch)
      return { text: t("online.rematch_ready"), label: t("online.to_rematch"), press: () => rematch(feed) };
    if (table.summary) return null;
    if (table.removed) return { text: t("error.removed") };
    if (!isPlayer(table)) return hadSeat ? { text: t("online.seat_gone") } : null;
    if (seat.mine || seat.stand_in || !isPerson(seat) || table.mixing) return null;
    if (!isAbsent && !isSlow) return null;
    const named = { name: nameOf(seat) };
    const press = () => sendCommand(feed, { type: "stand_in", seat: seat.seat });
    // Those whose agreement was wanted may have gone since, and only a new vote has them counted again.
    if (seat.votes.some((voter) => seatAt(table, voter).mine))
      return { text: t("online.voted", named), label: t("online.vote_again"), press };
    const why = seat.votes.length ? "online.others_voted" : isOff ? "online.absent" : "online.slow";
    return { text: t(why, named), label: t("online.vote"), press };
  }

  function draw() {
    const { text = "", label, press } = current() ?? {};
    if (text === shown) return;
    shown = text;
    if (element.contains(document.activeElement)) element.parentElement?.focus();
    element.hidden = !text;
    fill(element, h("p", {}, text), label && press && button(label, press));
    if (text) announce(text);
  }
  return { element, draw };
}

/** Gives the milliseconds for which it has been handed the same state. */
function stopwatch() {
  let [known, since] = ["", 0];
  return (/** @type {string} */ state) => {
    if (state !== known) [known, since] = [state, performance.now()];
    return performance.now() - since;
  };
}

/** Who is playing, and how many pawns each has home. */

/** @import { Pawns, TableShown } from "../types.js" */

import { boardOf } from "../board/boards.js";
import { pawnIcon } from "../board/pawn-icon.js";
import { h, unseen } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { computerName, HUMAN, isYou, nameOf } from "./names.js";

/**
 * @param {TableShown} table
 * @param {Pawns} pawns
 * @param {number | null} turn
 */
export function rosterRows(table, pawns, turn) {
  const racing = Number(table.rules.switches.pawn_count);
  return table.seats.map((seat) => {
    const out = pawns[seat.seat]?.filter((progress) => progress !== boardOf(table.rules).home).length ?? 0;
    const home = { count: racing - out, total: racing };
    const person = seat.open ? "player.open" : isYou(table, seat.seat) ? "player.you" : "player.person";
    const who = seat.player === HUMAN ? t(person) : computerName(seat.player);
    return h(
      "li",
      { "aria-current": seat.seat === turn && "true" },
      pawnIcon(seat.colour),
      h("b", {}, nameOf(seat)),
      h("small", { "aria-hidden": "true", title: t("player.home", home) }, t("player.home_short", home)),
      unseen(t("player.home", home)),
      h("small", { class: "who" }, who),
    );
  });
}

/** Who is playing, and how many pawns each has home. */

/** @import { Pawns, Presence, TableShown } from "../types.js" */

import { boardOf } from "../board/boards.js";
import { pawnIcon } from "../board/render/pawn.js";
import { h, unseen } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { lightOf, nameOf, partnerLabel, standingOf } from "./names.js";

/**
 * @param {TableShown} table
 * @param {Pawns} pawns
 * @param {number | null} turn
 * @param {Presence | null} presence
 */
export function rosterRows(table, pawns, turn, presence) {
  const racing = Number(table.rules.switches.pawn_count);
  return table.seats.map((seat) => {
    const out = pawns[seat.seat]?.filter((progress) => progress < boardOf(table.rules).finish).length ?? 0;
    const home = { count: racing - out, total: racing };
    const isPlaced = table.rules.switches.play_on && !out;
    const place = isPlaced ? table.places.findIndex((side) => side.includes(seat.seat)) + 1 : 0;
    const score = place ? t(`result.place.${place}`) : null;
    return h(
      "li",
      { "aria-current": seat.seat === turn && "true" },
      pawnIcon(seat.colour),
      h("b", { class: "clipped" }, nameOf(seat)),
      h(
        "small",
        { "aria-hidden": "true", title: t("player.home", home) },
        score ?? t("player.home_short", home),
      ),
      unseen(score ?? t("player.home", home)),
      h(
        "small",
        { class: `who ${lightOf(seat, presence)}` },
        [standingOf(table, seat, presence), partnerLabel(table, seat)].filter(Boolean).join(" · "),
      ),
    );
  });
}

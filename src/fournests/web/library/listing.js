/** A saved game in a few words. */

/** @import { Listing } from "../types.js" */

import { pawnIcon } from "../board/render/pawn.js";
import { h, unseen } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { headlineOf, isYou, nameIn, seatAt } from "../table/names.js";

/** @param {Listing} game */
export function playersLine({ seats, pawn_count }) {
  const players = seats.map((seat) => {
    const name = h("span", { class: "clipped" }, nameIn({ seats }, seat));
    const score = { count: seat.home, total: pawn_count };
    const home = h("small", { "aria-hidden": "true" }, t("player.home_short", score));
    return h("span", {}, pawnIcon(seat.colour), name, " ", home, unseen(`${t("player.home", score)}. `));
  });
  return h("span", { class: "players-line" }, players);
}

/** @param {Listing} game Whether others are waiting for this browser's player. */
export function awaitsYou(game) {
  return game.online && game.status === "playing" && seatAt(game, game.turn).mine;
}

/** @param {Listing} game */
export function statusOf(game) {
  if (game.status === "waiting") return t("prompt.waiting");
  if (game.status === "playing" && isYou(game, game.turn)) return t("prompt.playing.you");
  return game.status === "playing"
    ? t("games.to_play", { name: nameIn(game, seatAt(game, game.turn)) })
    : headlineOf(game);
}

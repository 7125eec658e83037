/** Diagrams of the German game's rules, and of the house rules that people ask for. */

import { ABOVE_STRIP, die, leap, MIDDLE, nest, pair, pawn, strip, tickOrCross, times, xOf } from "./parts.js";

/** @type {Record<string, import("./parts.js").Diagram>} */
export const HOUSE_RULE_DIAGRAMS = {
  clear_entry: (isForced) => [
    strip("n... .."),
    pawn(0),
    pawn(1),
    leap(1, 3, { allowed: true }),
    pawn(5),
    leap(5, 6, { allowed: !isForced }),
  ],

  three_tries: (isOn, { entry_face }) => [
    nest([30, MIDDLE], 20),
    ...times(isOn ? 3 : 1, (index) =>
      die([78 + 34 * index, MIDDLE], [2, 4, Number(entry_face)][index], "", 28),
    ),
  ],

  also_enters: (what) => [
    strip(" n s..."),
    pawn(1),
    ...(what === "doubles"
      ? [-9, 9].map((x) => die([xOf(5) + x, ABOVE_STRIP], 3, "", 17))
      : [die([xOf(5), ABOVE_STRIP], 1)]),
    leap(1, 3, { allowed: what !== "nothing" }),
  ],

  no_jumping: (isForbidden) => [strip("..rrrr"), pawn(1), pawn(3), leap(1, 5, { allowed: !isForbidden })],

  must_capture: (isForced) => [
    strip("... ..."),
    pawn(0),
    pawn(2, "green"),
    leap(0, 2, { allowed: true }),
    pawn(4),
    leap(4, 6, { allowed: !isForced }),
  ],

  capture_pairs: (isOn) => [
    strip("......."),
    pawn(1),
    pair(5, "green", "green"),
    leap(1, 5, { allowed: Boolean(isOn) }),
  ],

  stuck_ends_turn: (ends, { dice }) => [
    strip("rrh"),
    pawn(1),
    ...times(dice, (index) => die([xOf(1) + 20 * index, ABOVE_STRIP], 6, "", 18)),
    die([xOf(4.5), MIDDLE], 0, "", 28),
    tickOrCross([xOf(6), MIDDLE], !ends),
  ],
};

/** Pictures of the rules that Parchís and Ludo add. The reader is always Red. */

import { at, box, circle, group, polar } from "../board/svg.js";
import {
  ABOVE_STRIP,
  arrow,
  blockade,
  COLOURS,
  die,
  leap,
  MIDDLE,
  nest,
  pair,
  pawn,
  pawnAt,
  STRIP_Y,
  sign,
  strip,
  tickOrCross,
  times,
  WIDTH,
  xOf,
} from "./parts.js";

/** @import { Diagram } from "./parts.js" */

/** A whole board, as its arms and nests.
 * @type {(seats: number, isClockwise: boolean) => SVGElement} */
function plan(seats, isClockwise) {
  const step = (isClockwise ? 360 : -360) / seats;
  const parts = times(seats, (seat) =>
    group(
      `paint-${COLOURS[seat]}`,
      at([0, 0], box("diagram-square is-row", [0, 20], 11, 28, 0), { degrees: seat * step }),
      circle("diagram-dot", polar(26, 90 + (seat + 0.5) * step), 28 / seats),
    ),
  );
  return at([WIDTH / 2, MIDDLE], group("", ...parts, circle("diagram-side", [0, 0], 10)));
}

/** @type {(isEarned: unknown) => SVGElement[]} */
const anotherThrow = (isEarned) => [
  sign([xOf(4.3), ABOVE_STRIP], "+"),
  die([xOf(5.2), ABOVE_STRIP], 3, isEarned ? "" : "is-unused"),
  tickOrCross([xOf(6.1), ABOVE_STRIP], Boolean(isEarned)),
];

/** @type {Record<string, Diagram>} */
export const PARCHIS_LUDO_DIAGRAMS = {
  track(track, { seats }) {
    const [low, high] = [62, 10];
    const [left, right] = track !== "classic" ? [low, high] : [high, low];
    return [
      plan(Number(seats), track !== "classic"),
      arrow([48, left], [26, MIDDLE], [48, right]),
      arrow([128, right], [150, MIDDLE], [128, left]),
    ];
  },

  seats: (seats, { track }) => [plan(Number(seats), track !== "classic")],

  safeties: (exist) => [
    strip(exist ? "...s." : "....."),
    pawn(0),
    pawn(3, "green"),
    leap(0, 3),
    leap(3, 6, { allowed: !exist }),
    nest([xOf(6) - 2, STRIP_Y], 12, "green"),
  ],

  dice: (count) =>
    count === 1
      ? [
          die([56, MIDDLE], 6, "", 36),
          arrow([80, MIDDLE], [90, MIDDLE], [100, MIDDLE]),
          die([122, MIDDLE], 2, "", 30),
        ]
      : [die([66, MIDDLE], 5, "", 36), die([110, MIDDLE], 3, "", 36)],

  entry_face: (face) => [
    strip(" n s..."),
    pawn(1),
    die([xOf(4.5), ABOVE_STRIP], Number(face)),
    leap(1, 3, { allowed: true }),
  ],

  six_counts: (count) => [
    nest([32, MIDDLE], 20),
    die([84, MIDDLE], 6, "", 32),
    sign([136, MIDDLE], `= ${count}`, 22),
  ],

  stacking: (rule) =>
    rule === "one"
      ? [strip("......."), pawn(1), pawn(4), leap(1, 4, { allowed: false })]
      : [
          strip("... ..."),
          pawn(0),
          pair(2, "red", "red"),
          leap(0, 2, { allowed: rule === "any" }),
          pawn(4),
          pair(6, "green", "blue"),
          leap(4, 6, { allowed: rule !== "two" }),
        ],

  blockade_squares: (where) => [
    strip(".s. ..."),
    pawn(0, "green"),
    blockade(1, "red"),
    leap(0, 2, { allowed: false }),
    pawn(4, "green"),
    where === "all" ? blockade(5, "red") : pair(5, "red", "red"),
    leap(4, 6, { allowed: where !== "all" }),
  ],

  open_blockade: (isForced, { dice }) => [
    strip("... ..."),
    blockade(0, "red"),
    leap(0, 2, { allowed: true }),
    ...(dice === 1
      ? [die([xOf(3), ABOVE_STRIP], 6)]
      : [-9, 9].map((x) => die([xOf(3) + x, ABOVE_STRIP], 2, "", 17))),
    pawn(4),
    leap(4, 6, { allowed: !isForced }),
  ],

  capture_throws_again: (isEarned) => [
    strip("......."),
    pawn(0),
    pawn(3, "green"),
    leap(0, 3),
    ...anotherThrow(isEarned),
  ],

  home_throws_again: (isEarned) => [strip("rrrh"), pawn(0), leap(0, 3), ...anotherThrow(isEarned)],

  bounce: (bounces) => [
    strip("rrrrrh"),
    pawn(2),
    die([xOf(0.5), ABOVE_STRIP], 4),
    ...(bounces
      ? [leap(2, 5, { height: 24 }), leap(5, 4, { height: 5 }), tickOrCross([xOf(6), ABOVE_STRIP], true)]
      : [leap(2, 6, { allowed: false })]),
  ],

  play_on: (isOn) =>
    times(isOn ? 3 : 1, (place) => {
      const x = WIDTH / 2 + [0, -44, 44][place];
      const height = 42 - 10 * place;
      return group(
        "",
        box("diagram-side", [x, 69 - height / 2], 44, height, 2),
        sign([x, 58], place + 1),
        pawnAt([x, 56 - height], COLOURS[place], 1.1),
      );
    }),
};

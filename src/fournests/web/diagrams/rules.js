/** A small picture of each rule in force. The reader is always Red. */

import { box, picture } from "../board/svg.js";
import { HOUSE_RULE_DIAGRAMS } from "./house-rules.js";
import { PARCHIS_LUDO_DIAGRAMS } from "./parchis-ludo.js";
import {
  ABOVE_STRIP,
  arrow,
  blockade,
  bonus,
  COLOURS,
  die,
  HEIGHT,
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

/** @import { SwitchValue, Switches } from "../types.js" */

/** @type {(x: number, value: SwitchValue) => SVGElement[]} */
const bonusIfAny = (x, value) => (value ? [bonus([x, ABOVE_STRIP], Number(value))] : []);

/** @type {(x: number, count: number) => SVGElement[]} */
const fullNest = (x, count) => [
  nest([x, MIDDLE], 29),
  ...times(count, (index) => {
    const isAlone = index === count - 1 && index % 2 === 0;
    const y = MIDDLE + (count > 2 ? 20 * Math.floor(index / 2) - 10 : 0);
    return pawnAt([x + (isAlone ? 0 : 20 * (index % 2) - 10), y]);
  }),
];

/** @type {Record<string, import("./parts.js").Diagram>} */
const DIAGRAMS = {
  ...PARCHIS_LUDO_DIAGRAMS,

  teams(areOn, { seats }) {
    const sides = Number(seats) / (areOn ? 2 : 1);
    const pitch = (WIDTH - 4) / sides;
    const scale = Math.min(1.15, 5.6 / Number(seats));
    return times(sides, (side) => {
      const x = 2 + pitch * (side + 0.5);
      const colours = areOn ? [COLOURS[side], COLOURS[side + Math.floor(sides)]] : [COLOURS[side]];
      return [
        box("diagram-side", [x, MIDDLE], pitch - 4, 40, Math.min(20, pitch / 2 - 2)),
        ...colours.map((colour, index) =>
          pawnAt([x + 26 * scale * (index - (colours.length - 1) / 2), MIDDLE], colour, scale),
        ),
      ];
    }).flat();
  },

  pawn_count: (count) => [...fullNest(64, Number(count)), sign([124, MIDDLE], `× ${count}`, 22)],

  head_start: (count, { pawn_count = 4 }) => [
    ...fullNest(37, Math.max(Number(pawn_count) - Number(count), 0)),
    strip("   s..."),
    ...(count ? [count === 1 ? pawn(3) : pair(3, "red", "red"), arrow([62, 14], [86, 8], [88, 35])] : []),
  ],

  forced_entry: (isForced, { entry_face }) => [
    strip(entry_face === 5 ? "ns....." : "ns.. .."),
    pawn(0),
    pawn(1),
    die([xOf(6), ABOVE_STRIP - 3], Number(entry_face)),
    leap(0, 1, { height: 9 }),
    tickOrCross([xOf(0.5), 14], true),
    leap(1, 6, { allowed: !isForced }),
  ],

  total_move: (isAllowed) => [
    strip("......."),
    pawn(0),
    die([xOf(5) - 2, ABOVE_STRIP], 1),
    die([xOf(6) - 2, ABOVE_STRIP], 3),
    leap(0, 1, { height: 5 }),
    leap(1, 4, { height: 7 }),
    leap(0, 4, { height: 25, allowed: Boolean(isAllowed) }),
  ],

  use_dice: (rule) => [
    die([58, 20], 2, "", 24),
    die([86, 20], 6, "", 24),
    tickOrCross([120, 20], true),
    die([58, 52], 2, "", 24),
    die([86, 52], 6, "is-unused", 24),
    tickOrCross([120, 52], rule === "playable"),
  ],

  bottoms(rule) {
    /** @type {(y: number, used: number) => SVGElement[]} */
    const row = (y, used) =>
      [3, 3, 4, 4].map((face, index) =>
        die(
          [30 + 28 * index, y],
          face,
          `${index > 1 ? "is-bottom" : ""} ${index < used ? "" : "is-unused"}`,
          24,
        ),
      );
    if (rule === "off")
      return [
        ...row(20, 4),
        tickOrCross([148, 20], false),
        ...row(52, 2).slice(0, 2),
        tickOrCross([148, 52], true),
      ];
    return [
      ...row(20, 4),
      tickOrCross([148, 20], true),
      ...row(52, 3),
      tickOrCross([148, 52], rule === "any"),
    ];
  },

  third_doubles(rule, { dice }) {
    const goesBack = rule === "leader" || rule === "last_moved";
    return [
      ...(dice === 1 ? [6, 6, 6] : [2, 6, 4]).flatMap((face, turn) =>
        times(dice, (index) => {
          const x = 15 + 52 * turn + 21 * (dice === 1 ? 0.5 : index);
          return die([x, 13], face, turn === 2 && rule !== "play" ? "is-unused" : "", 19);
        }),
      ),
      tickOrCross([163, 13], rule === "play"),
      strip("n......"),
      pawn(goesBack ? 5 : 2),
      ...(rule === "last_moved" ? [pawn(6)] : []),
      ...(rule === "skip" ? [] : [goesBack ? leap(5, 0, { height: 8 }) : leap(2, 6, { height: 7 })]),
    ];
  },

  capture_bonus: (value) => [
    strip("....."),
    nest([xOf(6) - 2, STRIP_Y], 12, "green"),
    pawn(0),
    pawn(3, "green"),
    leap(0, 3),
    leap(3, 6, { height: 9 }),
    ...bonusIfAny(xOf(3.4), value),
  ],

  shared_safeties: (areShared) => [
    strip("....s.."),
    ...(areShared ? [pair(4, "red", "green")] : [pawn(1), pawn(4, "green")]),
    leap(1, 4, { allowed: Boolean(areShared) }),
  ],

  entry_capture: (rule) => [
    strip("n s.."),
    nest([xOf(6) - 2, STRIP_Y], 12, "green"),
    pawn(0),
    rule === "full" ? pair(2, "green", "red") : pawn(2, "green"),
    leap(0, 2),
    leap(2, 6, { allowed: rule !== "never" }),
  ],

  blockade_stops(whom) {
    const twoOn = (/** @type {number} */ square) =>
      whom === "nobody" ? pair(square, "red", "red") : blockade(square, "red");
    return [
      strip("... ..."),
      pawn(0, "green"),
      twoOn(1),
      leap(0, 2, { allowed: whom === "nobody" }),
      pawn(4),
      twoOn(5),
      leap(4, 6, { allowed: whom !== "everyone" }),
    ];
  },

  pair_ends_apart: () => [
    strip("... ..."),
    blockade(0, "red"),
    pair(2, "red", "red"),
    leap(0, 2, { allowed: false }),
    pawn(5),
    pawn(6),
    leap(4, 5, { height: 5 }),
    leap(4, 6, { allowed: true, height: 20 }),
  ],

  last_resort: (isOn) => [
    strip("......."),
    pawn(0),
    blockade(2, "green"),
    die([xOf(5) - 2, ABOVE_STRIP], 4),
    die([xOf(6) - 2, ABOVE_STRIP], 6),
    leap(0, 4, { allowed: Boolean(isOn), height: 18 }),
  ],

  home_bonus: (value) => [
    strip("rrrrrh"),
    pawn(2),
    die([xOf(1), ABOVE_STRIP], 3),
    leap(2, 5, { allowed: true }),
    ...bonusIfAny(xOf(5.7), value),
  ],

  bonus_order(order, switches) {
    const value = Number(switches.capture_bonus || switches.home_bonus || 10);
    return [
      die([40, 20], 4, "", 24),
      arrow([58, 20], [66, 20], [74, 20]),
      bonus([98, 20], value),
      tickOrCross([140, 20], order !== "first"),
      bonus([46, 52], value),
      arrow([70, 52], [78, 52], [86, 52]),
      die([104, 52], 4, "", 24),
      tickOrCross([140, 52], order !== "last" && order !== "bottoms"),
    ];
  },
};

/** A topic that has no diagram gets an empty one.
 * @type {(topic: string, switches: Switches) => SVGSVGElement} */
export const ruleDiagram = (topic, switches) =>
  picture(
    `diagram-picture is-${switches.track}`,
    `0 0 ${WIDTH} ${HEIGHT}`,
    ...((DIAGRAMS[topic] ?? HOUSE_RULE_DIAGRAMS[topic])?.(switches[topic], switches) ?? []),
  );

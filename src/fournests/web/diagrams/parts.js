/** The vocabulary of the rule diagrams: a strip of seven squares, and what is drawn on it and over it. */

import { DIE_SIDE, dieArt } from "../board/render/die.js";
import { pawnArt } from "../board/render/pawn.js";
import { at, box, circle, group, heading, path, polar, polygon, star, text } from "../board/svg.js";

/** @import { Point, SwitchValue, Switches } from "../types.js" */

/** @typedef {(value: SwitchValue, switches: Switches) => SVGElement[]} Diagram */

export const WIDTH = 176;
export const HEIGHT = 72;
export const MIDDLE = HEIGHT / 2;
export const COLOURS = ["red", "blue", "yellow", "green", "purple", "orange"];
const SQUARE = 24;
/** The heights of the strip's middle, and of what is drawn over it. */
export const STRIP_Y = 54;
export const ABOVE_STRIP = 15;

/** @type {(square: number) => number} */
export const xOf = (square) => WIDTH / 2 + (square - 3) * SQUARE;

/** @type {<Item>(count: SwitchValue, make: (index: number) => Item) => Item[]} */
export const times = (count, make) => Array.from({ length: Number(count) }, (_, index) => make(index));

/** A letter for each square: `.` plain, `s` a safety, `n` a nest, `r` the home row, `h` home, space none.
 * @type {(plan: string) => SVGElement} */
export function strip(plan) {
  const squares = [...plan].flatMap((kind, square) => {
    /** @type {Point} */
    const centre = [xOf(square), STRIP_Y];
    if (kind === " ") return [];
    if (kind === "n") return [nest([centre[0] - 1, STRIP_Y], 11)];
    const ground = box(
      `diagram-square is-${{ s: "safety", r: "row", h: "home" }[kind] ?? "plain"}`,
      centre,
      SQUARE,
      30,
      0,
    );
    if (kind === "s") return [ground, at(centre, polygon("diagram-safety-star", star(14, 5, 0.52)))];
    return kind === "h" ? [ground, at(centre, polygon("diagram-home-star", star(8)))] : [ground];
  });
  return group("paint-red", ...squares);
}

/** @type {(radius: number) => string} */
function twigs(radius) {
  const count = Math.round(radius / 3) + 5;
  const sweep = 480 / count;
  return Array.from({ length: count }, (_, index) => {
    const start = (360 * index) / count;
    return `M${polar(radius - 2.5, start)}Q${polar(radius + 2, start + sweep / 2)} ${polar(radius + 2.5, start + sweep)}`;
  }).join("");
}

/** @type {(centre: Point, radius: number, colour?: string) => SVGElement} */
export const nest = (centre, radius, colour = "red") =>
  group(
    `paint-${colour}`,
    circle("diagram-nest", centre, radius),
    at(centre, path("diagram-weave", twigs(radius))),
  );

/** @type {(point: Point, colour?: string, scale?: number) => SVGElement} */
export const pawnAt = (point, colour = "red", scale = 0.85) => at(point, pawnArt(colour), { scale });

/** @type {(square: number, colour?: string) => SVGElement} */
export const pawn = (square, colour) => pawnAt([xOf(square), STRIP_Y], colour);

/** @type {(square: number, upper: string, lower: string) => SVGElement} */
export const pair = (square, upper, lower) =>
  group("", pawnAt([xOf(square), STRIP_Y - 7], upper, 0.66), pawnAt([xOf(square), STRIP_Y + 7], lower, 0.66));

/** @type {(square: number, colour: string) => SVGElement} */
export const blockade = (square, colour) =>
  group("", box("diagram-blockade", [xOf(square), STRIP_Y], SQUARE, 32, 2), pair(square, colour, colour));

/** @type {(point: Point, face: number, classes?: string, side?: number) => SVGElement} */
export const die = (point, face, classes = "", side = 20) =>
  at(point, group("paint-red", dieArt(face, classes)), { scale: side / DIE_SIDE });

/** A tick or a cross.
 * @type {(point: Point, isAllowed: boolean) => SVGElement} */
export function tickOrCross(point, isAllowed) {
  const sign = path("", isAllowed ? "M-3.8 0l2.8 3l5-6" : "M-3-3l6 6M3-3l-6 6");
  return at(
    point,
    group(`diagram-tick-or-cross ${isAllowed ? "is-yes" : "is-no"}`, circle("", [0, 0], 7.5), sign),
  );
}

/** @type {(from: Point, bend: Point, to: Point, classes?: string) => SVGElement} */
export const arrow = (from, bend, to, classes = "") =>
  group(
    `diagram-arrow ${classes}`,
    path("diagram-shaft", `M${from}Q${bend} ${to}`),
    at(to, path("", "M-5-3.5L0 0L-5 3.5"), { degrees: heading(bend, to) }),
  );

/** An arrow from square to square, with a tick or a cross on it if one is given.
 * @type {(from: number, to: number, how?: { allowed?: boolean, height?: number }) => SVGElement} */
export function leap(from, to, { allowed, height = 15 } = {}) {
  const [top, middle, inset] = [STRIP_Y - 18, xOf((from + to) / 2), 2 * Math.sign(to - from)];
  const classes = allowed === false ? "is-barred" : "";
  const drawn = group(
    "",
    arrow([xOf(from) + inset, top], [middle, top - 2 * height], [xOf(to) - inset, top], classes),
  );
  if (allowed !== undefined) drawn.append(tickOrCross([middle, top - height], allowed));
  return drawn;
}

/** @type {(point: Point, words: string | number, size?: number) => SVGElement} */
export const sign = (point, words, size = 15) => text("diagram-sign", point, size, words);

/** @type {(point: Point, value: number) => SVGElement} */
export const bonus = (point, value) =>
  group("dice-bonus", box("", point, 36, 20, 10), text("", point, 13, `+${value}`));

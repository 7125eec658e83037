/** A seat's corner: its nest, a plate for its player's name, and on our own board a ramp to the ring. */

/** @import { Point } from "../../types.js" */
/** @import { Geometry } from "../geometry.js" */

import { NEST_RADIUS, NEST_SPOTS } from "../geometry.js";
import { at, box, circle, group, heading, path, polar, polygon, star, text } from "../svg.js";
import { pawnOutline } from "./pawn.js";

const PLATE_OFFSET = 94;

/**
 * @param {Geometry} geometry
 * @param {number} seat
 * @param {import("../view.js").SeatLabel | undefined} label Undefined for a seat that is not in play.
 */
export function drawNest(geometry, seat, label) {
  const { board, isRound, nestScale } = geometry;
  const colour = board.colours[seat];
  const { centre } = geometry.nests[seat];
  const yard = geometry.inShare(seat, board.layout.first_seat.yard);
  const basket = group(
    "nest-basket",
    ...NEST_ART[board.artwork](isRound),
    ...NEST_SPOTS.map((spot) => at(spot, pawnOutline("nest-spot", colour), { scale: 1.7 })),
  );
  const side = nameSide(geometry, seat);
  if (label?.label) basket.append(plate(geometry, side, label.label));
  if (label?.partner) basket.append(plate(geometry, side > 0 ? side - 180 : side + 180, label.partner));
  return group(
    `board-nest paint-${colour}${label === undefined ? " is-absent" : ""}`,
    ...(board.artwork === "nests" ? [ramp(geometry, seat)] : []),
    ...(board.artwork === "parchis" || board.artwork === "ludo" ? [polygon("nest-yard", yard)] : []),
    ...(board.artwork === "parchis" && !isRound ? yard.map((corner) => tileFlower(centre, corner)) : []),
    at(centre, basket, { scale: nestScale }),
  );
}

/** The direction from a nest's middle to its name, which is away from the middle of the board.
 * @type {(geometry: Geometry, seat: number) => number} */
export function nameSide({ nests, isRound }, seat) {
  const { centre } = nests[seat];
  return isRound ? heading([0, 0], centre) : 90 * Math.sign(centre[1]);
}

/** It follows the edge of the board, and is never upside down.
 * @type {(geometry: Geometry, side: number, label: string) => SVGElement} */
function plate(geometry, side, label) {
  const degrees = Math.round(side) > 0 ? side - 90 : side + 90;
  const scale = geometry.isRound ? 1.2 : 1;
  const offset = geometry.isRound ? PLATE_OFFSET - 6 : PLATE_OFFSET;
  return at(polar(offset, side), namePlate(label, geometry.isRound ? 125 : 190), { degrees, scale });
}

/** It points from the nest at the entry square.
 * @type {(geometry: Geometry, seat: number) => SVGElement} */
function ramp({ paths, nests, nestScale }, seat) {
  const { centre, angle, breadth } = paths[seat][1];
  const [x, y] = polar(breadth / 2, angle);
  /** @type {Point} */
  const tip = [centre[0] + x, centre[1] + y];
  const degrees = nestScale < 0.95 ? heading(tip, nests[seat].centre) : angle;
  return at(tip, path("nest-ramp", `M0 0L14-17H${0.4 * NEST_RADIUS}V17H14z`), { degrees });
}

/** @type {(centre: Point, corner: Point) => SVGElement} */
const tileFlower = ([x, y], corner) =>
  at([x + 0.815 * (corner[0] - x), y + 0.815 * (corner[1] - y)], polygon("nest-flower", star(15, 8, 0.55)));

const BOWL_RADIUS = 77;
const PETALS = 20;

/** About the origin: a woven basket, a Spanish plate, or the yard of Ludo.
 * @type {Record<import("../../types.js").Artwork, (isRound: boolean) => SVGElement[]>} */
const NEST_ART = {
  nests: () => [
    circle("nest-glow", [0, 0], NEST_RADIUS + 5),
    circle("nest-shadow", [1, 4], NEST_RADIUS + 1),
    circle("nest-wall", [0, 0], NEST_RADIUS - 1),
    circle("nest-bowl-shade", [0, 0], BOWL_RADIUS + 1),
    circle("nest-bowl", [0, 3], BOWL_RADIUS - 4),
    ...weave(),
  ],

  parchis: () => [
    circle("nest-glow", [0, 0], NEST_RADIUS + 3),
    circle("nest-disc", [0, 0], NEST_RADIUS),
    ...Array.from({ length: PETALS }, (_, index) =>
      at([0, 0], path("nest-petal", "M80 0Q89-10 99 0Q89 10 80 0"), { degrees: (360 * index) / PETALS }),
    ),
    circle("nest-floor", [0, 0], BOWL_RADIUS - 1),
    polygon("nest-rosette", star(BOWL_RADIUS - 4, 8, 0.765)),
  ],

  circles: () => [
    circle("nest-glow", [0, 0], NEST_RADIUS - 10),
    ...NEST_SPOTS.map((spot) => circle("circles-place", spot, 27.5)),
  ],

  ludo: (isRound) => [
    isRound ? circle("nest-floor", [0, 0], 92) : box("nest-floor", [0, 0], 160, 160, 14),
    ...NEST_SPOTS.map((spot) => circle("nest-well", spot, 27.5)),
  ],
};

/** Twigs that slant across the wall, in layers that slant opposite ways. */
function weave() {
  const [inner, outer] = [BOWL_RADIUS + 1, NEST_RADIUS - 1];
  const layers = [
    { name: "under", twigs: 26, from: outer, to: inner, sweep: 44 },
    { name: "middle", twigs: 22, from: inner, to: outer, sweep: 50 },
    { name: "over", twigs: 13, from: outer - 2, to: inner + 3, sweep: 42 },
  ];
  return layers.flatMap(({ name, twigs, from, to, sweep }) => {
    const strokes = Array.from({ length: twigs }, (_, index) => {
      // Uneven, as a bird would leave it, yet the same each time that it is drawn.
      const stray = Math.sin(index * 12.9 + twigs);
      const start = (360 * index) / twigs + 2.5 * stray;
      const bend = polar((from + to) / 2 / Math.cos((sweep * Math.PI) / 360), start + sweep / 2);
      return `M${polar(from + 1.5 * stray, start)}Q${bend} ${polar(to + 2 * stray, start + sweep)}`;
    }).join("");
    return [path("nest-twig-edge", strokes), path(`nest-twig is-${name}`, strokes)];
  });
}

const LARGEST_NAME = 23;
const SMALLEST_NAME = 17;
/** As in background.css. */
const FONT = `700 ${LARGEST_NAME}px system-ui, sans-serif`;

/** A canvas can measure text while the board is not yet in the page.
 * @type {CanvasRenderingContext2D | null} */
let canvas = null;

/** @type {(words: string) => number} At the largest size. */
function widthOf(words) {
  canvas ??= document.createElement("canvas").getContext("2d");
  if (!canvas) return words.length * LARGEST_NAME;
  canvas.font = FONT;
  return canvas.measureText(words).width;
}

/** @type {(name: string, width: number) => string} */
function shortened(name, width) {
  const letters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  let words = name;
  while ((widthOf(words) * SMALLEST_NAME) / LARGEST_NAME > width && letters.pop()) {
    words = `${letters.join("").trimEnd()}…`;
  }
  return words;
}

/** A long name is set smaller, and a longer one is cut short.
 * @type {(name: string, width: number) => SVGGElement} */
function namePlate(name, width) {
  const words = shortened(name, width);
  const scale = Math.min(1, width / widthOf(words));
  return group(
    "nest-plate",
    box("nest-plate-face", [0, 0], Math.max(widthOf(words) * scale + 28, 76), 34, 17),
    text("nest-name", [0, 0], LARGEST_NAME * scale, words),
  );
}

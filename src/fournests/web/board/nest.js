/** A seat's corner: its nest, a plate for its player's name, and on our own board a ramp to the ring. */

import { NEST_RADIUS, NEST_SPOTS } from "./geometry.js";
import { namePlate } from "./name-plate.js";
import { NEST_ART } from "./nest-art.js";
import { pawnOutline } from "./pawn-art.js";
import { at, group, heading, path, polar, polygon, star } from "./svg.js";

/** @import { Point } from "../types.js" */
/** @import { Geometry } from "./geometry.js" */

const PLATE_OFFSET = 94;

/**
 * @param {Geometry} geometry
 * @param {number} seat
 * @param {string | undefined} label Undefined for a seat that is not in play.
 */
export function drawNest(geometry, seat, label) {
  const { board, isRound, nestScale } = geometry;
  const colour = board.colours[seat];
  const { centre } = geometry.nests[seat];
  const yard = geometry.inShare(seat, board.layout.first_seat.yard);
  const basket = group(
    "nest-basket",
    ...NEST_ART[board.artwork](isRound),
    ...NEST_SPOTS.map((spot) => at(spot, pawnOutline("nest-hollow", colour), { scale: 1.7 })),
  );
  if (label) basket.append(plate(geometry, seat, label));
  return group(
    `board-nest paint-${colour}${label === undefined ? " is-absent" : ""}`,
    board.artwork === "nests" ? ramp(geometry, seat) : polygon("nest-yard", yard),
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
 * @type {(geometry: Geometry, seat: number, label: string) => SVGElement} */
function plate(geometry, seat, label) {
  const side = nameSide(geometry, seat);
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

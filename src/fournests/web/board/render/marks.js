/** What is drawn on squares for a while: blockades, the last move, and the steps on offer. */

import { NEST, within } from "../geometry.js";
import { at, box, circle, distance, group, path, polygon, text } from "../svg.js";
import { pawnOutline } from "./pawn.js";

/** @import { Choice, Place, Point, Trip } from "../../types.js" */
/** @import { Area, Geometry } from "../geometry.js" */
/** @import { Piece } from "../pieces.js" */

/** @type {(geometry: Geometry, seat: number) => string} */
const paint = (geometry, seat) => `paint-${geometry.board.colours[seat]}`;

/** A dark slab between two striped rails, which bar the lane.
 * @type {(geometry: Geometry, place: Place) => SVGElement} */
export function blockadeMark(geometry, { seat, progress }) {
  const { corners } = geometry.paths[seat][progress];
  const [nearInner, nearOuter, farOuter, farInner] = corners;
  const rails = `M${nearInner}L${nearOuter}M${farInner}L${farOuter}`;
  const mark = group(
    `mark-blockade ${paint(geometry, seat)}`,
    polygon("mark-blockade-square", corners),
    ...["mark-rail-edge", "mark-rail", "mark-rail-stripes"].map((classes) => path(classes, rails)),
  );
  mark.dataset.blockade = `${seat}-${progress}`;
  return mark;
}

/** A wash over the way that a pawn went, and its footprint where it started.
 * @type {(geometry: Geometry, move: Trip) => SVGElement} */
export function lastMove(geometry, move) {
  const { board, paths } = geometry;
  const { seat, origin } = move;
  const way = new Set([paths[seat][origin], ...geometry.wayOf(move)]);
  const squares = paths[seat].slice(1, board.home).filter((area) => way.has(area));
  const mark = group(
    `mark-last ${paint(geometry, seat)}`,
    ...squares.map(({ corners }) => polygon("", corners)),
  );
  if (origin !== NEST) {
    mark.append(
      at(paths[seat][origin].centre, pawnOutline("mark-footprint", board.colours[seat]), { scale: 1.4 }),
    );
  }
  return mark;
}

/** The ring round a pawn that can move.
 * @type {(geometry: Geometry, piece: Piece, spot: import("../pieces.js").Spot, isLit: boolean) => SVGElement} */
export function halo(geometry, piece, { centre, radius }, isLit) {
  const size = radius + (piece.progress === NEST ? 5 * geometry.nestScale : 8);
  const classes = `mark-halo ${paint(geometry, piece.seat)}${isLit ? " is-lit" : ""}`;
  return at(
    centre,
    group(classes, circle("mark-halo-pulse", [0, 0], size), circle("mark-halo-disc", [0, 0], size)),
  );
}

/** A dot on each square that a step passes over.
 * @type {(geometry: Geometry, move: Trip) => SVGElement} */
export function trail(geometry, move) {
  const passed = geometry.wayOf(move).slice(0, -1);
  return group(
    `mark-trail ${paint(geometry, move.seat)}`,
    ...passed.map(({ centre }) => circle("", centre, 5.5)),
  );
}

/**
 * A target, in two parts: one for under the pawns, and one for over them.
 *
 * @param {Geometry} geometry
 * @param {Choice} choice
 * @param {{ isOccupied: boolean, isLit: boolean, isFaint: boolean }} state
 */
export function targetMark(geometry, { move, captures }, { isOccupied, isLit, isFaint }) {
  const area = geometry.paths[move.seat][move.target];
  const isHome = move.target === geometry.board.home;
  const classes = `mark-target ${paint(geometry, move.seat)}${isLit ? " is-lit" : ""}${isFaint ? " is-faint" : ""}`;
  const under = group(classes, polygon(isHome ? "mark-target-home" : "mark-target-face", area.corners));
  const over = group(classes, polygon("mark-target-area", area.corners));
  const count = move.origin === NEST ? null : geometry.wayOf(move).length;
  if (captures) over.append(at(area.centre, crosshairs()));
  if (count === null) {
    const outline = pawnOutline("mark-target-pawn", geometry.board.colours[move.seat]);
    if (!isOccupied) over.append(at(area.centre, outline, { scale: 1.1 }));
  } else if (isHome) over.append(badge(area.centre, count, 21));
  else if (isOccupied) over.append(badge(countSpot(geometry, move, true), count, 14));
  else over.append(text("mark-count", area.centre, 25, count));
  return { under, over };
}

/** Where a target shows the length of its step.
 * @type {(geometry: Geometry, move: Trip, isOccupied: boolean) => Point} */
export function countSpot(geometry, { seat, target }, isOccupied) {
  const area = geometry.paths[seat][target];
  return isOccupied && target !== geometry.board.home ? beside(geometry, area) : area.centre;
}

/** The finger-sized ring in which a second tap takes the step.
 * @type {(geometry: Geometry, move: Trip, radius: number) => SVGElement} */
export function armedRing(geometry, { seat, target }, radius) {
  const { centre, corners } = geometry.paths[seat][target];
  const tick = group("", circle("mark-armed-disc", [0, 0], 15), path("mark-armed-tick", "M-7 0l5 5l9-10"));
  // The tick leans towards the middle of the board, so that the edge never cuts it off.
  const [x, y] = centre.map((value) => value - (Math.sign(value) || 1) * radius * Math.SQRT1_2);
  const isHome = target === geometry.board.home;
  const shape = (/** @type {string} */ classes) =>
    isHome ? polygon(classes, corners) : circle(classes, centre, radius);
  const ring = group(
    `mark-armed ${paint(geometry, seat)}`,
    shape("mark-armed-edge"),
    shape("mark-armed-ring"),
  );
  ring.append(at([x, y], tick));
  ring.dataset.armed = String(target);
  return ring;
}

function crosshairs() {
  const sights = "M-23 0a23 23 0 1 0 46 0a23 23 0 1 0-46 0M0-30v13M0 30v-13M-30 0h13M30 0h-13";
  return group("mark-capture", path("mark-capture-edge", sights), path("mark-capture-sights", sights));
}

/** @type {(centre: Point, count: number, radius: number) => SVGElement} */
const badge = (centre, count, radius) =>
  group(
    "mark-badge",
    box("mark-target-face", centre, (count > 9 ? 2.4 : 2) * radius, 2 * radius, radius),
    text("mark-count", centre, 1.4 * radius, count),
  );

/** A point at the end of a square, clear of the pawns on it.
 * @type {(geometry: Geometry, area: Area) => Point} */
function beside({ edge }, area) {
  const [outer, inner] = [1, -1].map((side) => within(area, [side * (area.breadth / 2 + 8), 0]));
  const isMitred = area.breadth < distance(area.corners[2], area.corners[3]) - 1;
  return isMitred || outer.some((value) => Math.abs(value) > edge - 14) ? inner : outer;
}

/** What is drawn on squares for a while: blockades, the last move, and the steps on offer. */

import { NEST } from "../geometry.js";
import { at, circle, group, path, polygon, star } from "../svg.js";
import { pawnOutline } from "./pawn.js";

/** @import { Choice, Place, Trip } from "../../types.js" */
/** @import { Geometry } from "../geometry.js" */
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
  return at(centre, group(classes, circle("mark-halo-disc", [0, 0], size)));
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
 * @param {{ isLit: boolean, isFaint: boolean }} state
 */
export function targetMark(geometry, { move, captures }, { isLit, isFaint }) {
  const area = geometry.paths[move.seat][move.target];
  const isHome = move.target === geometry.board.home;
  const classes = `mark-target ${paint(geometry, move.seat)}${isLit ? " is-lit" : ""}${isFaint ? " is-faint" : ""}`;
  return {
    under: group(
      classes,
      geometry.board.artwork === "circles"
        ? circle("mark-target-face", area.centre, 0.42 * area.length)
        : polygon(isHome ? "mark-target-home" : "mark-target-face", area.corners),
    ),
    over: group(classes, ...(captures ? [at(area.centre, crosshairs())] : [])),
  };
}

/** A seat's whole way from its nest to home, with a pawn that runs along it.
 * @type {(geometry: Geometry, seat: number) => SVGElement} */
export function route(geometry, seat) {
  const { finish, home } = geometry.board;
  const places = geometry.paths[seat].slice(0, finish < home ? home : home + 1).map(({ centre }) => centre);
  const way = `M${places.join("L")}`;
  const runner = group(
    "mark-runner",
    at([0, 0], pawnOutline("", geometry.board.colours[seat]), { scale: 2 }),
  );
  runner.style.offsetPath = `path("${way}")`;
  const lines = [path("mark-route-edge", way), path("mark-route-line", way)];
  return group(
    `mark-route ${paint(geometry, seat)}`,
    ...lines,
    at(places[places.length - 1], polygon("", star(30))),
    runner,
  );
}

function crosshairs() {
  const sights = "M-23 0a23 23 0 1 0 46 0a23 23 0 1 0-46 0M0-30v13M0 30v-13M-30 0h13M30 0h-13";
  return group("mark-capture", path("mark-capture-edge", sights), path("mark-capture-sights", sights));
}

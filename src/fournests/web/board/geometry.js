/**
 * Where everything lies in the picture, whose origin is the middle of the board.
 *
 * The server lays out seat 0's share, in `draw/layout.py`. The other seats' shares are the same, turned.
 */

import { SPOTS } from "./spots.js";
import { between, turned } from "./svg.js";

/** @import { Cell, Point, StyledBoard, Trip } from "../types.js" */

/**
 * @typedef {Cell} Area A square, the centre, or the corner that holds a nest.
 * @typedef {ReturnType<typeof createGeometry>} Geometry
 */

export const NEST = 0;
/** Nests are drawn at this size, and then scaled to fit their board. */
export const NEST_RADIUS = SPOTS.nest.size;
const FRAME = 7;
/** How much of its corner a nest answers for. The rest is left to near misses of the squares beside it. */
const NEST_SHARE = 0.875;

/** From the middle of a nest. */
export const NEST_SPOTS = /** @type {Point[]} */ (SPOTS.nest.spots);

/**
 * @param {StyledBoard} board
 * @param {number} viewpoint The seat whose arm is at the bottom.
 */
export function createGeometry(board, viewpoint) {
  const { edge, is_round, seat_angle, nest_radius, first_seat: first } = board.layout;
  const seats = board.colours.map((_, seat) => seat);

  /** @type {(seat: number) => number} */
  const angleOf = (seat) => (seat - viewpoint) * seat_angle;

  /** Turns points of seat 0's share into the same points of another seat's.
   * @type {(seat: number, points: Point[]) => Point[]} */
  const inShare = (seat, points) => points.map((point) => turned(point, angleOf(seat)));

  /** @type {(seat: number, cell: Cell) => Area} */
  const areaOf = (seat, cell) => ({
    ...cell,
    centre: turned(cell.centre, angleOf(seat)),
    corners: inShare(seat, cell.corners),
    angle: cell.angle + angleOf(seat),
  });

  const ring = seats.flatMap((seat) => first.stretch.map((cell) => areaOf(seat, cell)));
  const homeRows = seats.map((seat) => first.home_row.map((cell) => areaOf(seat, cell)));
  const inset = first.yard.map((corner) => between(first.nest, corner, NEST_SHARE));
  const nests = seats.map((seat) => areaOf(seat, block(first.nest, inset)));
  const home = block(
    [0, 0],
    seats.flatMap((seat) => inShare(seat, [first.home_wedge[1]])),
  );

  /** Each seat's areas by progress. Seats share the very same object for a square of the ring. */
  const paths = board.squares.map((numbers, seat) =>
    numbers.map((number, progress) => {
      if (number !== null) return ring[number - 1];
      if (progress === NEST) return nests[seat];
      return progress === board.home ? home : homeRows[seat][progress - board.last_ring - 1];
    }),
  );

  return {
    board,
    edge,
    isRound: is_round,
    reach: edge + FRAME,
    nestScale: nest_radius / NEST_RADIUS,
    ring,
    homeRows,
    nests,
    paths,
    inShare,
    /** @type {(seat: number) => Point[]} */
    homeSpots: (seat) => inShare(seat, first.home_spots),
    /** The areas that a pawn hops on, its target last. One that bounces goes as far as home, and back.
     * @type {(trip: Trip) => Area[]} */
    wayOf({ seat, origin, target, bounces }) {
      const path = paths[seat];
      if (!bounces) return path.slice(origin + 1, target + 1);
      return [...path.slice(origin + 1), ...path.slice(target, board.home).reverse()];
    },
    /** The progress of this seat's path that lies under a point, if any does.
     * @type {(seat: number, point: Point) => number | null} */
    progressAt(seat, point) {
      const progress = paths[seat].findIndex((area) => contains(area, point));
      return progress < 0 ? null : progress;
    },
  };
}

/** A point so far from the middle of an area: across its lane and away from the home row, and along it.
 * @type {(area: Area, offset: Point) => Point} */
export function within({ centre, angle }, offset) {
  const [x, y] = turned(offset, angle);
  return [centre[0] + x, centre[1] + y];
}

/** @type {(area: Area) => [Point, Point][]} */
const sidesOf = ({ corners }) =>
  corners.map((corner, index) => [corner, corners[(index + 1) % corners.length]]);

/** An area is convex, so a point in it is on the same side of every edge.
 * @type {(area: Area, point: Point) => boolean} */
function contains(area, [x, y]) {
  const sides = sidesOf(area).map(
    ([[fromX, fromY], [toX, toY]]) => (toX - fromX) * (y - fromY) - (toY - fromY) * (x - fromX),
  );
  return sides.every((side) => side >= 0) || sides.every((side) => side <= 0);
}

/** @type {(centre: Point, corners: Point[]) => Area} One in which pawns have places of their own. */
const block = (centre, corners) => ({ centre, corners, angle: 0, breadth: 0, length: 0 });

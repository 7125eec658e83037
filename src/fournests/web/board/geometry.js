/**
 * Where everything lies in the picture, whose origin is the middle of the board.
 *
 * To make squares as large as a phone allows, lanes are wider than squares are long, and each arm's last
 * squares reach into the crossing, where they meet those of the next arm in a mitre.
 */

import { distance } from "./svg.js";

/** @import { BoardShown, Point } from "../types.js" */

/**
 * @typedef {object} Area A square, the centre, or the corner that holds a nest.
 * @property {Point} centre
 * @property {Point[]} corners
 * @property {number} breadth How much room it has for pawns side by side.
 * @property {boolean} isWide Whether they stand in a row, or else in a column.
 *
 * @typedef {ReturnType<typeof createGeometry>} Geometry
 */

export const NEST = 0;
export const CELL = 34;
export const LANE = 66;
export const NEST_RADIUS = 104;
/** Half the side of the centre. */
export const HUB = 1.5 * LANE - CELL;
const FRAME = 7;

/** @type {Point[]} In seat 0's quarter of the centre, in the order in which they fill. */
const HOME_SPOTS = [
  [0, 50],
  [-28, 50],
  [28, 50],
  [0, 23],
];

/** @type {Point[]} From the middle of a nest. */
export const NEST_SPOTS = [
  [-29, -29],
  [29, -29],
  [-29, 29],
  [29, 29],
];

/**
 * @param {BoardShown} board
 * @param {number} viewpoint The seat whose arm is at the bottom.
 */
export function createGeometry(board, viewpoint) {
  const { layout } = board;
  const edge = HUB + layout.arm_length * CELL;

  /** Turns a point of seat 0's quarter into the same point of another seat's.
   * @type {(seat: number, point: Point) => Point} */
  const inQuarter = (seat, point) => turned(point, seat - viewpoint);

  /** @type {(cell: Point) => Area} */
  const areaOfCell = ([x, y]) => square(inQuarter(0, [x - layout.centre[0], y - layout.centre[1]]));

  const ring = layout.ring.map(areaOfCell);
  const homeRows = layout.seats.map((seat) => seat.home_row.map(areaOfCell));
  const nestMiddle = (edge + 1.5 * LANE) / 2;
  const nests = layout.seats.map((_, seat) => block(inQuarter(seat, [nestMiddle, nestMiddle]), NEST_RADIUS));
  const home = block([0, 0], HUB);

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
    reach: edge + FRAME,
    ring,
    homeRows,
    nests,
    paths,
    inQuarter,
    /** @type {(seat: number) => Point[]} */
    homeSpots: (seat) => HOME_SPOTS.map((spot) => inQuarter(seat, spot)),
    /** The progress of this seat's path that lies under a point, if any does.
     * @type {(seat: number, point: Point) => number | null} */
    progressAt(seat, point) {
      const progress = paths[seat].findIndex((area) => contains(area, point));
      return progress < 0 ? null : progress;
    },
  };
}

/** How far a point is from the nearest part of an area.
 * @type {(area: Area, point: Point) => number} */
export function gapTo({ corners }, point) {
  const nearest = point.map((value, axis) => {
    const extent = corners.map((corner) => corner[axis]);
    return Math.min(Math.max(value, Math.min(...extent)), Math.max(...extent));
  });
  return distance(point, [nearest[0], nearest[1]]);
}

/** An area is convex, so a point in it is on the same side of every edge.
 * @type {(area: Area, point: Point) => boolean} */
function contains({ corners }, [x, y]) {
  const sides = corners.map(([fromX, fromY], index) => {
    const [toX, toY] = corners[(index + 1) % corners.length];
    return (toX - fromX) * (y - fromY) - (toY - fromY) * (x - fromX);
  });
  return sides.every((side) => side >= 0) || sides.every((side) => side <= 0);
}

/** @type {(point: Point, quarters: number) => Point} Counter-clockwise. */
function turned([x, y], quarters) {
  for (let turns = (quarters + 4) % 4; turns > 0; turns--) [x, y] = [y, -x];
  return [x, y];
}

/** @type {(offset: Point) => Area} The square that lies so many cells from the middle. */
function square([x, y]) {
  const isWide = Math.abs(x) <= 1;
  const [lane, row] = isWide ? [x, y] : [y, x];
  const side = lane || 1;
  /** @type {(across: number, outwards: number) => Point} */
  const point = (across, outwards) =>
    isWide ? [across * side, outwards * Math.sign(row)] : [outwards * Math.sign(row), across * side];

  const near = HUB + (Math.abs(row) - 2) * CELL;
  const far = near + CELL;
  const inner = (Math.abs(lane) - 0.5) * LANE;
  const outer = inner + LANE;
  const mitre = Math.min(outer, near);
  const breadth = (mitre + outer) / 2 - inner;
  return {
    centre: point(inner + breadth / 2, near + CELL / 2),
    corners: [point(inner, near), point(mitre, near), point(outer, far), point(inner, far)],
    breadth,
    isWide,
  };
}

/** @type {(centre: Point, half: number) => Area} */
function block([x, y], half) {
  /** @type {Point[]} */
  const corners = [
    [x - half, y - half],
    [x + half, y - half],
    [x + half, y + half],
    [x - half, y + half],
  ];
  return { centre: [x, y], corners, breadth: 2 * half, isWide: true };
}

/** Finding room on the board for the coach's figures. */

/** @import { Point } from "../types.js" */

import { polar } from "../board/svg.js";

/** @typedef {{ centre: Point, half: Point }} Box With half its width and height. */
/** @typedef {Box & { words: string, point: Point, isFar: boolean }} Label */

const HALF_HEIGHT = 14.5;
/** In order of preference. */
const HEADINGS = [-90, 90, 0, 180, -45, 45, -135, 135];
/** From a point to its label's edge. */
const GAPS = [22, 52, 82, 112, 142, 172];
/** The half size of each thing in the way, and the cost of covering it to a depth of 1. A gap costs its length. */
const OBSTACLES = {
  figures: { size: 16, cost: 1000 },
  pawns: { size: 20, cost: 4 },
  arrows: { size: 14, cost: 1 },
};

/**
 * Gives a function that puts a label beside one of some points: inside the picture, clear of every figure and
 * earlier label, and where it covers least of the rest.
 * @param {number} reach Of the picture.
 * @param {Record<keyof typeof OBSTACLES, Point[]>} inTheWay
 * @returns {(words: string, points: Point[]) => Label}
 */
export function labelPlacer(reach, inTheWay) {
  const taken = Object.entries(inTheWay).flatMap(([kind, points]) => {
    const { size, cost } = OBSTACLES[/** @type {keyof typeof OBSTACLES} */ (kind)];
    return points.map((centre) => ({ centre, half: /** @type {Point} */ ([size, size]), cost }));
  });
  return (words, points) => {
    /** @type {Point} */
    const half = [6.4 * words.length + 11, HALF_HEIGHT];
    /** @type {(point: Point, degrees: number, gap: number) => Label & { cost: number }} */
    const candidate = (point, degrees, gap) => {
      const [x, y] = polar(1, degrees).map((way, axis) => {
        const most = reach - half[axis];
        return Math.min(Math.max(point[axis] + way * (half[axis] + gap), -most), most);
      });
      /** @type {Label} */
      const label = { words, point, half, centre: [x, y], isFar: gap > GAPS[0] };
      return { ...label, cost: taken.reduce((sum, other) => sum + other.cost * overlap(label, other), gap) };
    };
    const [best] = GAPS.flatMap((gap) =>
      HEADINGS.flatMap((degrees) => points.map((point) => candidate(point, degrees, gap))),
    ).sort((one, other) => one.cost - other.cost);
    taken.push({ centre: best.centre, half: [half[0] + 2, half[1] + 2], cost: OBSTACLES.figures.cost });
    return best;
  };
}

/** How far one box reaches into another.
 * @type {(one: Box, other: Box) => number} */
function overlap(one, other) {
  const depths = [0, 1].map(
    (axis) => one.half[axis] + other.half[axis] - Math.abs(one.centre[axis] - other.centre[axis]),
  );
  return Math.max(0, Math.round(Math.min(...depths)));
}

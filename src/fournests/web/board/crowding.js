/** Where each of the pawns on one square stands, by the table in `spots.js`. */

/** @import { Point } from "../types.js" */

import { SPOTS } from "./spots.js";

export const RADIUS_ON_SQUARE = SPOTS.largest_radius;

/**
 * Where one pawn stands, across its lane and along it. In a large crowd, each colour makes one pile.
 *
 * @param {number} index Of the pawn, in `seats`.
 * @param {number[]} seats Of all the pawns on the square.
 * @param {{ breadth: number, length: number }} square
 * @returns {{ offset: Point, radius: number, pile: number }}
 */
export function crowdedSpot(index, seats, { breadth, length }) {
  const isPiled = seats.length > SPOTS.most_without_piles;
  const piles = isPiled ? [...new Set(seats)] : seats;
  const isEven = length >= SPOTS.even_from_length && breadth < SPOTS.even_below_ratio * length;
  const shape = isEven ? "even" : "oblong";
  const width = Math.max(breadth - SPOTS.margin, SPOTS.least_width[shape] * length);
  const { radius, spots } = SPOTS.crowds[shape][piles.length - 1];
  const [x, y] = spots[isPiled ? piles.indexOf(seats[index]) : index];
  return {
    offset: [x * width, y * length],
    radius: Math.min(RADIUS_ON_SQUARE, radius[0] * width, radius[1] * length),
    pile: isPiled ? seats.filter((seat) => seat === seats[index]).length : 1,
  };
}

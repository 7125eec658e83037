/** How the pawns on one square make room for each other. */

/** @import { Point } from "../types.js" */

export const RADIUS_ON_SQUARE = 18;
/** Beyond this many, the pawns of each colour make one pile. */
const MOST_APART = 4;

/**
 * Where one pawn stands, across its lane and along it. They overlap a little to stay large.
 *
 * @param {number} index Of the pawn, in `seats`.
 * @param {number[]} seats Of all the pawns on the square.
 * @param {{ breadth: number, length: number }} square
 * @returns {{ offset: Point, radius: number, pile: number }}
 */
export function crowdedSpot(index, seats, square) {
  if (seats.length <= MOST_APART) return { ...placeAmong(index, seats.length, square), pile: 1 };
  const colours = [...new Set(seats)];
  const pile = seats.filter((seat) => seat === seats[index]).length;
  return { ...placeAmong(colours.indexOf(seats[index]), colours.length, square), pile };
}

/** @type {(index: number, count: number, square: { breadth: number, length: number }) => { offset: Point, radius: number }} */
function placeAmong(index, count, { breadth, length }) {
  if (count === 1) return { offset: [0, 0], radius: RADIUS_ON_SQUARE };
  const isSquare = breadth < 1.4 * length && length >= 40;
  if (count === 2 && isSquare) {
    const side = index ? 1 : -1;
    return { offset: [(side * breadth) / 5, (side * length) / 5], radius: 0.31 * length };
  }
  const rows = count <= (isSquare ? 2 : 3) ? 1 : 2;
  const columns = Math.ceil(count / rows);
  const row = Math.floor(index / columns);
  const inRow = Math.min(columns, count - row * columns);
  // On the short squares at the mitres, a pair would be tiny if it did not spill over.
  const room = Math.max(breadth - 3, isSquare ? 0 : 1.6 * length);
  const pitch = Math.min(room / columns, rows === 1 ? room : 0.72 * length);
  return {
    offset: [((index % columns) - (inRow - 1) / 2) * pitch, (row - (rows - 1) / 2) * 0.52 * length],
    radius: Math.min(RADIUS_ON_SQUARE, pitch * (count === 2 ? 0.49 : rows === 1 || isSquare ? 0.58 : 0.49)),
  };
}

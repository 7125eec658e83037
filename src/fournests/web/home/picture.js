/** A game in full swing, as the first screen's picture. */

import { usualBoard } from "../board/boards.js";
import { createBoard } from "../board/view.js";

const PAWNS = [
  [0, 8, 19, 68],
  [0, 0, 10, 10],
  [0, 7, 23, 72],
  [0, 0, 1, 30],
];
const BLOCKADES = [{ seat: 1, progress: 10 }];

/** @param {HTMLElement} container */
export function drawPicture(container) {
  const board = createBoard(container, usualBoard(), {});
  board.configure({ seats: PAWNS.map((_, seat) => ({ seat, label: "" })), viewpoint: 0, numbers: false });
  board.show({ pawns: PAWNS, blockades: BLOCKADES, move: null });
}

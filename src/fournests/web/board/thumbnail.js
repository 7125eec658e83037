import { createGeometry } from "./geometry.js";
import { drawSurface } from "./surface.js";
import { picture } from "./svg.js";

/** An empty board, small enough to know a game by.
 * @type {(board: import("../types.js").BoardShown) => SVGSVGElement} */
export function thumbnail(board) {
  const geometry = createGeometry(board, 0);
  const { reach } = geometry;
  const { parts } = drawSurface(geometry, new Map(board.colours.map((_, seat) => [seat, ""])), false);
  return picture(
    `board-thumbnail art-${board.artwork}`,
    `${-reach} ${-reach} ${2 * reach} ${2 * reach}`,
    ...parts,
  );
}

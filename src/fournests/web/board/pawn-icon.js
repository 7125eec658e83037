import { pawnArt } from "./pawn-art.js";
import { picture } from "./svg.js";

/** A pawn to stand in a line of text.
 * @type {(colour: string) => SVGSVGElement} */
export const pawnIcon = (colour) => picture("pawn-picture", "-11 -11 22 22", pawnArt(colour));

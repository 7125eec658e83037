/** A pawn, drawn about the origin with a radius of 10. Each colour has a shape of its own. */

import { at, group, path, picture } from "../svg.js";

/** @type {Record<string, string>} */
const OUTLINES = {
  red: "M-9.4 0a9.4 9.4 0 1 0 18.8 0a9.4 9.4 0 1 0-18.8 0z",
  blue: "M-5.4-8.5h10.8q3.1 0 3.1 3.1v10.8q0 3.1-3.1 3.1h-10.8q-3.1 0-3.1-3.1v-10.8q0-3.1 3.1-3.1z",
  yellow: "M-2.4-8.4q2.4-3.8 4.8 0l7.4 12.9q2.1 4.1-2.5 4.1h-14.6q-4.6 0-2.5-4.1z",
  green: "M-2-9.6q2-2 4 0l7.3 7.6q1.9 2 0 4l-7.3 7.6q-2 2-4 0l-7.3-7.6q-1.9-2 0-4z",
  purple:
    "M-1.2-9.6q1.2-1.8 2.4 0l2.7 4.4l5 1.2q2 .7 .8 2.3l-3.4 3.9l.4 5.1q0 2.2-2 1.5l-4.7-2l-4.7 2q-2 .7-2-1.5l.4-5.1l-3.4-3.9q-1.2-1.6 .8-2.3l5-1.2z",
  orange:
    "M-2.4-9.6h4.8q2 0 2 2v3.2h3.2q2 0 2 2v4.8q0 2-2 2h-3.2v3.2q0 2-2 2h-4.8q-2 0-2-2v-3.2h-3.2q-2 0-2-2v-4.8q0-2 2-2h3.2v-3.2q0-2 2-2z",
};

export const PAWN_RADIUS = 10;

/** @type {(classes: string, colour: string) => SVGPathElement} */
export const pawnOutline = (classes, colour) => path(classes, OUTLINES[colour]);

/** A counter with a thick edge and a dimple. Its pale rim lifts it off any ground.
 * @type {(colour: string) => SVGGElement} */
export function pawnArt(colour) {
  const dimple = colour === "yellow" ? 0.7 : -1;
  return group(
    `pawn-art paint-${colour}`,
    at([0.3, 1.5], pawnOutline("pawn-shadow", colour)),
    pawnOutline("pawn-rim", colour),
    pawnOutline("pawn-edge", colour),
    at([0, -0.75], pawnOutline("pawn-top", colour), { scale: 0.87 }),
    at([0, dimple], pawnOutline("pawn-dimple", colour), { scale: 0.45 }),
    at([0, dimple + 0.6], pawnOutline("pawn-shine", colour), { scale: 0.39 }),
  );
}

/** A pawn to stand in a line of text.
 * @type {(colour: string) => SVGSVGElement} */
export const pawnIcon = (colour) => picture("pawn-picture", "-11 -11 22 22", pawnArt(colour));

/** One die, drawn about the origin with a side of 48. */

import { box, circle, group, picture } from "../svg.js";

export const DIE_SIDE = 48;
const PIP_PITCH = 12;

/** By face, the pips' places in a grid of three by three, counted along its rows. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @type {(face: number, classes?: string) => SVGGElement} A face of 0 is blank. */
export function dieArt(face, classes = "") {
  const pips = (PIPS[face] ?? []).map((place) =>
    circle(
      "die-pip",
      [((place % 3) - 1) * PIP_PITCH, (Math.floor(place / 3) - 1) * PIP_PITCH - 1.5],
      face === 1 ? 6.5 : 4.6,
    ),
  );
  return group(
    `die-art ${classes}`,
    box("die-edge", [0, 0.5], DIE_SIDE, DIE_SIDE + 1, 11),
    box("die-face", [0, -1.5], DIE_SIDE - 3, DIE_SIDE - 4, 9.5),
    ...pips,
  );
}

export const FACES = [1, 2, 3, 4, 5, 6];

/** @type {(face: number) => SVGElement} */
export const diePicture = (face) => picture("face-picture", "-26 -26 52 52", dieArt(face));

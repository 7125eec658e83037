/** A marker: a disc as large as a fingertip, with a stem to its square. */

import { at, circle, distance, group, path, text } from "../svg.js";
import { dieArt, FACES } from "./die.js";
import { pawnArt } from "./pawn.js";

/** @import { Point } from "../../types.js" */
/** @import { Placed } from "../input/highlights.js" */

/** It is drawn at this radius, and then scaled. */
const RADIUS = 20;
/** Its fingertip is at the origin. */
const HAND = "M-3 3a3 3 0 0 1 6 0v9l10 2.5q3 1 2.5 4.5l-1.5 10h-15l-8-11q1.5-4 6 1z";

export const hand = () => group("hand", path("", HAND));

/** The die that leads there, or else an arrow. Nothing round, which would pass for one of Red's pawns.
 * @param {number | null} count */
const withoutNumber = (count) =>
  count && FACES.includes(count)
    ? at([0, 0], dieArt(count), { scale: 0.52 })
    : path("marker-outline", "M0-9V8M-7 1L0 8L7 1");

/** @type {(from: Point, to: Point) => SVGElement} */
function pointer([x, y], [toX, toY]) {
  const element = path("marker-pointer", "M11.5-3.5L21 0L11.5 3.5z");
  element.setAttribute("transform", `rotate(${(180 * Math.atan2(toY - y, toX - x)) / Math.PI})`);
  return element;
}

/**
 * @param {Placed} marker
 * @param {string} colour
 * @param {{ count: number | null, numbers: boolean, captures?: boolean, isLit: boolean, isFaint: boolean }} look
 */
export function markerArt(
  { kind, origin, target, place, centre, radius },
  colour,
  { count, numbers, captures, isLit, isFaint },
) {
  const faces = {
    pawn: () => at([0, 0], pawnArt(colour), { scale: 1.25 }),
    back: () => path("marker-cross", "M-6-6L6 6M6-6L-6 6"),
    target: () => (numbers && count ? text("marker-count", [0, 0], 20, count) : withoutNumber(count)),
  };
  const rim = circle("marker-rim", [0, 0], RADIUS);
  Object.assign(rim.dataset, { marker: kind, origin, ...(target !== null && { target }) });
  const art = group("marker-art", rim, circle("marker-face", [0, 0], RADIUS - 3), faces[kind]());
  // Pushed in from the board's edge, a disc hides its stem and is centred on the next square.
  const away = distance(centre, place) / radius;
  if (kind === "target" && away > 0.3 && away < 1.2) art.append(pointer(centre, place));
  if (captures) art.append(path("marker-sights", "M0-20v7M0 20v-7M-20 0h7M20 0h-7"));
  if (kind !== "back") art.append(at([5, 7], hand()));
  const classes = `marker is-${kind} paint-${colour}${isLit ? " is-lit" : ""}${isFaint ? " is-faint" : ""}`;
  // A stem would cover the pawn in hand.
  const line = kind === "back" ? "" : `M${centre}L${place}`;
  return {
    stem: group(classes, path("marker-stem-edge", line), path("marker-stem", line)),
    disc: group(`${classes} marker-disc`, at(centre, art, { scale: radius / RADIUS })),
  };
}

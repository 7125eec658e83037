/** A name on a plate that fits under a nest: smaller if it is long, and cut short if it is longer still. */

import { box, group, text } from "./svg.js";

const LARGEST = 23;
const SMALLEST = 17;
/** As in surface.css. */
const FONT = `700 ${LARGEST}px system-ui, sans-serif`;

/** A canvas can measure text while the board is not yet in the page. */
const ruler = document.createElement("canvas").getContext("2d");

/** @type {(words: string) => number} At the largest size. */
function widthOf(words) {
  if (!ruler) return words.length * LARGEST;
  ruler.font = FONT;
  return ruler.measureText(words).width;
}

/** @type {(name: string, room: number) => string} */
function shortened(name, room) {
  const letters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  let words = name;
  while ((widthOf(words) * SMALLEST) / LARGEST > room && letters.pop()) {
    words = `${letters.join("").trimEnd()}…`;
  }
  return words;
}

/** @type {(name: string, room: number) => SVGGElement} */
export function namePlate(name, room) {
  const words = shortened(name, room);
  const scale = Math.min(1, room / widthOf(words));
  return group(
    "nest-plate",
    box("nest-plate-face", [0, 0], Math.max(widthOf(words) * scale + 28, 76), 34, 17),
    text("nest-name", [0, 0], LARGEST * scale, words),
  );
}

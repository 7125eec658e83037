/** The parts of the board that never move. */

import { HUB } from "./geometry.js";
import { drawNest } from "./nest.js";
import { pawnOutline } from "./pawn-art.js";
import { at, box, circle, group, heading, path, polygon, star, text } from "./svg.js";

/** @import { Area, Geometry } from "./geometry.js" */

const NUMBER_SIZE = 18;
const CHEVRON = "M-3.5-8L3.5 0L-3.5 8";
/** The progress at which each quarter of the ring shows the way, clear of safety squares. */
const SIGNPOSTS = [6, 10, 15];

/**
 * @param {Geometry} geometry
 * @param {Map<number, string>} labels By seat, for those in play.
 * @param {boolean} numbers
 */
export function drawSurface(geometry, labels, numbers) {
  const { board, edge, reach } = geometry;
  const nests = board.colours.map((_, seat) => drawNest(geometry, seat, labels.get(seat)));
  const parts = [
    box("board-frame", [0, 0], 2 * reach, 2 * reach, 20),
    box("board-table", [0, 0], 2 * edge, 2 * edge, 14),
    ...geometry.ring.map((area, index) => ringSquare(area, index + 1, board.safeties, numbers)),
    ...board.colours.map((_, seat) => homeStretch(geometry, seat, labels.has(seat), numbers)),
    ...board.colours.flatMap((_, seat) => signposts(geometry, seat, labels.has(seat), numbers)),
    ...nests,
  ];
  return { parts, nests };
}

/** @type {(area: Area, number: number, safeties: number[], numbers: boolean) => SVGElement} */
function ringSquare({ centre, corners }, number, safeties, numbers) {
  const isSafety = safeties.includes(number);
  const square = group(isSafety ? "board-safety" : "board-plain", polygon("board-square", corners));
  if (isSafety) square.append(circle("board-safety-disc", centre, 13.5));
  if (numbers) square.append(text("board-number", centre, NUMBER_SIZE, number));
  else if (isSafety) square.append(at(centre, polygon("board-safety-star", star(10, 4, 0.4))));
  return square;
}

/** A seat's home row, and its quarter of the centre.
 * @type {(geometry: Geometry, seat: number, inPlay: boolean, numbers: boolean) => SVGElement} */
function homeStretch(geometry, seat, inPlay, numbers) {
  const colour = geometry.board.colours[seat];
  const row = geometry.homeRows[seat].flatMap(({ centre, corners }, index) => [
    polygon("board-square", corners),
    numbers
      ? text("board-number", centre, NUMBER_SIZE - 2, `H${index + 1}`)
      : at(centre, path("board-chevron", CHEVRON), { degrees: heading(centre, [0, 0]) }),
  ]);
  return group(
    `board-home paint-${colour}${inPlay ? "" : " is-absent"}`,
    ...row,
    polygon("board-wedge", [
      [0, 0],
      geometry.inQuarter(seat, [-HUB, HUB]),
      geometry.inQuarter(seat, [HUB, HUB]),
    ]),
    ...geometry.homeSpots(seat).map((spot) => at(spot, pawnOutline("board-berth", colour), { scale: 0.7 })),
  );
}

/** Chevrons that show the way round; in the seat's colour where its pawns set out.
 * @type {(geometry: Geometry, seat: number, inPlay: boolean, numbers: boolean) => SVGElement[]} */
function signposts(geometry, seat, inPlay, numbers) {
  const areas = geometry.paths[seat];
  const own = `board-chevron is-own paint-${geometry.board.colours[seat]}`;
  return [...(inPlay ? [2] : []), ...SIGNPOSTS].map((progress) => {
    const { centre, isWide } = areas[progress];
    const degrees = heading(centre, areas[progress + 1].centre);
    const classes = progress === 2 ? own : "board-chevron";
    if (!numbers) return at(centre, path(classes, CHEVRON), { degrees });
    // The number has the middle, so the chevron stands at the outer end.
    const [x, y] = centre;
    const aside = 22 * Math.sign(isWide ? x : y);
    return at(isWide ? [x + aside, y] : [x, y + aside], path(classes, CHEVRON), { degrees, scale: 0.7 });
  });
}

/** The parts of the board that never move. */

/** @import { Area, Geometry } from "../geometry.js" */

import { createGeometry, within } from "../geometry.js";
import { at, box, circle, group, heading, path, picture, polygon, star, text } from "../svg.js";
import { drawNest } from "./nest.js";
import { PAWN_RADIUS, pawnOutline } from "./pawn.js";

const NUMBER_SIZE = 18;
const CHEVRON = "M-3.5-8L3.5 0L-3.5 8";
const ARROW = "M-13-4.5H1V-12L14 0L1 12V4.5H-13z";
/** The progress at which each stretch of the ring shows the way, clear of safety squares. */
const ARROW_PLACES = { nests: [6, 10, 15], parchis: [6, 10, 15], ludo: [4, 7], circles: [] };

/**
 * @param {Geometry} geometry
 * @param {Map<number, import("../view.js").SeatLabel>} labels By seat, for those in play.
 * @param {boolean} numbers
 */
export function drawBackground(geometry, labels, numbers) {
  const { board, edge, reach, isRound } = geometry;
  const nests = board.colours.map((_, seat) => drawNest(geometry, seat, labels.get(seat)));
  const parts = [
    box("board-frame", [0, 0], 2 * reach, 2 * reach, isRound ? reach : board.artwork === "nests" ? 20 : 8),
    box("board-table", [0, 0], 2 * edge, 2 * edge, isRound ? edge : board.artwork === "nests" ? 14 : 0),
    ...nests,
    ...(board.artwork === "circles" ? circles : squares)(geometry, labels, numbers),
  ];
  return { parts, nests };
}

/** @typedef {(geometry: Geometry, labels: Map<number, import("../view.js").SeatLabel>, numbers: boolean) => SVGElement[]} Places */

/** @type {Places} */
const squares = (geometry, labels, numbers) => [
  ...geometry.ring.map((area, index) => ringSquare(geometry, area, index + 1, labels, numbers)),
  ...geometry.board.colours.map((_, seat) => homeStretch(geometry, seat, labels.has(seat), numbers)),
  ...geometry.board.colours.flatMap((_, seat) => directionArrows(geometry, seat, labels.has(seat), numbers)),
];

/** @type {Places} */
function circles({ board, ring, homeRows, paths }, labels, numbers) {
  /** @type {(area: Area, words: string | number, seat: number) => SVGElement} */
  const place = (area, words, seat) =>
    group(
      seat < 0 ? "" : `paint-${board.colours[seat]}${labels.has(seat) ? "" : " is-absent"}`,
      circle("circles-place", area.centre, 0.42 * area.length),
      ...(numbers ? [label(area, words)] : []),
    );
  const onRing = ring.map((area, index) => {
    const seat = paths.findIndex((path) => path[1] === area);
    const element = place(area, index + 1, seat);
    if (!labels.has(seat)) return element;
    element.classList.add("is-entry");
    const degrees = heading(area.centre, paths[seat][2].centre);
    if (!numbers) element.append(at(area.centre, path("circles-arrow", ARROW), { degrees }));
    return element;
  });
  const goals = homeRows.flatMap((row, seat) => row.map((area, index) => place(area, `H${index + 1}`, seat)));
  return [
    polygon(
      "circles-line",
      ring.map(({ centre }) => centre),
    ),
    ...onRing,
    ...goals,
  ];
}

/** @type {(area: Area, words: string | number) => SVGElement} Smaller, if it is long or its square is small. */
function label({ centre, breadth }, words) {
  const size = NUMBER_SIZE - (typeof words === "string" || breadth < 44 ? 2 : 0);
  return text("board-number", centre, String(words).length > 2 ? 15 : size, words);
}

/** @type {(geometry: Geometry, area: Area, number: number, labels: Map<number, import("../view.js").SeatLabel>, numbers: boolean) => SVGElement} */
function ringSquare({ board, paths }, area, number, labels, numbers) {
  const { artwork, colours, safeties } = board;
  const isSafety = safeties.includes(number);
  const square = group(isSafety ? "board-safety" : "board-plain", polygon("board-square", area.corners));
  const entering = artwork === "nests" ? -1 : paths.findIndex((path) => path[1] === area);
  if (entering >= 0) square.classList.add("board-entry", `paint-${colours[entering]}`);
  if (entering >= 0 && !labels.has(entering)) square.classList.add("is-absent");
  if (isSafety && artwork === "ludo")
    square.append(at(area.centre, polygon("board-star", star(20, 5, 0.52))));
  else if (isSafety) square.append(circle("board-safety-disc", area.centre, 13.5));
  if (numbers) square.append(label(area, number));
  else if (isSafety && artwork === "nests")
    square.append(at(area.centre, polygon("board-safety-star", star(10, 4, 0.4))));
  return square;
}

/** A seat's home row, and its share of the centre.
 * @type {(geometry: Geometry, seat: number, inPlay: boolean, numbers: boolean) => SVGElement} */
function homeStretch(geometry, seat, inPlay, numbers) {
  const { colours, layout } = geometry.board;
  const row = geometry.homeRows[seat].flatMap((area, index) => [
    polygon("board-square", area.corners),
    numbers
      ? label(area, `H${index + 1}`)
      : at(area.centre, path("board-chevron", CHEVRON), { degrees: heading(area.centre, [0, 0]) }),
  ]);
  const scale = (0.56 * layout.home_pawn_radius) / PAWN_RADIUS;
  return group(
    `board-home paint-${colours[seat]}${inPlay ? "" : " is-absent"}`,
    ...row,
    polygon("board-wedge", geometry.inShare(seat, layout.first_seat.home_wedge)),
    ...geometry
      .homeSpots(seat)
      .map((spot) => at(spot, pawnOutline("board-home-spot", colours[seat]), { scale })),
  );
}

/** Chevrons that show the way round; in the seat's colour where its pawns set out.
 * @type {(geometry: Geometry, seat: number, inPlay: boolean, numbers: boolean) => SVGElement[]} */
function directionArrows({ board, paths }, seat, inPlay, numbers) {
  const areas = paths[seat];
  const paint = `paint-${board.colours[seat]}`;
  const isLudo = board.artwork === "ludo";
  /** @type {(progress: number, art: SVGElement) => SVGElement} */
  function directionArrow(progress, art) {
    const area = areas[progress];
    const degrees = heading(area.centre, areas[progress + 1].centre);
    if (!numbers) return at(area.centre, art, { degrees });
    // The number has the middle, so the sign stands at the outer end.
    const isTight = area.breadth < 56;
    return at(within(area, [area.breadth / 2 - (isTight ? 6.5 : 11), 0]), art, {
      degrees,
      scale: isTight ? 0.45 : 0.7,
    });
  }
  const plain = ARROW_PLACES[board.artwork].map((progress) =>
    directionArrow(progress, path("board-chevron", CHEVRON)),
  );
  if (!inPlay) return plain;
  if (!isLudo) return [...plain, directionArrow(2, path(`board-chevron is-own ${paint}`, CHEVRON))];
  return [
    ...plain,
    ...[2, board.last_ring].map((place) => directionArrow(place, path(`board-arrow ${paint}`, ARROW))),
  ];
}

/** An empty board, small enough to know a game by.
 * @type {(board: import("../../types.js").StyledBoard) => SVGSVGElement} */
export function thumbnail(board) {
  const geometry = createGeometry(board, 0);
  const { reach } = geometry;
  const { parts } = drawBackground(
    geometry,
    new Map(board.colours.map((_, seat) => [seat, { seat, label: "" }])),
    false,
  );
  return picture(
    `board-thumbnail art-${board.artwork}`,
    `${-reach} ${-reach} ${2 * reach} ${2 * reach}`,
    ...parts,
  );
}

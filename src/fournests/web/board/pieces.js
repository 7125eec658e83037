/** The pawns on the board: which is where. */

import { crowdedSpot } from "./crowding.js";
import { NEST, NEST_SPOTS, within } from "./geometry.js";
import { PAWN_RADIUS, pawnArt } from "./render/pawn.js";
import { SPOTS } from "./spots.js";
import { at, distance, group, svg, text } from "./svg.js";

/** @import { Pawns, Point } from "../types.js" */
/** @import { Geometry } from "./geometry.js" */

/**
 * @typedef {{ centre: Point, radius: number, pile?: number }} Spot
 *
 * @typedef {object} Piece
 * @property {number} seat
 * @property {number} slot Its own place in the nest.
 * @property {number} progress
 * @property {number} arrival Later arrivals stand after earlier ones.
 * @property {Spot} spot Where it is drawn now.
 * @property {SVGGElement} element
 *
 * @typedef {ReturnType<typeof createPieces>} Pieces
 */

/** A copy of a pile's number, to lie over whatever is drawn across the pile.
 * @type {(piece: Piece) => SVGElement} */
export const pileNumber = ({ spot }) =>
  at(spot.centre, text("pawn-pile", [0, 0], 15, spot.pile ?? ""), { scale: spot.radius / PAWN_RADIUS });

/** @param {() => Geometry} geometry */
export function createPieces(geometry) {
  const layer = group("board-pieces");
  /** @type {Piece[]} */
  let pieces = [];
  let arrivals = 0;

  /** @type {(seat: number, slot: number) => Piece} */
  function newPiece(seat, slot) {
    const art = pawnArt(geometry().board.colours[seat]);
    const element = svg(
      "g",
      { class: "board-piece", "data-pawn": `${seat}-${slot}`, "data-seat": seat },
      art,
      text("pawn-pile", [0, 0], 15, ""),
    );
    layer.append(element);
    return { seat, slot, progress: -1, arrival: 0, spot: { centre: [0, 0], radius: 0 }, element };
  }

  /** @type {(piece: Piece, progress: number) => void} */
  function assign(piece, progress) {
    Object.assign(piece, { progress, arrival: arrivals++ });
    piece.element.dataset.progress = String(progress);
  }

  /** Changes as few pieces as it can, so that the others keep their places.
   * @type {(pawns: Pawns) => void} */
  function match(pawns) {
    const kept = pawns.flatMap((row, seat) => {
      const unmatched = [...(row ?? [])].sort((one, other) => one - other);
      const own = unmatched.map(
        (_, slot) =>
          pieces.find((piece) => piece.seat === seat && piece.slot === slot) ?? newPiece(seat, slot),
      );
      const moved = own.filter((piece) => {
        const index = unmatched.indexOf(piece.progress);
        if (index >= 0) unmatched.splice(index, 1);
        return index < 0;
      });
      for (const [index, piece] of moved.entries()) assign(piece, unmatched[index]);
      return own;
    });
    for (const piece of pieces) if (!kept.includes(piece)) piece.element.remove();
    pieces = kept;
  }

  /** The pieces of any seat in the area at this point of one seat's path, earliest first.
   * @type {(seat: number, progress: number) => Piece[]} */
  function occupants(seat, progress) {
    const { paths } = geometry();
    return pieces
      .filter((piece) => paths[piece.seat][piece.progress] === paths[seat][progress])
      .sort((one, other) => one.arrival - other.arrival);
  }

  /** @type {(seat: number, progress: number) => Piece[]} */
  const own = (seat, progress) => occupants(seat, progress).filter((piece) => piece.seat === seat);

  /** @type {(piece: Piece) => Spot} */
  function restingSpot(piece) {
    const { seat, progress } = piece;
    const { board, paths, homeSpots, nestScale } = geometry();
    const area = paths[seat][progress];
    if (progress === NEST) {
      const [x, y] = NEST_SPOTS[piece.slot].map((offset, axis) => area.centre[axis] + offset * nestScale);
      return { centre: [x, y], radius: SPOTS.nest.radius * nestScale };
    }
    if (progress === board.home) {
      const centre = homeSpots(seat)[own(seat, progress).indexOf(piece)];
      return { centre, radius: board.layout.home_pawn_radius };
    }
    const crowd = occupants(seat, progress);
    const seats = crowd.map((each) => each.seat);
    const { offset, radius, pile } = crowdedSpot(crowd.indexOf(piece), seats, area);
    return { centre: within(area, offset), radius, pile };
  }

  /** @type {(piece: Piece, spot: Spot, how?: { glide?: boolean }) => void} */
  function put(piece, spot, { glide = false } = {}) {
    const [x, y] = spot.centre;
    piece.spot = spot;
    piece.element.lastElementChild?.replaceChildren((spot.pile ?? 1) > 1 ? String(spot.pile) : "");
    piece.element.classList.toggle("is-gliding", glide);
    piece.element.style.transform = `translate(${x}px, ${y}px) scale(${spot.radius / PAWN_RADIUS})`;
  }

  return {
    layer,
    all: () => pieces,
    match,
    assign,
    occupants,
    own,
    restingSpot,
    put,
    /** @type {(how?: { glide?: boolean, except?: Piece[] }) => void} */
    settle({ glide = false, except = [] } = {}) {
      for (const piece of pieces) if (!except.includes(piece)) put(piece, restingSpot(piece), { glide });
    },
    /** @type {(piece: Piece) => void} */
    raise: (piece) => layer.append(piece.element),
    /** @type {(seat: number, progress: number, point: Point) => Piece | undefined} */
    nearest: (seat, progress, point) =>
      own(seat, progress).sort(
        (one, other) => distance(one.spot.centre, point) - distance(other.spot.centre, point),
      )[0],
  };
}

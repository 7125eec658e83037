/** Moving pawns over time: hopping along the path, or flying back to the nest. */

/** @import { Event, Pawns, Trip } from "../types.js" */
/** @import { Geometry } from "./geometry.js" */
/** @import { Piece, Pieces, Spot } from "./pieces.js" */

import { RADIUS_ON_SQUARE } from "./crowding.js";
import { NEST } from "./geometry.js";
import { between } from "./svg.js";

/** Moves longer than this many squares speed up. */
const HOPS_AT_EVEN_SPEED = 6;

/** Where the pawns stood before an event.
 * @type {(event: Pick<Event, "pawns" | "move" | "sent_back">) => Pawns} */
export function pawnsBefore({ pawns, move, sent_back }) {
  const before = pawns.map((row) => row && [...row]);
  for (const { seat, origin, target } of move ? [move, ...sent_back] : sent_back) {
    const row = before[seat];
    if (row?.includes(target)) row[row.indexOf(target)] = origin;
  }
  return before;
}

/**
 * Hops a piece, whose progress is already the target, over every square on the way.
 *
 * @param {Geometry} geometry
 * @param {Pieces} pieces
 * @param {Piece} piece
 * @param {Trip} trip
 * @param {{ hopMs: number, onHop?: () => void, signal: AbortSignal }} pace
 */
export function hop(geometry, pieces, piece, trip, { hopMs, onHop, signal }) {
  const { origin } = trip;
  const passed = geometry.wayOf(trip).slice(0, -1);
  const spots = [
    piece.spot,
    ...passed.map(({ centre }) => ({ centre, radius: RADIUS_ON_SQUARE })),
    pieces.restingSpot(piece),
  ];
  const hops = spots.length - 1;
  const hopTimes =
    origin === NEST ? 2.2 : Math.min(hops, HOPS_AT_EVEN_SPEED + (hops - HOPS_AT_EVEN_SPEED) * 0.3);
  let landed = 0;
  pieces.raise(piece);
  return tween(hopTimes * hopMs, signal, (share) => {
    // A long move gathers speed and then slows, so that its start and its end can still be followed.
    const gone = hops * (hops > HOPS_AT_EVEN_SPEED ? (share + easeInOut(share)) / 2 : share);
    const index = Math.min(Math.floor(gone), hops - 1);
    pieces.put(piece, inFlight(spots[index], spots[index + 1], gone - index, origin === NEST ? 22 : 9));
    if (Math.floor(gone) > landed) {
      landed = Math.floor(gone);
      onHop?.();
    }
  });
}

/** @type {(pieces: Pieces, piece: Piece, pace: { hopMs: number, signal: AbortSignal }) => Promise<void>} */
export function flyToNest(pieces, piece, { hopMs, signal }) {
  const [from, to] = [piece.spot, pieces.restingSpot(piece)];
  pieces.raise(piece);
  return tween(4.5 * hopMs, signal, (share) => pieces.put(piece, inFlight(from, to, share, 45)));
}

/** Seen from above, a pawn in the air is both higher in the picture and larger.
 * @type {(from: Spot, to: Spot, share: number, height: number) => Spot} */
function inFlight(from, to, share, height) {
  const lift = height * Math.sin(Math.PI * share);
  const [x, y] = between(from.centre, to.centre, easeInOut(share));
  return { centre: [x, y - lift], radius: from.radius + (to.radius - from.radius) * share + 0.3 * lift };
}

/**
 * Calls `onFrame` with the share of the time gone, from 0 to 1. Once aborted, it is not called again.
 *
 * A timer ends it, since a hidden tab gets no frames and the game must go on there too.
 *
 * @param {number} ms
 * @param {AbortSignal} signal
 * @param {(share: number) => void} onFrame
 * @returns {Promise<void>}
 */
export function tween(ms, signal, onFrame) {
  if (signal.aborted) return Promise.resolve();
  return new Promise((resolve) => {
    const start = performance.now();
    let frame = 0;
    const timer = setTimeout(finish, ms);
    signal.addEventListener("abort", finish);
    draw();

    function draw() {
      frame = requestAnimationFrame(draw);
      onFrame(Math.min((performance.now() - start) / ms, 1));
    }

    function finish() {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
      signal.removeEventListener("abort", finish);
      if (!signal.aborted) onFrame(1);
      resolve();
    }
  });
}

/** @type {(share: number) => number} */
export const easeInOut = (share) => share * share * (3 - 2 * share);

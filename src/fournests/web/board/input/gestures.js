/** What a tap or a drop means. A marker answers first, and then the square itself. */

import { NEST } from "../geometry.js";
import { distance } from "../svg.js";

/** @import { Point } from "../../types.js" */
/** @import { Geometry } from "../geometry.js" */
/** @import { Piece, Pieces } from "../pieces.js" */
/** @import { Placed } from "./highlights.js" */
/** @import { Marker } from "./markers.js" */
/** @import { Selection } from "./selection.js" */

/**
 * @typedef {object} Aim
 * @property {Point} point
 * @property {number} slack How far outside a marker it may land: a little for a finger, and 0 for a mouse.
 *
 * @typedef {ReturnType<typeof createGestures>} Gestures
 */

/**
 * @param {() => Geometry} geometry
 * @param {Pieces} pieces
 * @param {Selection} selection
 * @param {() => Placed[]} markers As they are drawn.
 */
export function createGestures(geometry, pieces, selection, markers) {
  const seat = () => selection.seat() ?? 0;

  /** @type {(aim: Aim) => number | null} */
  const placeOf = ({ point }) => geometry().progressAt(seat(), point);

  /** @type {(place: number) => boolean} */
  const holdsOwnPawn = (place) => place !== geometry().board.home && pieces.own(seat(), place).length > 0;

  /** @type {(point: Point, slack: number) => Marker | undefined} The nearest, if it is so near. */
  const markerNear = (point, slack) =>
    markers()
      .filter(({ centre, radius }) => distance(centre, point) <= radius + slack)
      .sort((one, other) => distance(one.centre, point) - distance(other.centre, point))[0];

  /** What a square stands for, as if it had a marker.
   * @type {(place: number | null) => Marker | undefined} */
  function markerOn(place) {
    const target = markers().find(({ kind, target }) => kind === "target" && target === place);
    if (target || place === null) return target;
    if (selection.origins().includes(place)) {
      if (place === selection.state.origin && selection.origins().length > 1)
        return { kind: "back", origin: place, target: null };
      const [only, ...others] = selection.targetsFrom(place);
      return { kind: "pawn", origin: place, target: others.length ? null : only };
    }
    const [leading, ...others] = markers().filter(({ target }) => target === place);
    return leading && !others.length ? { ...leading, kind: "target" } : undefined;
  }

  /** @type {(aim: Aim) => Marker | undefined} */
  function markerAt(aim) {
    const place = placeOf(aim);
    const isOnPawn = place !== null && holdsOwnPawn(place);
    return markerNear(aim.point, 0) ?? markerOn(place) ?? markerNear(aim.point, isOnPawn ? 0 : aim.slack);
  }

  /** @type {(aim: Aim) => void} */
  function tap(aim) {
    const [marker, place, { origin }] = [markerAt(aim), placeOf(aim), selection.state];
    if (marker?.kind === "back") selection.select(null);
    else if (marker?.target === null) selection.select(marker.origin);
    else if (marker) selection.commit(marker.origin, marker.target);
    else if (place !== null && holdsOwnPawn(place)) selection.refuse(place, null);
    else if (place !== null && place !== NEST && origin !== null) selection.refuse(origin, place);
    else selection.select(null);
  }

  /** @type {(origin: number) => void} Of the pawn in hand, which moves if it has only one way. */
  function tapPawn(origin) {
    const [only, ...others] = selection.targetsFrom(origin);
    if (!others.length) selection.commit(origin, only);
  }

  /** The pawn that a drag from here picks up, if any; a pawn that has no step is refused.
   * @type {(aim: Aim) => Piece | undefined} */
  function pickUp(aim) {
    const [marker, place] = [markerAt(aim), placeOf(aim)];
    const isOnMovable = !markerNear(aim.point, 0) && selection.origins().some((origin) => origin === place);
    const origin = isOnMovable ? place : marker?.kind === "target" ? null : (marker?.origin ?? null);
    if (origin === null) {
      if (!marker && place !== null && holdsOwnPawn(place)) selection.refuse(place, null);
      return undefined;
    }
    selection.select(origin);
    return pieces.nearest(seat(), origin, aim.point);
  }

  /** The target on which a dragged pawn would land. Its square comes before a marker that covers it.
   * @type {(aim: Aim, origin: number) => number | null} */
  function targetUnder(aim, origin) {
    const onSquare = selection.targetsFrom(origin).find((target) => target === placeOf(aim));
    const marker = markerNear(aim.point, 0);
    return onSquare ?? (marker?.kind === "target" ? marker.target : null);
  }

  /** @type {(aim: Aim, origin: number) => void} A pawn let go anywhere but on a target. */
  function dropOffTarget(aim, origin) {
    const place = placeOf(aim);
    if (place !== null && place !== origin && place !== NEST) selection.refuse(origin, place);
  }

  return { markerAt, tap, tapPawn, pickUp, targetUnder, dropOffTarget };
}

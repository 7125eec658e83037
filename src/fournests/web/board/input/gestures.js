/** What a tap or a drop means. A near miss by a finger may select or arm, but never takes a step. */

import { gapTo, NEST } from "../geometry.js";
import { distance } from "../svg.js";

/** @import { Point } from "../../types.js" */
/** @import { Geometry } from "../geometry.js" */
/** @import { Piece, Pieces } from "../pieces.js" */
/** @import { Selection } from "./selection.js" */

/**
 * @typedef {object} Aim
 * @property {Point} point
 * @property {number} slack How far it may miss by: a finger's radius, or 0 for a mouse.
 *
 * @typedef {ReturnType<typeof createGestures>} Gestures
 */

/**
 * @param {() => Geometry} geometry
 * @param {Pieces} pieces
 * @param {Selection} selection
 */
export function createGestures(geometry, pieces, selection) {
  const seat = () => selection.seat() ?? 0;

  /** @type {(aim: Aim) => number | null} */
  const placeOf = ({ point }) => geometry().progressAt(seat(), point);

  /** @type {(place: number | null) => boolean} */
  const isTarget = (place) => selection.targets().some((target) => target === place);

  /** @type {(place: number | null) => boolean} */
  const isOrigin = (place) => selection.origins().some((origin) => origin === place);

  /** @type {(place: number) => boolean} */
  const holdsOwnPawn = (place) => place !== geometry().board.home && pieces.own(seat(), place).length > 0;

  /** @type {(aim: Aim, places: number[]) => number | undefined} */
  function snapped({ point, slack }, places) {
    const gap = (/** @type {number} */ place) => gapTo(geometry().paths[seat()][place], point);
    return places.filter((place) => gap(place) < slack).sort((one, other) => gap(one) - gap(other))[0];
  }

  /** @type {(aim: Aim) => boolean} */
  function isInArmedRing({ point, slack }) {
    const { armed } = selection.state;
    return armed !== null && distance(geometry().paths[seat()][armed].centre, point) < slack;
  }

  /** @type {(aim: Aim) => void} */
  function tap(aim) {
    const { origin, armed } = selection.state;
    const place = placeOf(aim);
    if (place !== null && isTarget(place)) {
      // The ring of an armed target may cover its neighbour, and then either could be meant.
      if (place !== armed && isInArmedRing(aim)) selection.arm(place);
      else selection.commit(place);
    } else if (isOrigin(place)) {
      if (place === origin) selection.deselect();
      else selection.select(place);
    } else if (armed !== null && isInArmedRing(aim)) selection.commit(armed);
    else miss(aim, place);
  }

  /** @type {(aim: Aim, place: number | null) => void} */
  function miss(aim, place) {
    const { origin } = selection.state;
    const near = snapped(aim, [...selection.targets(), ...selection.origins()]);
    if (near !== undefined) {
      if (isTarget(near)) selection.arm(near);
      else selection.select(near);
    } else if (place !== null && holdsOwnPawn(place)) selection.refuse(place, null);
    else if (place !== null && place !== NEST && origin !== null) selection.refuse(origin, place);
    else selection.deselect();
  }

  /** The pawn that a drag from here picks up, if any; a pawn that has no step is refused.
   * @type {(aim: Aim) => Piece | undefined} */
  function pickUp(aim) {
    const place = placeOf(aim);
    const mayMiss = !isTarget(place) && !isInArmedRing(aim);
    const origin = isOrigin(place) ? place : mayMiss ? snapped(aim, selection.origins()) : undefined;
    if (origin === undefined || origin === null) {
      if (mayMiss && place !== null && holdsOwnPawn(place)) selection.refuse(place, null);
      return undefined;
    }
    selection.select(origin);
    return pieces.nearest(seat(), origin, aim.point);
  }

  /** @type {(aim: Aim, origin: number) => void} A pawn let go anywhere but on a target. */
  function dropOffTarget(aim, origin) {
    const place = placeOf(aim);
    if (place === null) selection.arm(snapped(aim, selection.targets()) ?? null);
    else if (place !== origin && place !== NEST) selection.refuse(origin, place);
  }

  return { placeOf, isTarget, isOrigin, tap, pickUp, dropOffTarget };
}

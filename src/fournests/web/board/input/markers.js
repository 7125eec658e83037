/** The large round markers by which a step is chosen: which there are, and where they lie. */

import { distance, polar } from "../svg.js";

/** @import { Choice, Point } from "../../types.js" */

/**
 * @typedef {object} Marker
 * @property {"pawn" | "target" | "back"} kind It picks a pawn up or moves it, takes a step, or puts the pawn down.
 * @property {number} origin
 * @property {number | null} target Of the step that a tap takes, if it takes one.
 */

/** More targets than this are shown a pawn at a time. */
const MOST_TARGETS = 6;
/** In radii: how far from its place a marker is tried. The last reach across any board. */
const DISTANCES = [0, 0.5, 1, 1.3, 1.6, 2, 2.5, 3, 4, 5, 7, 10];
const DIRECTIONS = 16;
const APART = 2.1;
/** To cover a pawn, or another marker's square, is as bad as lying so many radii away. */
const COVERING = 3;

/** @type {(choices: Choice[], origin: number) => number[]} */
export const targetsFrom = (choices, origin) => [
  ...new Set(choices.filter(({ move }) => move.origin === origin).map(({ move }) => move.target)),
];

/**
 * One tap takes the step wherever the pawn, or else the target, says all.
 * @param {Choice[]} choices
 * @param {number | null} picked The pawn in hand.
 * @returns {Marker[]}
 */
export function markersFor(choices, picked) {
  const origins = [...new Set(choices.map(({ move }) => move.origin))];
  /** @type {(origin: number) => Marker[]} */
  const targets = (origin) =>
    targetsFrom(choices, origin).map((target) => ({ kind: "target", origin, target }));
  if (picked !== null && origins.length > 1)
    return [{ kind: "back", origin: picked, target: null }, ...targets(picked)];
  const all = origins.flatMap(targets);
  if (all.length > origins.length && (origins.length === 1 || areClear(all))) return all;
  return origins.map((origin) => {
    const [{ target }, ...others] = targets(origin);
    return { kind: "pawn", origin, target: others.length ? null : target };
  });
}

/** Whether they are few, and each belongs to the nearest pawn behind it.
 * @type {(targets: Marker[]) => boolean} */
const areClear = (targets) =>
  targets.length <= MOST_TARGETS &&
  targets.every((one) =>
    targets.every(
      ({ origin, target }) =>
        origin === one.origin ||
        (target !== one.target && (origin < one.origin || origin >= (one.target ?? 0))),
    ),
  );

/**
 * Centres for discs that neither overlap nor leave the picture, each as near to its own place as may be.
 * @param {Point[]} places
 * @param {object} room
 * @param {number} room.radius
 * @param {number} room.reach From the middle of the picture to its edge.
 * @param {(index: number) => Point[]} room.keptClear What that disc should leave in sight.
 * @param {number} room.clearance How far beyond a disc's edge those should lie.
 * @returns {Point[]}
 */
export function spreadOut(places, { radius, reach, keptClear, clearance }) {
  const inside = (/** @type {number} */ value) => Math.min(Math.max(value, radius - reach), reach - radius);
  /** @type {Point[]} */
  const centres = [];
  for (const [index, place] of places.entries()) {
    const wanted = [...keptClear(index), ...places.filter((other) => distance(other, place) > 0)];
    let best = { centre: place, cost: Infinity };
    for (const away of DISTANCES) {
      for (let direction = 0; direction < DIRECTIONS && away <= best.cost; direction++) {
        const [x, y] = polar(away * radius, (360 * direction) / DIRECTIONS);
        /** @type {Point} */
        const centre = [inside(place[0] + x), inside(place[1] + y)];
        if (centres.some((other) => distance(other, centre) < APART * radius)) continue;
        const covered = wanted.filter((point) => distance(point, centre) < radius + clearance).length;
        const cost = distance(place, centre) / radius + COVERING * covered;
        if (cost < best.cost) best = { centre, cost };
      }
    }
    centres.push(best.centre);
  }
  return centres;
}

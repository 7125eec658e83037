/** A woven nest, with the ramp that leads to its entry square and a plate for its player's name. */

import { NEST_RADIUS, NEST_SPOTS } from "./geometry.js";
import { namePlate } from "./name-plate.js";
import { pawnOutline } from "./pawn-art.js";
import { at, circle, group, heading, path, polar } from "./svg.js";

/** @import { Geometry } from "./geometry.js" */

const BOWL_RADIUS = 77;
const PLATE_OFFSET = 94;

/**
 * @param {Geometry} geometry
 * @param {number} seat
 * @param {string | undefined} label Undefined for a seat that is not in play.
 */
export function drawNest(geometry, seat, label) {
  const colour = geometry.board.colours[seat];
  const { centre } = geometry.nests[seat];
  const basket = group(
    "nest-basket",
    circle("nest-glow", [0, 0], NEST_RADIUS + 5),
    circle("nest-shadow", [1, 4], NEST_RADIUS + 1),
    circle("nest-wall", [0, 0], NEST_RADIUS - 1),
    circle("nest-bowl-shade", [0, 0], BOWL_RADIUS + 1),
    circle("nest-bowl", [0, 3], BOWL_RADIUS - 4),
    ...weave(),
    ...NEST_SPOTS.map((spot) => at(spot, pawnOutline("nest-hollow", colour), { scale: 1.7 })),
  );
  if (label) basket.append(at([0, Math.sign(centre[1]) * PLATE_OFFSET], namePlate(label)));
  return group(
    `board-nest paint-${colour}${label === undefined ? " is-absent" : ""}`,
    ramp(geometry, seat),
    at(centre, basket),
  );
}

/** @type {(geometry: Geometry, seat: number) => SVGElement} */
function ramp(geometry, seat) {
  const entry = geometry.paths[seat][1].centre;
  const degrees = heading([0, 0], geometry.inQuarter(seat, [1, 0]));
  return at(entry, path("nest-ramp", "M33 0L47-17H74V17H47z"), { degrees });
}

/** Twigs that slant across the wall, in layers that slant opposite ways. */
function weave() {
  const [inner, outer] = [BOWL_RADIUS + 1, NEST_RADIUS - 1];
  const layers = [
    { name: "under", twigs: 26, from: outer, to: inner, sweep: 44 },
    { name: "middle", twigs: 22, from: inner, to: outer, sweep: 50 },
    { name: "over", twigs: 13, from: outer - 2, to: inner + 3, sweep: 42 },
  ];
  return layers.flatMap(({ name, twigs, from, to, sweep }) => {
    const strokes = Array.from({ length: twigs }, (_, index) => {
      // Uneven, as a bird would leave it, yet the same each time that it is drawn.
      const stray = Math.sin(index * 12.9 + twigs);
      const start = (360 * index) / twigs + 2.5 * stray;
      const bend = polar((from + to) / 2 / Math.cos((sweep * Math.PI) / 360), start + sweep / 2);
      return `M${polar(from + 1.5 * stray, start)}Q${bend} ${polar(to + 2 * stray, start + sweep)}`;
    }).join("");
    return [path("nest-twig-edge", strokes), path(`nest-twig is-${name}`, strokes)];
  });
}

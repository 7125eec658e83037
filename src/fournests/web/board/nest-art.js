/** The nest of each artwork, about the origin: a woven basket, a Spanish plate, or the yard of Ludo. */

import { NEST_RADIUS, NEST_SPOTS } from "./geometry.js";
import { at, box, circle, path, polar, polygon, star } from "./svg.js";

const BOWL_RADIUS = 77;
const PETALS = 20;

/** @type {Record<import("../types.js").Artwork, (isRound: boolean) => SVGElement[]>} */
export const NEST_ART = {
  nests: () => [
    circle("nest-glow", [0, 0], NEST_RADIUS + 5),
    circle("nest-shadow", [1, 4], NEST_RADIUS + 1),
    circle("nest-wall", [0, 0], NEST_RADIUS - 1),
    circle("nest-bowl-shade", [0, 0], BOWL_RADIUS + 1),
    circle("nest-bowl", [0, 3], BOWL_RADIUS - 4),
    ...weave(),
  ],

  parchis: () => [
    circle("nest-glow", [0, 0], NEST_RADIUS + 3),
    circle("nest-disc", [0, 0], NEST_RADIUS),
    ...Array.from({ length: PETALS }, (_, index) =>
      at([0, 0], path("nest-petal", "M80 0Q89-10 99 0Q89 10 80 0"), { degrees: (360 * index) / PETALS }),
    ),
    circle("nest-floor", [0, 0], BOWL_RADIUS - 1),
    polygon("nest-rosette", star(BOWL_RADIUS - 4, 8, 0.765)),
  ],

  ludo: (isRound) => [
    isRound ? circle("nest-floor", [0, 0], 92) : box("nest-floor", [0, 0], 160, 160, 14),
    ...NEST_SPOTS.map((spot) => circle("nest-well", spot, 27.5)),
  ],
};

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

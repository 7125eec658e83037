/** Flourishes. Each is animated by effects.css, and those that pass remove themselves. */

import { NEST_RADIUS } from "../geometry.js";
import { at, box, circle, group, path, polar, polygon, star, text } from "../svg.js";
import { nameSide } from "./nest.js";
import { pawnOutline } from "./pawn.js";

/** @import { Point } from "../../types.js" */
/** @import { Geometry } from "../geometry.js" */

/** Longer than any of the animations. With motion reduced, none of them would report its end. */
const LIFETIME_MS = { burst: 700, bonus: 1700, confetti: 4000 };
const CONFETTI = 56;

/** @type {(element: SVGElement, ms: number) => SVGElement} */
function removedAfter(element, ms) {
  setTimeout(() => element.remove(), ms);
  return element;
}

/** Rays and a ripple, for a capture or for coming home.
 * @type {(point: Point, colour: string) => SVGElement} */
export function burst(point, colour) {
  const rays = Array.from({ length: 10 }, (_, index) => `M${polar(27, index * 36)}L${polar(37, index * 36)}`);
  const art = group(`effect-burst paint-${colour}`, circle("", [0, 0], 21), path("", rays.join("")));
  return removedAfter(at(point, art), LIFETIME_MS.burst);
}

/** @type {(geometry: Geometry, point: Point, bonuses: number[]) => SVGElement} */
export function floatingBonus({ edge }, [x, y], bonuses) {
  const words = bonuses.map((bonus) => `+${bonus}`).join(" ");
  const width = 22 + 19 * words.length;
  const art = group("effect-bonus", box("", [0, 0], width, 44, 22), text("", [0, 0], 30, words));
  const limit = edge - width / 2;
  const inside = at([Math.min(Math.max(x, -limit), limit), Math.max(y - 36, 66 - edge)], art);
  return removedAfter(inside, LIFETIME_MS.bonus);
}

/** An arc of stars over a winner's nest, on the side away from the name.
 * @type {(geometry: Geometry, seat: number) => SVGElement} */
export function laurels(geometry, seat) {
  const { centre } = geometry.nests[seat];
  const stars = [-2, -1, 0, 1, 2].map((place) => {
    const art = polygon("effect-star", star(24 - 4 * Math.abs(place)));
    art.style.setProperty("--delay", `${Math.abs(place) * 130}ms`);
    return at(polar(NEST_RADIUS - 12, nameSide(geometry, seat) + 180 + 26 * place), art);
  });
  return at(centre, group("effect-laurels", ...stars), { scale: geometry.nestScale });
}

/** A medal in the empty nest of a seat that has finished, when the game goes on for places.
 * @type {(geometry: Geometry, seat: number, place: number) => SVGElement} */
export function medal({ nests, nestScale }, seat, place) {
  const art = group(
    `effect-medal is-place-${place}`,
    polygon("", star(66, 18, 0.88)),
    circle("", [0, 0], 48),
    text("", [0, 0], 56, place),
  );
  art.dataset.place = `${seat}-${place}`;
  return at(nests[seat].centre, art, { scale: nestScale });
}

/** The winners' shapes, thrown up from the centre.
 * @type {(geometry: Pick<Geometry, "board" | "edge">, seats: number[]) => SVGElement} */
export function confetti({ board, edge }, seats) {
  const flakes = Array.from({ length: CONFETTI }, (_, index) => {
    const colour = board.colours[seats[index % seats.length]];
    const art = index % 3 ? pawnOutline("", colour) : polygon("is-gold", star(13));
    const flake = group(
      `effect-flake paint-${colour}`,
      at([0, 0], art, { scale: 0.6 + 0.5 * Math.random() }),
    );
    const [x, y] = polar(edge * (0.25 + 0.65 * Math.random()), (360 * index) / CONFETTI);
    flake.style.setProperty("--x", `${x}px`);
    flake.style.setProperty("--y", `${y - 30}px`);
    flake.style.setProperty("--spin", `${720 * Math.random() - 360}deg`);
    flake.style.setProperty("--delay", `${600 * Math.random()}ms`);
    return flake;
  });
  return removedAfter(group("effect-confetti", ...flakes), LIFETIME_MS.confetti);
}

/** What the coach draws over the board: arrows for plays, and the risk of each pawn. */

/** @import { Geometry } from "../board/geometry.js" */
/** @import { BoardPanel } from "../table/board-panel.js" */
/** @import { DangerShown, Point, Trip } from "../types.js" */

import { at, between, box, circle, distance, group, heading, path, polar, text } from "../board/svg.js";
import { percent } from "./format.js";

/**
 * @typedef {object} Drawn A play.
 * @property {Trip[]} trips
 * @property {"best" | "played" | "faint"} kind A play that was made bends the other way, so both can be seen.
 * @property {string} [label]
 */

const HEAD = "M2 0L-24-13L-18 0L-24 13Z";
const BADGE_HEIGHT = 29;
/** A label with this much room round it has enough. */
const CLEAR = 22;

/** @type {(boardPanel: BoardPanel, plays: Drawn[], dangers?: DangerShown[]) => void} Later plays lie on top. */
export function drawCoaching({ board, boardElement }, plays, dangers = []) {
  board.overlay((geometry) => {
    const { paths, reach } = geometry;
    const pawns = [.../** @type {NodeListOf<SVGElement>} */ (boardElement.querySelectorAll("[data-pawn]"))];
    const taken = pawns.map(({ dataset }) => paths[Number(dataset.seat)][Number(dataset.progress)].centre);
    const marks = dangers.map(({ seat, progress, chance }) => {
      const { centre } = paths[seat][progress];
      const label = badge(percent(chance), [centre], [-90, 90, 0, 180], taken, reach);
      const mark = group("coach-danger", circle("", centre, 23), label);
      mark.dataset.danger = `${seat}-${progress}`;
      return mark;
    });
    const arrows = plays.map((play) => arrowsOf(geometry, play));
    taken.push(...arrows.flatMap((own, index) => (plays[index].label ? own.flatMap(({ way }) => way) : [])));
    const drawn = plays.map(({ kind, label }, index) => {
      const own = arrows[index];
      const middles = own.map(({ way }) => way[2]);
      const labels =
        label && own.length
          ? [badge(label, middles, [-90, 90, 0, 180, -45, 45, -135, 135], taken, reach)]
          : [];
      return group(`coach-play is-${kind}`, ...own.map(({ element }) => element), ...labels);
    });
    return [...marks, ...drawn];
  });
}

/** Each with five points along its way.
 * @type {(geometry: Geometry, play: Drawn) => { element: SVGElement, way: Point[] }[]} */
function arrowsOf({ board, paths, reach }, { trips, kind }) {
  // A step that bounces is drawn as its way in and its way back.
  const legs = trips.flatMap((trip) =>
    trip.bounces
      ? [
          { ...trip, target: board.home },
          { ...trip, origin: board.home },
        ]
      : trip,
  );
  return legs.map(({ seat, origin, target }, index) => {
    const [from, to] = [origin, target].map((progress) => paths[seat][progress].centre);
    const repeats = legs.slice(0, index).filter((each) => each.origin === origin && each.target === target);
    const bulge = Math.max(20 + 0.14 * distance(from, to), 90 - distance(from, to)) + 26 * repeats.length;
    const side = kind === "played" ? 90 : -90;
    const [usual, other] = [side, -side].map((turn) =>
      beside(between(from, to, 0.5), heading(from, to) + turn, bulge),
    );
    const bend = usual.every((value) => Math.abs(value) < reach + 10) ? usual : other;
    const curve = `M${beside(from, heading(from, bend), 12)}Q${bend} ${beside(to, heading(to, bend), 17)}`;
    const head = at(to, path("coach-head", HEAD), { degrees: heading(bend, to) });
    const element = group("", path("coach-edge", curve), head, path("coach-line", curve));
    element.dataset.trip = `${origin}-${target}`;
    const way = [0, 0.25, 0.5, 0.75, 1].map((share) =>
      between(between(from, bend, share), between(bend, to, share), share),
    );
    return { element, way };
  });
}

/**
 * A label beside one of some points, inside the picture and where it covers least. It takes that room.
 * @param {string} words
 * @param {Point[]} points
 * @param {number[]} headings In order of preference.
 * @param {Point[]} taken
 * @param {number} reach
 */
function badge(words, points, headings, taken, reach) {
  const half = [6.4 * words.length + 11, BADGE_HEIGHT / 2];
  /** @type {(point: Point, degrees: number) => Point} */
  const spot = (point, degrees) => {
    const [x, y] = polar(1, degrees).map((way, axis) => {
      const most = reach - half[axis];
      return Math.min(Math.max(point[axis] + way * (half[axis] + CLEAR), -most), most);
    });
    return [x, y];
  };
  /** @type {(centre: Point) => number} */
  const clearance = (centre) => {
    const gaps = taken.map((point) =>
      Math.max(...half.map((size, axis) => Math.abs(point[axis] - centre[axis]) - size)),
    );
    return Math.round(Math.min(CLEAR, ...gaps));
  };
  const spots = headings.flatMap((degrees) => points.map((point) => spot(point, degrees)));
  const [best] = spots.sort((one, other) => clearance(other) - clearance(one));
  taken.push(...[-1, 0, 1].map((side) => beside(best, 0, side * (half[0] - half[1]))));
  return group("coach-badge", box("", best, 2 * half[0], BADGE_HEIGHT, 14), text("", best, 21, words));
}

/** @type {(point: Point, degrees: number, far: number) => Point} */
function beside([x, y], degrees, far) {
  const [right, down] = polar(far, degrees);
  return [x + right, y + down];
}

/** What the coach draws over the board: arrows for plays, and the risk of each pawn. */

/** @import { Geometry } from "../board/geometry.js" */
/** @import { BoardPanel } from "../table/board-panel.js" */
/** @import { Label } from "./labels.js" */
/** @import { DangerShown, Point, Trip } from "../types.js" */

import { at, between, box, circle, distance, group, heading, path, polar, text } from "../board/svg.js";
import { percent } from "./format.js";
import { labelPlacer } from "./labels.js";

/**
 * @typedef {object} Drawn A play.
 * @property {Trip[]} trips
 * @property {"best" | "played" | "faint"} kind A play that was made bends the other way, so both can be seen.
 * @property {string} [label]
 */

const HEAD = "M2 0L-24-13L-18 0L-24 13Z";

/** @type {(boardPanel: BoardPanel, plays: Drawn[], dangers?: DangerShown[]) => void} Later plays lie on top. */
export function drawCoaching({ board, boardElement }, plays, dangers = []) {
  board.overlay(
    (geometry, figures) => {
      const { paths, reach } = geometry;
      const pawns = [.../** @type {NodeListOf<SVGElement>} */ (boardElement.querySelectorAll("[data-pawn]"))];
      const arrows = plays.map((play) => arrowsOf(geometry, play));
      const place = labelPlacer(reach, {
        figures,
        pawns: pawns.map(({ dataset }) => paths[Number(dataset.seat)][Number(dataset.progress)].centre),
        arrows: arrows.flatMap((own, index) => (plays[index].label ? own.flatMap(({ way }) => way) : [])),
      });
      const rings = dangers.map(({ seat, progress }) =>
        group("coach-danger", circle("", paths[seat][progress].centre, 23)),
      );
      const drawn = plays.map(({ kind }, index) =>
        group(`coach-play is-${kind}`, ...arrows[index].map(({ element }) => element)),
      );
      /** @type {{ marks: SVGElement[], labels: SVGElement[] }} */
      const layers = { marks: [...rings, ...drawn], labels: [] };
      /** @type {(classes: string, words: string, points: Point[]) => SVGElement} */
      function addLabel(classes, words, points) {
        const placed = place(words, points);
        const element = badge(classes, placed);
        layers.marks.push(...leader(classes, placed));
        layers.labels.push(element);
        return element;
      }
      for (const { seat, progress, chance } of dangers) {
        const label = addLabel("coach-danger", percent(chance), [paths[seat][progress].centre]);
        label.dataset.danger = `${seat}-${progress}`;
      }
      for (const [index, { kind, label }] of plays.entries()) {
        const middles = arrows[index].map(({ way }) => way[2]);
        if (label && middles.length) addLabel(`coach-play is-${kind}`, label, middles);
      }
      return layers;
    },
    plays.find(({ kind }) => kind === "best")?.trips,
  );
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

/** @type {(classes: string, label: Label) => SVGElement} */
const badge = (classes, { words, centre, half }) =>
  group(`coach-badge ${classes}`, box("", centre, 2 * half[0], 2 * half[1], 14), text("", centre, 21, words));

/** Joins a label to its point, if it had to stand far off.
 * @type {(classes: string, label: Label) => SVGElement[]} */
const leader = (classes, { centre, point, isFar }) =>
  isFar ? [path(`coach-leader ${classes}`, `M${beside(point, heading(point, centre), 12)}L${centre}`)] : [];

/** @type {(point: Point, degrees: number, far: number) => Point} */
function beside([x, y], degrees, far) {
  const [right, down] = polar(far, degrees);
  return [x + right, y + down];
}

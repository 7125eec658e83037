/** Shows a selection: the pawns that can move, where they can go, and the markers to tap. */

import { NEST } from "../geometry.js";
import { markerArt } from "../render/marker.js";
import { halo, targetMark, trail } from "../render/marks.js";
import { group } from "../svg.js";
import { spreadOut } from "./markers.js";

/** @import { Choice, Point, Trip } from "../../types.js" */
/** @import { Geometry } from "../geometry.js" */
/** @import { Pieces } from "../pieces.js" */
/** @import { Marker } from "./markers.js" */
/** @import { Selection } from "./selection.js" */

/** @typedef {Marker & { place: Point, centre: Point, radius: number }} Placed It stands for what is at `place`. */

/** About half of a pawn's radius, so that most of it shows beside a marker. */
const CLEARANCE = 10;

export function createHighlights() {
  const under = group("board-offer");
  const over = group("board-offer");
  /** @type {Placed[]} */
  let placed = [];

  /** @type {(geometry: Geometry, pieces: Pieces, selection: Selection, look: { radius: number, numbers: boolean, advised: Trip[] }) => void} */
  function draw(geometry, pieces, selection, { radius, numbers, advised }) {
    const { choices, origin, hovered, previewed } = selection.state;
    const [seat, origins, lit] = [selection.seat() ?? 0, selection.origins(), previewed?.move ?? hovered];
    placed = laidOut(geometry, pieces, selection, radius);
    under.replaceChildren();
    over.replaceChildren();

    for (const piece of pieces.all()) {
      const isMovable = piece.seat === seat && origins.includes(piece.progress);
      setFlag(piece.element, "movable", isMovable);
      setFlag(piece.element, "selected", isMovable && piece.progress === origin);
      const isLit = piece.progress === (lit?.origin ?? origin);
      if (isMovable) under.append(halo(geometry, piece, pieces.restingSpot(piece), isLit));
    }

    /** @type {(way: { origin: number, target: number | null }, choice: Choice) => boolean} */
    const leadsTo = (way, { move }) => way.origin === move.origin && way.target === move.target;
    for (const choice of choices) {
      const marker = placed.find((each) => leadsTo(each, choice));
      const isLit = lit !== null && leadsTo(lit, choice);
      if (!marker && !isLit && lit?.origin !== choice.move.origin) continue;
      const mark = targetMark(geometry, choice, { isLit, isFaint: !isLit && marker?.kind !== "target" });
      under.prepend(mark.under);
      over.append(mark.over);
      if (marker || isLit) under.prepend(trail(geometry, choice.move));
    }

    const drawn = placed.map((marker) => {
      const choice = choices.find((each) => leadsTo(marker, each));
      const count = choice && marker.origin !== NEST ? geometry.wayOf(choice.move).length : null;
      const isLit =
        lit?.origin === marker.origin && (marker.kind !== "target" || lit.target === marker.target);
      const isAdvised = advised.some(
        ({ origin, target }) =>
          origin === marker.origin && (marker.kind !== "target" || target === marker.target),
      );
      const isFaint = advised.length > 0 && !isAdvised && !isLit;
      return markerArt(marker, geometry.board.colours[seat], {
        count,
        numbers,
        captures: choice?.captures,
        isLit,
        isFaint,
      });
    });
    over.append(...drawn.map(({ stem }) => stem), ...drawn.map(({ disc }) => disc));
  }

  return { under, over, draw, markers: () => placed };
}

/** @type {(geometry: Geometry, pieces: Pieces, selection: Selection, radius: number) => Placed[]} */
function laidOut({ paths, reach, board }, pieces, selection, radius) {
  const [path, markers] = [paths[selection.seat() ?? 0], selection.markers()];
  const areas = markers.map(({ kind, origin, target }) => path[kind === "target" ? (target ?? 0) : origin]);
  const racing = pieces.all().filter(({ progress }) => progress !== NEST && progress !== board.home);
  const targets = markers.flatMap(({ target }) => (target === null ? [] : [path[target]]));
  /** A pawn's marker stands in for the pawn, but every marker leaves the other pawns and targets in sight.
   * @type {(index: number) => Point[]} */
  const keptClear = (index) => {
    const occupied = racing.map(({ seat, progress }) => paths[seat][progress]);
    const others =
      markers[index].kind === "pawn" ? occupied.filter((area) => area !== areas[index]) : occupied;
    return [...others, ...targets.filter((area) => area !== areas[index])].map(({ centre }) => centre);
  };
  const waiting = pieces.all().find(({ seat, progress }) => seat === selection.seat() && progress === NEST);
  const places = areas.map(
    (area) => (waiting && area === path[NEST] ? pieces.restingSpot(waiting) : area).centre,
  );
  const centres = spreadOut(places, { radius, reach, keptClear, clearance: CLEARANCE });
  return markers.map((marker, index) => ({
    ...marker,
    place: places[index],
    centre: centres[index],
    radius,
  }));
}

/** @type {(element: SVGElement, name: string, isSet: boolean) => void} */
function setFlag(element, name, isSet) {
  if (isSet) element.dataset[name] = "true";
  else delete element.dataset[name];
}

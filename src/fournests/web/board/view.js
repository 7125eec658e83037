/** The board. It knows no rule: it is handed pictures and legal steps, and reports what was picked. */

import { flyToNest, hop, pawnsBefore } from "./animation.js";
import { createGeometry } from "./geometry.js";
import { createHighlights } from "./input/highlights.js";
import { markerRadius, pointAt, watchPointer } from "./input/pointer.js";
import { createSelection } from "./input/selection.js";
import { createPieces, pileNumber } from "./pieces.js";
import { drawBackground } from "./render/background.js";
import { burst, confetti, floatingBonus, laurels, medal } from "./render/effects.js";
import { blockadeMark, lastMove, route } from "./render/marks.js";
import { group, picture } from "./svg.js";

/** @import { Choice, Event, Pawns, Place, Point, StyledBoard, Trip } from "../types.js" */
/** @import { Piece } from "./pieces.js" */

/**
 * @typedef {{ pawns: Pawns, blockades: Place[], move?: Trip | null }} Scene
 * @typedef {{ seat: number, label: string, partner?: string }} SeatLabel
 * @typedef {{ seats: SeatLabel[], viewpoint: number, numbers: boolean, counts?: boolean, places?: number[][] }} Configuration
 * @typedef {(geometry: import("./geometry.js").Geometry, figures: Point[]) => { marks: Node[], labels: Node[] }} Overlay
 *   It is told where the board has figures of its own. Its marks lie under those, and its labels over all.
 * @typedef {ReturnType<typeof createBoard>} Board
 */

const LAYERS = ["background", "marks", "route", "medals", "overlay", "labels", "celebration", "effects"];

/**
 * @param {Element} container
 * @param {StyledBoard} board
 * @param {import("./input/selection.js").Handlers} handlers
 */
export function createBoard(container, board, handlers) {
  let geometry = createGeometry(board, 0);
  /** @type {Scene} */
  let scene = { pawns: [], blockades: [] };
  /** @type {SVGElement[]} */
  let nests = [];
  /** @type {number | null} */
  let turn = null;
  /** @type {number[]} */
  let winners = [];
  /** @type {number[][]} The sides that have finished by the end of the record, in order. */
  let finishers = [];
  let configured = "";
  let hasCounts = true;
  /** @type {Trip[]} */
  let advised = [];
  /** @type {number | null} */
  let routed = null;
  let animation = new AbortController();
  /** @type {Overlay | null} */
  let drawOverlay = null;

  const [background, marks, routes, medals, overlay, labels, celebration, effects] = LAYERS.map((name) =>
    group(`board-${name}`),
  );
  const pieces = createPieces(() => geometry);
  const highlights = createHighlights();
  const { reach } = geometry;
  const root = picture(`board-picture art-${board.artwork}`, `${-reach} ${-reach} ${2 * reach} ${2 * reach}`);
  root.append(background, marks, routes, medals, highlights.under, pieces.layer, overlay);
  root.append(highlights.over, labels, celebration, effects);
  const selection = createSelection(handlers, drawOffer);
  const pointer = watchPointer(root, () => geometry, pieces, selection, highlights.markers);
  const resizing = new ResizeObserver(drawOffer);
  resizing.observe(container);
  container.append(root);

  function drawOffer() {
    const isOffering = selection.seat() !== undefined;
    root.classList.toggle("is-offering", isOffering);
    highlights.draw(geometry, pieces, selection, {
      radius: isOffering ? markerRadius(root) : 0,
      numbers: hasCounts,
      advised,
    });
    redrawOverlay();
  }

  const drawRoute = () => routes.replaceChildren(...(routed === null ? [] : [route(geometry, routed)]));

  /** @type {(blockades: Place[], move?: Trip | null) => void} */
  function drawMarks(blockades, move) {
    marks.replaceChildren(...blockades.map((place) => blockadeMark(geometry, place)));
    if (move) marks.prepend(lastMove(geometry, move));
  }

  /** The scene may be older than the places, so each medal waits until its pawns are seen to be home. */
  function drawMedals() {
    const isHome = (/** @type {number} */ seat) => scene.pawns[seat]?.every((at) => at >= board.finish);
    medals.replaceChildren(
      ...finishers.flatMap((side, index) =>
        side.every(isHome) ? side.map((seat) => medal(geometry, seat, index + 1)) : [],
      ),
    );
  }

  function drawNestStates() {
    for (const [seat, nest] of nests.entries()) {
      nest.classList.toggle("has-turn", winners.length ? winners.includes(seat) : seat === turn);
    }
  }

  function redrawOverlay() {
    const piles = pieces.all().filter(({ spot }) => (spot.pile ?? 1) > 1);
    const markers = highlights.markers().map(({ centre }) => centre);
    const drawn = drawOverlay?.(geometry, [...piles.map(({ spot }) => spot.centre), ...markers]);
    const marked = drawn?.marks ?? [];
    overlay.replaceChildren(...marked, ...(marked.length ? piles.map(pileNumber) : []));
    labels.replaceChildren(...(drawn?.labels ?? []));
  }

  function interrupt() {
    animation.abort();
    animation = new AbortController();
    pointer.cancelPress();
    return pointer.takeDropped();
  }

  /** @type {(next: Scene) => void} */
  function show(next) {
    interrupt();
    scene = next;
    pieces.match(scene.pawns);
    pieces.settle();
    drawMarks(scene.blockades, scene.move);
    drawMedals();
    drawOffer();
  }

  /** @type {(event: Event, pace: { hopMs: number, onHop?: () => void }) => Promise<void>} */
  async function animate(event, { hopMs, onHop }) {
    const { move, sent_back, earns } = event;
    if (hopMs <= 0 || (!move && !sent_back.length)) return show(event);
    const dropped = interrupt();
    const pace = { hopMs, onHop, signal: animation.signal };
    const standing = scene.blockades.filter((old) => event.blockades.some((place) => isSameArea(old, place)));
    scene = event;
    pieces.match(pawnsBefore(event));
    const isDropped = dropped && move?.target === dropped.target && move.origin === dropped.piece.progress;
    pieces.settle({ except: isDropped ? [dropped.piece] : [] });
    drawMarks(standing);

    const mover = move && send(move, isDropped ? dropped.piece : undefined);
    const victims = sent_back.flatMap((trip) => send(trip) ?? []);
    pieces.settle({ glide: true, except: mover && !isDropped ? [mover, ...victims] : victims });
    if (isDropped) onHop?.();
    else if (mover) await hop(geometry, pieces, mover, move, pace);
    if (pace.signal.aborted) return;

    if (mover) {
      const { centre } = pieces.restingSpot(mover);
      if (victims.length || (move.origin < board.finish && move.target >= board.finish))
        effects.append(burst(centre, board.colours[move.seat]));
      if (earns.length) effects.append(floatingBonus(geometry, centre, earns));
    }
    await Promise.all(victims.map((piece) => flyToNest(pieces, piece, pace)));
    if (pace.signal.aborted) return;
    drawMarks(event.blockades, move);
    drawMedals();
    drawOffer();
  }

  /** Gives a piece its new progress, while it is still drawn where it was.
   * @type {(trip: Trip, piece?: Piece) => Piece | undefined} */
  function send({ seat, origin, target }, piece = pieces.own(seat, origin).at(-1)) {
    if (piece) pieces.assign(piece, target);
    return piece;
  }

  /** @type {(one: Place, other: Place) => boolean} */
  const isSameArea = (one, other) =>
    geometry.paths[one.seat][one.progress] === geometry.paths[other.seat][other.progress];

  return {
    show,
    animate,
    /** @type {(configuration: Configuration) => void} */
    configure({ seats, viewpoint, numbers, counts = true, places = [] }) {
      [finishers, hasCounts] = [places, counts];
      const names = new Map(seats.map((label) => [label.seat, label]));
      const wanted = JSON.stringify([seats, viewpoint, numbers, counts]);
      if (wanted === configured) return;
      configured = wanted;
      geometry = createGeometry(board, viewpoint);
      const drawn = drawBackground(geometry, names, numbers);
      background.replaceChildren(...drawn.parts);
      nests = drawn.nests;
      celebration.replaceChildren(...winners.map((seat) => laurels(geometry, seat)));
      drawNestStates();
      drawRoute();
      show(scene);
    },
    geometry: () => geometry,
    /** @type {(event: MouseEvent) => import("../types.js").Point} */
    pointAt: (event) => pointAt(root, event),
    /** Draws above the pawns, and again whenever the board changes. Markers that lead to none of any `trips` fade.
     * @type {(draw: Overlay | null, trips?: Trip[]) => void} */
    overlay(draw, trips = []) {
      [drawOverlay, advised] = [draw, trips];
      drawOffer();
    },
    /** Offering the same choices again changes nothing, so the selection outlasts a redraw of the page.
     * @type {(choices: Choice[]) => void} */
    offer(choices) {
      if (JSON.stringify(choices) === JSON.stringify(selection.state.choices)) return;
      pointer.cancelPress();
      if (choices.length) pointer.undoDrop();
      // In a crowd, the pawns that may be picked up lie on top.
      for (const piece of pieces.all()) if (piece.seat === choices[0]?.move.seat) pieces.raise(piece);
      selection.offer(choices);
    },
    /** @type {(origin: number | null) => void} */
    select(origin) {
      if (origin === selection.state.origin) return;
      pointer.cancelPress();
      selection.select(origin);
    },
    preview: selection.preview,
    /** @type {(seat: number | null) => void} */
    showRoute(seat) {
      routed = seat;
      drawRoute();
    },
    /** @type {(seat: number | null) => void} */
    setTurn(seat) {
      turn = seat;
      drawNestStates();
    },
    /** @type {(seats: number[], how?: { animate?: boolean }) => void} */
    celebrate(seats, { animate = false } = {}) {
      if (String(seats) === String(winners)) return;
      winners = [...seats];
      celebration.classList.toggle("is-fresh", animate);
      celebration.replaceChildren(...seats.map((seat) => laurels(geometry, seat)));
      if (animate && seats.length) celebration.append(confetti(geometry, seats));
      drawNestStates();
    },
    destroy() {
      interrupt();
      resizing.disconnect();
      root.remove();
    },
  };
}

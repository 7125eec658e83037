/** Turns the events of a mouse, a finger or a pen into taps, drags and hovering. */

import { RADIUS_ON_SQUARE } from "../crowding.js";
import { distance } from "../svg.js";
import { createGestures } from "./gestures.js";

/** @import { Point } from "../../types.js" */
/** @import { Geometry } from "../geometry.js" */
/** @import { Aim } from "./gestures.js" */
/** @import { Piece, Pieces } from "../pieces.js" */
/** @import { Selection } from "./selection.js" */

const MARKER_RADIUS_PX = 22.5;
const SMALLEST_MARKER = 26;
/** Of a marker's radius. */
const FINGER_SLACK = 0.3;
/** How far a press may move and still be a tap. */
const DRAG_THRESHOLD_PX = { mouse: 5, finger: 10 };
/** How long a dropped pawn waits on its target for the step to be shown. */
const DROP_TIMEOUT_MS = 4000;

/** In the units of the picture. On a large screen a marker is still larger than a pawn.
 * @type {(root: SVGSVGElement) => number} */
export const markerRadius = (root) =>
  Math.max(MARKER_RADIUS_PX / (root.getScreenCTM()?.a || 1), SMALLEST_MARKER);

/** Where in the picture an event happened.
 * @type {(root: SVGSVGElement, event: MouseEvent) => Point} */
export function pointAt(root, { clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(root.getScreenCTM()?.inverse());
  return [x, y];
}

/**
 * @param {SVGSVGElement} root
 * @param {() => Geometry} geometry
 * @param {Pieces} pieces
 * @param {Selection} selection
 * @param {() => import("./highlights.js").Placed[]} markers
 */
export function watchPointer(root, geometry, pieces, selection, markers) {
  const gestures = createGestures(geometry, pieces, selection, markers);
  /** @type {{ id: number, screen: Point, aim: Aim, hasMoved: boolean, piece?: Piece } | null} */
  let press = null;
  /** @type {{ piece: Piece, target: number, timer: number } | null} */
  let dropped = null;

  /** @type {(event: PointerEvent) => Aim} */
  function aimOf(event) {
    return {
      point: pointAt(root, event),
      slack: event.pointerType === "mouse" ? 0 : FINGER_SLACK * markerRadius(root),
    };
  }

  /** @type {(piece: Piece) => void} */
  const putBack = (piece) => pieces.put(piece, pieces.restingSpot(piece), { glide: true });

  function cancelPress() {
    const piece = press?.piece;
    press = null;
    root.classList.remove("is-dragging");
    if (piece) putBack(piece);
    selection.hover(null);
  }

  /** Hands over the pawn that waits on its target, leaving it there. */
  function takeDropped() {
    const taken = dropped;
    clearTimeout(dropped?.timer);
    dropped = null;
    return taken;
  }

  function undoDrop() {
    const taken = takeDropped();
    if (taken) putBack(taken.piece);
  }

  /** @type {(piece: Piece, aim: Aim) => void} */
  function drop(piece, aim) {
    const target = gestures.targetUnder(aim, piece.progress);
    if (target === null) {
      gestures.dropOffTarget(aim, piece.progress);
      return;
    }
    const { centre } = geometry().paths[piece.seat][target];
    pieces.put(piece, { centre, radius: RADIUS_ON_SQUARE }, { glide: true });
    dropped = { piece, target, timer: setTimeout(undoDrop, DROP_TIMEOUT_MS) };
    selection.commit(piece.progress, target);
  }

  /** @type {(piece: Piece, aim: Aim) => void} */
  function carry(piece, aim) {
    const { edge } = geometry();
    const [x, y] = aim.point.map((value) => Math.min(Math.max(value, -edge), edge));
    // Large enough to show round the finger that covers it.
    pieces.put(piece, {
      centre: [x, y],
      radius: Math.max(1.25 * RADIUS_ON_SQUARE, aim.slack / FINGER_SLACK),
    });
    selection.hover({ origin: piece.progress, target: gestures.targetUnder(aim, piece.progress) });
  }

  root.addEventListener("pointerdown", (event) => {
    // A second finger, or another button, calls the whole gesture off.
    if (!event.isPrimary || event.button !== 0) return cancelPress();
    if (selection.seat() === undefined) return;
    cancelPress();
    undoDrop();
    // A button can keep its hover after a touch, and its preview would hide the targets.
    if (selection.state.previewed) selection.preview(null);
    press = {
      id: event.pointerId,
      screen: [event.clientX, event.clientY],
      aim: aimOf(event),
      hasMoved: false,
    };
    root.setPointerCapture(event.pointerId);
  });

  root.addEventListener("pointermove", (event) => {
    if (selection.seat() === undefined) return;
    const aim = aimOf(event);
    if (!press && event.pointerType === "mouse") {
      const marker = gestures.markerAt(aim);
      root.classList.toggle("is-pointing", Boolean(marker));
      selection.hover(marker ?? null);
    }
    if (press?.id !== event.pointerId) return;
    const held = press;
    const threshold = aim.slack ? DRAG_THRESHOLD_PX.finger : DRAG_THRESHOLD_PX.mouse;
    if (!held.hasMoved && distance(held.screen, [event.clientX, event.clientY]) > threshold) {
      held.hasMoved = true;
      held.piece = gestures.pickUp(held.aim);
      // Picking up calls the page's handlers, which may have withdrawn the offer.
      if (held !== press || !held.piece) return;
      pieces.raise(held.piece);
      root.classList.add("is-dragging");
    }
    if (held.piece) carry(held.piece, aim);
  });

  root.addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    const { piece, aim, hasMoved } = press;
    const end = aimOf(event);
    const [from, to] = [gestures.markerAt(aim), gestures.markerAt(end)];
    // A small child's tap slides, and may pick its pawn up on the way.
    const hasStayed = aim.slack > 0 && distance(aim.point, end.point) < markerRadius(root);
    const isOnTarget = piece && gestures.targetUnder(end, piece.progress) !== null;
    cancelPress();
    if (piece && (isOnTarget || !hasStayed)) drop(piece, end);
    else if (piece) gestures.tapPawn(piece.progress);
    else if (!hasMoved || (from && from.target === to?.target)) gestures.tap(aim);
  });

  root.addEventListener("pointercancel", cancelPress);
  root.addEventListener("pointerleave", () => selection.hover(null));
  root.addEventListener("contextmenu", (event) => {
    // A finger that rests on a pawn is thinking, and wants no menu.
    if (press?.aim.slack) event.preventDefault();
    else cancelPress();
  });

  return { cancelPress, takeDropped, undoDrop };
}

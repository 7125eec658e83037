/** Putting any pawn anywhere on the board: drag it, or tap it and then its new place. */

/** @import { Board } from "../../board/view.js" */
/** @import { Place } from "../../types.js" */

import { distance } from "../../board/svg.js";

const REACH_PX = 22;
const DRAG_THRESHOLD_PX = 6;

/**
 * @param {HTMLElement} slot Which holds the board.
 * @param {Board} board
 * @param {(pawn: Place, target: number) => void} onMove
 */
export function enableDragging(slot, board, onMove) {
  /** @type {SVGElement | undefined} */
  let held;
  /** @type {{ x: number, y: number, lifts: boolean } | null} */
  let press = null;

  /** @type {(event: PointerEvent) => SVGElement | undefined} */
  function pawnNear({ x, y }) {
    /** @type {(pawn: Element) => number} */
    const gap = (pawn) => {
      const { left, top, width, height } = pawn.getBoundingClientRect();
      return distance([x, y], [left + width / 2, top + height / 2]);
    };
    const pawns = [.../** @type {NodeListOf<SVGElement>} */ (slot.querySelectorAll("[data-pawn]"))];
    return pawns.filter((pawn) => gap(pawn) < REACH_PX).sort((one, other) => gap(one) - gap(other))[0];
  }

  /** @param {SVGElement} [pawn] */
  function hold(pawn) {
    held?.classList.remove("is-held");
    held?.style.removeProperty("translate");
    held = pawn;
    held?.classList.add("is-held");
  }

  /** @param {PointerEvent} event */
  function putDown(event) {
    const pawn = { seat: Number(held?.dataset.seat), progress: Number(held?.dataset.progress) };
    const target = board.geometry().progressAt(pawn.seat, board.pointAt(event));
    hold();
    if (target !== null && target !== pawn.progress) onMove(pawn, target);
  }

  /** @type {(event: PointerEvent) => boolean} */
  const hasMoved = ({ x, y }) => press !== null && distance([x, y], [press.x, press.y]) > DRAG_THRESHOLD_PX;

  slot.classList.add("arranging");
  slot.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    press = { x: event.x, y: event.y, lifts: !held };
    if (!held) hold(pawnNear(event));
    slot.setPointerCapture(event.pointerId);
  });
  // A finger on a pawn drags it; anywhere else it scrolls the page.
  slot.addEventListener("touchmove", (event) => press?.lifts && held && event.preventDefault(), {
    passive: false,
  });
  slot.addEventListener("pointermove", (event) => {
    if (!press?.lifts || !held || !hasMoved(event)) return;
    const [from, to] = [new MouseEvent("", { clientX: press.x, clientY: press.y }), event].map(board.pointAt);
    held.style.translate = `${to[0] - from[0]}px ${to[1] - from[1]}px`;
  });
  slot.addEventListener("pointerup", (event) => {
    if (press && held && (!press.lifts || hasMoved(event))) putDown(event);
    press = null;
  });
  slot.addEventListener("pointercancel", () => {
    press = null;
    hold();
  });
}

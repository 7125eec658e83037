/** Shows a selection: the pawns that can move, and where the one in hand can go. */

import { armedRing, halo, targetMark, trail } from "../render/marks.js";
import { group } from "../svg.js";

/** @import { Geometry } from "../geometry.js" */
/** @import { Pieces } from "../pieces.js" */
/** @import { Selection } from "./selection.js" */

export function createHighlights() {
  const under = group("board-offer");
  const over = group("board-offer");

  /** @type {(geometry: Geometry, pieces: Pieces, selection: Selection, fingerRadius: number) => void} */
  function draw(geometry, pieces, selection, fingerRadius) {
    const { origin, armed, hovered, previewed } = selection.state;
    const origins = selection.origins();
    const isOverPawn =
      hovered !== null && origins.includes(hovered) && !selection.targets().includes(hovered);
    const shownOrigin = previewed?.move.origin ?? origin ?? (isOverPawn ? hovered : null);
    under.replaceChildren();
    over.replaceChildren();

    for (const piece of pieces.all()) {
      const isMovable = piece.seat === selection.seat() && origins.includes(piece.progress);
      setFlag(piece.element, "movable", isMovable);
      setFlag(piece.element, "selected", isMovable && piece.progress === origin);
      if (!isMovable) continue;
      const isLit = piece.progress === shownOrigin || (isOverPawn && piece.progress === hovered);
      under.append(halo(geometry, piece, pieces.restingSpot(piece), isLit));
    }
    under.classList.toggle("has-origin", shownOrigin !== null);

    const trails = [];
    const litTarget = previewed?.move.target ?? armed ?? hovered;
    const byTarget = new Map(
      selection.choicesFrom(shownOrigin).map((choice) => [choice.move.target, choice]),
    );
    for (const [target, choice] of byTarget) {
      const isLit = target === litTarget;
      const isInHand = shownOrigin === origin;
      const isOccupied = pieces.occupants(choice.move.seat, target).length > 0;
      const isFaint = !isLit && (!isInHand || previewed !== null || armed !== null);
      const mark = targetMark(geometry, choice, { isOccupied, isLit, isFaint });
      under.prepend(mark.under);
      over.prepend(mark.over);
      if (isLit) trails.push(trail(geometry, choice.move));
      if (!isInHand) continue;
      mark.over.firstElementChild?.setAttribute("data-target", String(target));
      if (target === armed) over.append(armedRing(geometry, choice.move, fingerRadius));
    }
    under.prepend(...trails);
  }

  return { under, over, draw };
}

/** @type {(element: SVGElement, name: string, isSet: boolean) => void} */
function setFlag(element, name, isSet) {
  if (isSet) element.dataset[name] = "true";
  else delete element.dataset[name];
}

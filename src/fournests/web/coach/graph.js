/** Each side's chance to win through a game. An unseen slider lies over it, for keys and screen readers. */

/** @import { ReviewShown, SeatShown } from "../types.js" */

import { pawnIcon } from "../board/render/pawn.js";
import { path, picture } from "../board/svg.js";
import { fill, h } from "../shell/dom.js";
import { listed, t } from "../shell/words.js";
import { nameOf } from "../table/names.js";
import { percent } from "./format.js";

/** One seat for each side, with the names of all its players.
 * @type {(seats: SeatShown[]) => (SeatShown & { names: string })[]} */
export const sidesOf = (seats) =>
  seats
    .filter(({ seat, side }) => seat === side[0])
    .map((first) => ({
      ...first,
      names: listed(seats.filter(({ seat }) => first.side.includes(seat)).map(nameOf)),
    }));

/** @type {(seats: SeatShown[], chanceOf: (seat: number) => number) => HTMLElement[]} */
export const chanceItems = (seats, chanceOf) =>
  sidesOf(seats).map(({ seat, colour, names }) =>
    h(
      "li",
      {},
      pawnIcon(colour),
      h("span", { class: "side-names clipped" }, names),
      " ",
      h("b", {}, percent(chanceOf(seat))),
    ),
  );

/**
 * @param {SeatShown[]} seats
 * @param {ReviewShown} review
 * @param {(at: number) => void} onPick
 */
export function createGraph(seats, { chances, rolls }, onPick) {
  const sides = sidesOf(seats);
  const width = Math.max(rolls.length, 1);
  const lines = sides.map(({ seat, colour }) => {
    const points = chances[seat].map((chance, at) => `${at} ${(100 - 100 * chance).toFixed(1)}`);
    return path(`graph-line paint-${colour}`, `M${points.join("L")}`);
  });
  const plot = picture("", `0 0 ${width} 100`, path("graph-half", `M0 50H${width}`), ...lines);
  plot.setAttribute("preserveAspectRatio", "none");

  /** @type {(kind: string, at: number) => HTMLElement} */
  const mark = (kind, at) => place(h("span", { class: kind }), at);
  /** @type {(element: HTMLElement, at: number) => HTMLElement} */
  const place = (element, at) => {
    element.style.left = `${(100 * at) / width}%`;
    return element;
  };
  const marks = rolls.flatMap(({ mistake, turning_point }, at) => [
    turning_point && mark("graph-turning", at),
    mistake && mistake.size !== "slip" && mark(`graph-mistake is-${mistake.size}`, at),
  ]);
  const pawns = sides.map(({ colour }) => pawnIcon(colour));
  const cursor = h("span", { class: "graph-cursor" }, pawns);
  const slider = h("input", { type: "range", min: 0, max: rolls.length, "aria-label": t("study.graph") });
  slider.addEventListener("input", () => onPick(slider.valueAsNumber));
  const area = h("div", { class: "graph-plot" }, plot, marks, cursor, slider);
  /** On an iPhone a slider moves only by its thumb, so the graph itself follows the pointer.
   * @param {PointerEvent} event */
  function follow({ clientX }) {
    const box = area.getBoundingClientRect();
    const at = Math.round(Math.min(Math.max((clientX - box.left) / box.width, 0), 1) * rolls.length);
    if (at !== slider.valueAsNumber) onPick(at);
  }
  area.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    area.setPointerCapture(event.pointerId);
    follow(event);
  });
  area.addEventListener("pointermove", (event) => area.hasPointerCapture(event.pointerId) && follow(event));
  const legend = h("ul", { class: "chances", "aria-label": t("study.chances") });
  return {
    element: h("div", { class: "graph" }, legend, area),
    /** @type {(at: number, title: string) => void} */
    show(at, title) {
      place(cursor, at);
      for (const [index, { seat }] of sides.entries())
        pawns[index].style.bottom = `${100 * chances[seat][at]}%`;
      fill(
        legend,
        chanceItems(seats, (seat) => chances[seat][at]),
      );
      slider.valueAsNumber = at;
      const standing = listed(sides.map(({ seat, names }) => `${names} ${percent(chances[seat][at])}`));
      slider.setAttribute("aria-valuetext", `${title}: ${standing}`);
    },
  };
}

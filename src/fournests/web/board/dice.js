/** The counts of a roll: the dice, their bottom faces and any bonuses, each unspent, spent or lost. */

import { tween } from "./animation.js";
import { DIE_SIDE, dieArt } from "./render/die.js";
import { at, box, circle, group, path, picture, text } from "./svg.js";

/** @import { CountShown, Point } from "../types.js" */

/**
 * @typedef {{ dice: number[] | null, counts: CountShown[], seat?: number, colour: string }} Roll
 * @typedef {CountShown & { index: number }} Count
 * @typedef {ReturnType<typeof createDice>} Dice
 */

const HEIGHT = 56;
const PIXELS_PER_EM = 16;
const GAP = 6;
const BOTTOM_SCALE = 0.72;
const BONUS_WIDTH = 44;
/** How many faces a die shows on its way. */
const TURNS = 7;
/** A die that counts for more than this shows its highest face, and what that is worth. */
const FACES = 6;

/**
 * @param {Element} container
 * @param {number} [dice] How many are thrown.
 */
export function createDice(container, dice = 2) {
  const root = picture("dice-picture", `0 0 0 ${HEIGHT}`);
  let tumbling = new AbortController();
  container.append(root);

  /** @type {(roll: Roll | null) => void} */
  function show(roll) {
    tumbling.abort();
    const counts = countsOf(roll, dice);
    const bonuses = counts.filter(({ kind }) => kind === "bonus");
    const parts = [];
    let left = GAP / 2;
    for (const count of counts.filter(({ kind }) => kind !== "bonus")) {
      const scale = count.kind === "bottom" ? BOTTOM_SCALE : 1;
      const face = Math.min(count.value, FACES);
      const art = group("", dieArt(face, count.kind === "bottom" ? "is-bottom" : ""));
      if (face !== count.value) art.append(text("dice-worth", [DIE_SIDE, 0], 22, `=${count.value}`));
      const shown = countArt(count, art, [DIE_SIDE / 2, DIE_SIDE / 2]);
      parts.push(at([left + (DIE_SIDE * scale) / 2, HEIGHT / 2], shown, { scale }));
      left += DIE_SIDE * scale + GAP + (face === count.value ? 0 : DIE_SIDE);
    }
    // Bonuses stand in columns of two.
    for (const [place, count] of bonuses.entries()) {
      const isAlone = place === bonuses.length - 1 && place % 2 === 0;
      const y = HEIGHT / 2 + (isAlone ? 0 : 27 * ((place % 2) - 0.5));
      parts.push(
        at([left + BONUS_WIDTH / 2, y], countArt(count, bonusArt(count.value), [BONUS_WIDTH / 2, 12])),
      );
      if (isAlone || place % 2) left += BONUS_WIDTH + GAP;
    }
    const width = left - GAP / 2;
    root.setAttribute("viewBox", `0 0 ${width} ${HEIGHT}`);
    root.style.width = `${width / PIXELS_PER_EM}em`;
    root.replaceChildren(group(roll ? `paint-${roll.colour}` : "", ...parts));
  }

  /** @type {(roll: Roll, ms: number) => Promise<void>} */
  async function tumble(roll, ms) {
    if (ms <= 0) return show(roll);
    show({ ...roll, counts: [] });
    tumbling = new AbortController();
    const { signal } = tumbling;
    const shown = [...root.querySelectorAll(".dice-count")];
    await tween(ms, signal, (share) => {
      const left = (1 - share) ** 2;
      for (const [index, die] of shown.entries()) {
        // Stepping by five meets every face, and never the same twice running.
        const face = (((roll.dice?.[index] ?? 1) - 1 + 5 * Math.floor(left * (TURNS + index))) % 6) + 1;
        const bounce = Math.abs(Math.sin(share * Math.PI * (3 - index))) * (1 - share);
        const degrees = left * (index ? -450 : 540);
        die.replaceChildren(at([0, -9 * bounce], dieArt(face), { degrees, scale: 1 - 0.22 * (1 - share) }));
      }
    });
    if (!signal.aborted) show(roll);
  }

  /** @type {(indexes: number[] | null) => void} */
  function highlight(indexes) {
    for (const count of root.querySelectorAll(".dice-count")) {
      const isLit = indexes?.includes(Number(count.getAttribute("data-count"))) ?? false;
      count.classList.toggle("is-lit", isLit);
      count.classList.toggle("is-dimmed", !isLit && Boolean(indexes?.length));
    }
  }

  show(null);
  return { show, tumble, highlight };
}

/** A throw that moves nothing, such as one for who starts, has dice but no counts.
 * @type {(roll: Roll | null, dice: number) => Count[]} */
function countsOf(roll, dice) {
  if (roll?.counts?.length) return roll.counts.map((count, index) => ({ ...count, index }));
  const faces = roll?.dice?.length ? roll.dice : Array(dice).fill(0);
  return faces.map((value, index) => ({ value, index, kind: "die", state: "unspent" }));
}

/** @type {(count: Count, art: SVGElement, corner: Point) => SVGElement} */
function countArt({ index, kind, state, value }, art, [x, y]) {
  const shown = group(`dice-count is-${value ? state : "blank"}`);
  Object.assign(shown.dataset, { count: index, kind, state, value });
  shown.append(box("dice-glow", [0, 0], 2 * x + 5, 2 * y + 6, 13), group("dice-body", art));
  if (!value) shown.append(text("dice-waiting", [0, -1.5], 24, "?"));
  if (state === "lost") shown.append(path("dice-strike", `M${5 - x} ${y - 5}L${x - 5} ${5 - y}`));
  if (state === "spent") {
    const tick = group("", circle("dice-tick-disc", [0, 0], 8), path("dice-tick", "M-4 0l3 3l5-6"));
    shown.append(at([x - 6, y - 6], tick, { scale: kind === "bonus" ? 0.75 : 1 }));
  }
  return shown;
}

/** @type {(value: number) => SVGElement} */
const bonusArt = (value) =>
  group("dice-bonus", box("", [0, 0], BONUS_WIDTH, 24, 12), text("", [0, 0], 16, `+${value}`));

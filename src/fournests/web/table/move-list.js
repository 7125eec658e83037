/** Events grouped into rolls, as rows of a list. */

/** @import { Event, TableShown } from "../types.js" */

import { pawnIcon } from "../board/render/pawn.js";
import { h, unseen } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { isEnd } from "./board-panel.js";
import { outcomeOf, seatAt } from "./names.js";
import { sentencesOf, whatHappened } from "./narration.js";

const NEAR_END_PX = 40;

/**
 * @typedef {object} RowOptions
 * @property {(event: Event) => void} [onPick] Makes each event a button.
 * @property {boolean} [brief] Names a lost count without its reason.
 */

/**
 * @param {Event[]} events
 * @returns {Event[][]} Each begins with its throw.
 */
export function rollsOf(events) {
  /** @type {Event[][]} */
  const rolls = [];
  for (const event of events) {
    if (event.type === "opening" || event.type === "throw") rolls.push([event]);
    else rolls.at(-1)?.push(event);
  }
  return rolls;
}

/**
 * @param {TableShown} table
 * @param {Event[]} roll
 * @param {RowOptions} [options]
 */
export function rollRow(table, roll, { onPick, brief = false } = {}) {
  /** @type {(event: Event, kind: string, ...content: (Node | string)[]) => HTMLElement} */
  const part = (event, kind, ...content) => {
    if (!onPick) return h("span", { class: kind }, content, event.move && unseen(". "));
    const attributes = { type: "button", class: kind, tabindex: -1, "data-event": event.id };
    return h("button", { ...attributes, onclick: () => onPick(event) }, content);
  };
  const [thrown, ...rest] = roll;
  const seat = seatAt(table, thrown.seat);
  const dice = thrown.dice.map((value) => h("b", { "aria-hidden": "true" }, String(value)));
  // Read as they are drawn, the dice would run into the squares: "5 6 22 to 27".
  const spoken = sentencesOf(table, thrown).join(" ");
  const alreadySpoken = { class: "roll-lost", "aria-hidden": "true" };
  const aside = remark(table, thrown, brief);
  return h(
    "li",
    { class: "roll" },
    part(thrown, "roll-throw", pawnIcon(seat.colour), unseen(`${spoken} `), ...dice),
    h(
      "span",
      { class: "roll-steps" },
      thrown.stand_in && h("span", alreadySpoken, t("moves.stand_in")),
      aside && h("span", alreadySpoken, aside),
      rest.map((event) => {
        const kind = event.sent_back.length || isEnd(event) ? "roll-weighty" : `roll-${event.type}`;
        return part(event, kind, remark(table, event, brief));
      }),
    ),
  );
}

/**
 * @param {TableShown} table
 * @param {Event} event
 * @param {boolean} brief
 */
function remark(table, event, brief) {
  if (isEnd(event)) return outcomeOf(table);
  if (event.starts !== null) return sentencesOf(table, event)[1];
  if (event.type === "opening") return t("moves.opening");
  if (event.type !== "lost") return whatHappened(event);
  if (!brief) return t("join.full_stop", { text: whatHappened(event) });
  return event.text.map(({ key, params }) => t(key, { ...params, reason: "" })).join("");
}

/**
 * A list that redraws only the rolls that changed, and follows the game unless it is being read.
 * @param {RowOptions} [options]
 */
export function createMoveList(options) {
  const element = h("ol", { class: "move-list", tabindex: 0, "aria-label": t("moves.title") });
  /** @type {(string | undefined)[]} */
  let drawn = [];
  // The list gets its height only once the players above it are drawn.
  if (!options?.onPick) new ResizeObserver(() => element.scrollTo(0, element.scrollHeight)).observe(element);
  return {
    element,
    /**
     * @param {TableShown} table
     * @param {Event[]} events
     */
    show(table, events) {
      const isScrolledBack = element.scrollHeight - element.scrollTop - element.clientHeight > NEAR_END_PX;
      const isBeingRead = isScrolledBack && element.matches(":hover, :focus");
      const rolls = rollsOf(events);
      const ids = rolls.map((roll) => roll.at(-1)?.id);
      let kept = 0;
      while (kept < ids.length && ids[kept] === drawn[kept]) kept += 1;
      while (element.childElementCount > kept) element.lastElementChild?.remove();
      for (const roll of rolls.slice(kept)) element.append(rollRow(table, roll, options));
      drawn = ids;
      if (!isBeingRead) element.scrollTop = element.scrollHeight;
    },
    /** @param {Event | undefined} event Is picked out and scrolled to, in a list of buttons. */
    mark(event) {
      element.querySelector("[aria-current]")?.removeAttribute("aria-current");
      const part = [...element.querySelectorAll("button")].find((each) => each.dataset.event === event?.id);
      part?.setAttribute("aria-current", "step");
      const row = part?.closest("li");
      element.scrollTop = row ? row.offsetTop + (row.offsetHeight - element.clientHeight) / 2 : 0;
    },
  };
}

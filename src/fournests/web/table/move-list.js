/** Events grouped into rolls, as rows of a list. */

/** @import { Event, TableShown } from "../types.js" */

import { pawnIcon } from "../board/render/pawn.js";
import { h, unseen } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { isEnd } from "./board-panel.js";
import { asNamedAt, outcomeOf, seatAt } from "./names.js";
import { sentencesOf, whatHappened } from "./narration.js";

const NEAR_END_PX = 40;
/** How many rolls are drawn at first, and how many more when the list is scrolled near to either end of them. */
const ROWS = 100;
const DRAW_AHEAD_PX = 600;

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
  const spoken = sentencesOf(thrown).join(" ");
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
        // Only its reason tells that the throw itself sent a pawn back.
        const isPenalty = event.type === "lost" && thrown.sent_back.length > 0;
        const isWeighty = isPenalty || event.sent_back.length || isEnd(event);
        return part(
          event,
          isWeighty ? "roll-weighty" : `roll-${event.type}`,
          remark(table, event, brief && !isPenalty),
        );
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
  if (event.starts !== null) return sentencesOf(event)[1];
  if (event.type === "opening") return t("moves.opening");
  if (event.type !== "lost") return whatHappened(event);
  if (!brief) return t("join.full_stop", { text: whatHappened(event) });
  return event.text.map(({ key, params }) => t(key, { ...params, reason: "" })).join("");
}

/**
 * A list that draws only the rolls near to what is in sight, and of those only the ones that changed.
 * With `onPick` it follows `mark`. Without, it follows the game unless it is being read.
 * @param {RowOptions} [options]
 */
export function createMoveList(options) {
  const element = h("ol", { class: "move-list", tabindex: 0, "aria-label": t("moves.title") });
  const followsGame = !options?.onPick;
  /** @type {{ table: TableShown, rolls: Event[][] } | null} */
  let game = null;
  /** @type {Map<string | undefined, HTMLElement>} By the id of the roll's last event. */
  let rows = new Map();
  /** The throws that are drawn. */
  let [since, until] = [0, followsGame ? Infinity : ROWS];
  const pixelsBelow = () => element.scrollHeight - element.scrollTop - element.clientHeight;

  function draw() {
    if (!game) return;
    const { table, rolls } = game;
    const before = rows;
    rows = new Map();
    for (const roll of rolls.filter(([thrown]) => thrown.throw >= since && thrown.throw < until)) {
      const id = roll.at(-1)?.id;
      rows.set(id, before.get(id) ?? asNamedAt(table, roll[0], (then) => rollRow(then, roll, options)));
    }
    for (const [id, row] of before) if (!rows.has(id)) row.remove();
    let next = element.firstElementChild;
    for (const row of rows.values()) {
      if (row === next) next = row.nextElementSibling;
      else element.insertBefore(row, next);
    }
  }

  function drawAhead() {
    const [first, last] = [game?.rolls[0]?.[0], game?.rolls.at(-1)?.[0]];
    if (!first || !last || !element.clientHeight) return;
    if (element.scrollTop < DRAW_AHEAD_PX && since > first.throw) {
      const below = pixelsBelow();
      since -= ROWS;
      draw();
      element.scrollTop = element.scrollHeight - element.clientHeight - below;
    }
    if (pixelsBelow() < DRAW_AHEAD_PX && until <= last.throw) {
      until += ROWS;
      draw();
    }
  }

  function scrollToCurrent() {
    const row = element.querySelector("[aria-current]")?.closest("li");
    if (followsGame) element.scrollTop = element.scrollHeight;
    else element.scrollTop = row ? row.offsetTop + (row.offsetHeight - element.clientHeight) / 2 : 0;
  }

  element.addEventListener("scroll", drawAhead, { passive: true });
  // The list gets its height only once the players above it are drawn.
  new ResizeObserver(scrollToCurrent).observe(element);
  return {
    element,
    /**
     * @param {TableShown} table
     * @param {Event[]} events
     */
    show(table, events) {
      const isBeingRead = element.matches(":hover, :focus") && pixelsBelow() > NEAR_END_PX;
      const follows = followsGame && !isBeingRead;
      game = { table, rolls: rollsOf(events) };
      if (follows) since = (events.at(-1)?.throw ?? 0) + 1 - ROWS;
      draw();
      // Measuring now would lay out a page that is still being changed.
      if (follows) requestAnimationFrame(scrollToCurrent);
      else drawAhead();
    },
    /** @param {Event | undefined} event Is picked out and scrolled to, in a list of buttons. */
    mark(event) {
      since = Math.max(0, (event?.throw ?? 0) - ROWS / 2);
      until = since + ROWS;
      draw();
      element.querySelector("[aria-current]")?.removeAttribute("aria-current");
      const part = [...element.querySelectorAll("button")].find((each) => each.dataset.event === event?.id);
      part?.setAttribute("aria-current", "step");
      scrollToCurrent();
    },
  };
}

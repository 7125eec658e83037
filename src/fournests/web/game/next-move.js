/** What the player is asked to do next, and what the page may do for them. */

/** @import { Action, Event } from "../types.js" */
/** @import { Feed } from "./feed.js" */

import { preferences } from "../shell/preferences.js";
import { t } from "../shell/words.js";
import { headlineOf, isYou, nameOf, seatAt } from "../table/names.js";
import { pace } from "../table/pace.js";

/**
 * @typedef {"busy" | "opening" | "throw" | "choose" | "end_turn" | "sit" | "watch" | "over"} Phase
 * @typedef {{ phase: Phase, seat: number | null, text: string }} Prompt
 */

/**
 * For a page that has shown every event.
 * @param {Feed} feed
 * @returns {Prompt}
 */
export function promptFor(feed) {
  const { table } = feed;
  const last = feed.events.at(-1);
  /** @type {(phase: Phase, seat: number, wording?: string) => Prompt} */
  const ask = (phase, seat, wording = phase) => {
    const name = nameOf(seatAt(table, seat));
    return { phase, seat, text: t(`prompt.${wording}.${isYou(table, seat) ? "you" : "named"}`, { name }) };
  };
  if (table.status === "won" || table.status === "abandoned") {
    return { phase: "over", seat: table.winner?.[0] ?? null, text: headlineOf(table) };
  }
  if (table.status === "waiting") {
    const phase = feed.offered("sit") ? "sit" : "watch";
    const isInvited = phase === "sit" && !table.seats.some(({ mine }) => mine);
    return { phase, seat: null, text: t(isInvited ? "prompt.sit" : "prompt.waiting") };
  }
  if (table.choices.length) return ask("choose", table.turn);
  if (feed.offered("end_turn")) return ask("end_turn", last?.seat ?? table.turn);
  const throws = feed.offered("throw");
  if (table.in_opening)
    return { phase: throws ? "opening" : "watch", seat: table.turn, text: t("prompt.opening") };
  if (!throws) return { ...playing(feed, table.turn), phase: "watch" };
  return ask("throw", table.turn, last?.again ? "again" : "throw");
}

/**
 * While an event is being shown.
 * @param {Feed} feed
 * @param {Event} event
 * @returns {Prompt}
 */
export function promptDuring(feed, event) {
  if (event.type === "opening") return { phase: "busy", seat: event.seat, text: t("prompt.opening") };
  return playing(feed, event.seat);
}

/**
 * @param {Feed} feed
 * @param {number} seat
 * @returns {Prompt}
 */
function playing({ table }, seat) {
  const name = nameOf(seatAt(table, seat));
  return { phase: "busy", seat, text: t(`prompt.playing.${isYou(table, seat) ? "you" : "named"}`, { name }) };
}

/**
 * The action that the page takes by itself, and after how long.
 * @param {Feed} feed
 * @param {Phase} phase
 * @param {number | null} undoneThrow A roll in which a step was undone is the player's own to finish.
 * @returns {{ action: Action, ms: number, forUndo: boolean } | null}
 */
export function automaticAction(feed, phase, undoneThrow) {
  const { beat, undo } = pace();
  const forUndo = Boolean(feed.offered("undo"));
  const ms = forUndo ? undo : beat;
  if (phase === "opening" || (phase === "throw" && preferences.autoThrow)) {
    return { action: { type: "throw" }, ms, forUndo };
  }
  if (phase === "end_turn" && !preferences.waitForEndTurn)
    return { action: { type: "end_turn" }, ms, forUndo };
  const isForced = feed.table.forced || feed.table.choices.length === 1;
  if (phase === "choose" && preferences.autoMove && isForced && undoneThrow !== feed.since) {
    return { action: feed.table.choices[0].action, ms: beat, forUndo: false };
  }
  return null;
}

/** What the player is asked to do next, and what the page may do for them. */

/** @import { Action, Event } from "../types.js" */
/** @import { Feed } from "./feed.js" */

import { preferences } from "../shell/preferences.js";
import { t } from "../shell/words.js";
import { headlineOf, isResting, isYou, nameOf, seatAt } from "../table/names.js";
import { pace } from "../table/pace.js";

/**
 * @typedef {"busy" | "opening" | "throw" | "type" | "choose" | "end_turn" | "away" | "watch" | "over"} Phase
 * @typedef {{ phase: Phase, seat: number | null, text: string, isForced?: boolean }} Prompt
 */

/**
 * For a page that has shown every event.
 * @param {Feed} feed
 * @param {number | null} [undoneThrow] As for `automaticAction`.
 * @returns {Prompt}
 */
export function promptFor(feed, undoneThrow = null) {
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
  if (table.mixing) return { phase: "watch", seat: null, text: t("prompt.mixing") };
  if (isResting(table))
    return { phase: feed.isAway ? "away" : "watch", seat: null, text: t("prompt.resting") };
  if (feed.isAway) return { phase: "away", seat: null, text: t("prompt.away") };
  if (table.choices.length)
    return playsItself(feed, undoneThrow)
      ? { phase: "choose", seat: table.turn, text: t("prompt.forced"), isForced: true }
      : ask("choose", table.turn);
  if (feed.offered("end_turn")) return ask("end_turn", last?.seat ?? table.turn);
  const throws = feed.offered("throw");
  if (throws && table.options.dice === "typed") {
    const name = nameOf(seatAt(table, table.turn));
    const text = t(table.in_opening ? "study.real.opening" : "study.real.prompt", { name });
    return { phase: "type", seat: table.turn, text };
  }
  if (table.in_opening)
    return { phase: throws ? "opening" : "watch", seat: table.turn, text: t("prompt.opening") };
  if (!throws) return { ...playing(feed, table.held_by ?? table.turn), phase: "watch" };
  const oneDie = table.rules.switches.dice === 1 ? "_one" : "";
  const wereDoubles = last?.dice.length === 2 && last.dice[0] === last.dice[1];
  return ask("throw", table.turn, last?.again ? `again${wereDoubles ? "" : "_one"}` : `throw${oneDie}`);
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
  const player = seatAt(table, seat);
  const wording = `prompt.${player.stand_in ? "stood_in" : "playing"}.${isYou(table, seat) ? "you" : "named"}`;
  return { phase: "busy", seat, text: t(wording, { name: nameOf(player) }) };
}

/**
 * The action that the page takes by itself, and after how long.
 * @param {Feed} feed
 * @param {Phase} phase
 * @param {number | null} undoneThrow A roll in which a step was undone is the player's own to finish.
 * @returns {{ action: Action, ms: number, forUndo: boolean } | null}
 */
export function automaticAction(feed, phase, undoneThrow) {
  const { beat, forced, undo } = pace();
  const forUndo = Boolean(feed.offered("undo"));
  const ms = forUndo ? undo : beat;
  if (phase === "opening" || (phase === "throw" && preferences.autoThrow)) {
    return { action: { type: "throw" }, ms, forUndo };
  }
  if (phase === "end_turn" && !preferences.waitForEndTurn)
    return { action: { type: "end_turn" }, ms, forUndo };
  if (phase === "choose" && playsItself(feed, undoneThrow)) {
    return { action: feed.table.choices[0].action, ms: forced, forUndo: false };
  }
  return null;
}

/** @type {(feed: Feed, undoneThrow: number | null) => boolean} */
function playsItself({ table, since }, undoneThrow) {
  return preferences.autoMove && (table.forced || table.choices.length === 1) && undoneThrow !== since;
}

/** Starting a game, and handing it to its screen so that it is shown from the first throw. */

/** @import { NewTable, TableShown } from "../types.js" */
/** @import { Feed } from "./feed.js" */

import { newRequestId, send } from "../shell/api.js";
import { prefer, preferences } from "../shell/preferences.js";
import { go } from "../shell/router.js";
import { recall, remember } from "../shell/storage.js";

/** @type {TableShown | null} */
let started = null;

/** @typedef {{ wanted?: NewTable, forChildren?: boolean }} Played */

/** The last game that was started from the beginning on this one screen. */
export const playedLast = () => recall("played_last", /** @type {Played} */ ({}));

/** @type {(wanted: NewTable, how?: { forChildren?: boolean }) => Promise<void>} */
export async function startGame(wanted, { forChildren = false } = {}) {
  /** @type {TableShown} */
  const table = await send("POST", "/api/tables?since=0", { ...wanted, request_id: newRequestId() });
  started = table;
  if (!table.online && !wanted.position) remember("played_last", { wanted, forChildren });
  if (forChildren) prefer({ childrensGame: table.id });
  go(`game/${table.id}`);
}

/**
 * At an online table the first to ask sets the rematch up, and the others follow.
 * @param {Feed} feed
 */
export async function rematch(feed) {
  const { rules, seats, online } = feed.table;
  if (online) {
    // The one on offer may have been deleted since.
    if (feed.table.rematch) await feed.refresh();
    if (!feed.table.rematch) await feed.act({ type: "rematch" });
    return go(`game/${feed.table.rematch}`);
  }
  const wanted = {
    preset: rules.preset,
    switches: rules.changes,
    rules_name: feed.table.rules_name,
    options: { dice: feed.table.options.dice },
    seats: Object.fromEntries(seats.map(({ colour, player }) => [colour, player])),
    names: Object.fromEntries(seats.filter(({ name }) => name).map(({ colour, name }) => [colour, name])),
  };
  return startGame(wanted, { forChildren: preferences.childrensGame === feed.table.id });
}

/** @param {string} id */
export function takeStarted(id) {
  const table = started?.id === id ? started : null;
  started = null;
  return table;
}

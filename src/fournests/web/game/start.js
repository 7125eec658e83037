/** Starting a game, and handing it to its screen so that it is shown from the first throw. */

/** @import { NewTable, TableShown } from "../types.js" */
/** @import { Feed } from "./feed.js" */

import { newRequestId, send } from "../shell/api.js";
import { go } from "../shell/router.js";

/** @type {TableShown | null} */
let started = null;

/** @param {NewTable} wanted */
export async function startGame(wanted) {
  /** @type {TableShown} */
  const table = await send("POST", "/api/tables?since=0", { ...wanted, request_id: newRequestId() });
  started = table;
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
  return startGame({
    preset: rules.preset,
    switches: rules.changes,
    options: { dice: feed.table.options.dice },
    seats: Object.fromEntries(seats.map(({ colour, player }) => [colour, player])),
    names: Object.fromEntries(seats.filter(({ name }) => name).map(({ colour, name }) => [colour, name])),
  });
}

/** @param {string} id */
export function takeStarted(id) {
  const table = started?.id === id ? started : null;
  started = null;
  return table;
}

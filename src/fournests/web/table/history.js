/** Fetches a table and its events, which come in pages. */

/** @import { Event, HistoryPage, TableShown } from "../types.js" */

import { ApiError, get, tablePath } from "../shell/api.js";

/** Enough for the last move, and for what the others did since a player's last turn. */
const RECENT_THROWS = 32;
const MOST_TRIES = 5;

/**
 * A table, with the events of its latest throw, and as many of those before as one round trip brings.
 * Only a retraction changes a throw before the latest, so with real dice all are fetched, at one version.
 * @param {string} id
 * @returns {Promise<{ table: TableShown, first: Event[] }>}
 */
export async function fetchBeginning(id) {
  for (let tries = 0; tries < MOST_TRIES; tries += 1) {
    /** @type {[TableShown, HistoryPage]} */
    const [table, page] = await Promise.all([get(tablePath(id)), fetchPage(id, 0)]);
    const pages = [page];
    const mayRetract = table.options.dice === "typed";
    let last = page;
    while (mayRetract && last.version === table.version && last.until < table.since) {
      last = await fetchPage(id, last.until);
      pages.push(last);
    }
    if (!mayRetract || last.version === table.version)
      return { table, first: pages.flatMap((each) => eventsBefore(each, table.since)) };
  }
  throw tableChanged();
}

/**
 * The events that lie between `first` and those of the table, a page at a time.
 * @param {TableShown} table
 * @param {Event[]} first
 * @param {AbortSignal} signal
 */
export function pagesBetween(table, first, signal) {
  return pagesFrom(table, nextThrow(first), signal);
}

/**
 * The table with all its events.
 * @param {TableShown} table
 * @param {Event[]} first
 * @param {AbortSignal} signal
 */
export function completed(table, first, signal) {
  return extended(table, 0, first, pagesBetween(table, first, signal));
}

/** @type {(id: string, signal: AbortSignal) => Promise<TableShown>} */
export async function fetchWhole(id, signal) {
  const { table, first } = await fetchBeginning(id);
  return completed(table, first, signal);
}

/**
 * Enough to play on: a table with all the events of a short game, or the recent ones of a long game.
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {Promise<{ table: TableShown, first: Event[] }>} `first` is what `completed` need not fetch again.
 */
export async function fetchRecent(id, signal) {
  const { table, first } = await fetchBeginning(id);
  const since = table.since - RECENT_THROWS;
  if (since <= nextThrow(first)) return { table: await completed(table, first, signal), first: [] };
  return { table: await extended(table, since, [], pagesFrom(table, since, signal)), first };
}

/** @type {(table: TableShown, since: number, first: Event[], pages: AsyncIterable<Event[]>) => Promise<TableShown>} */
async function extended(table, since, first, pages) {
  const parts = [first];
  for await (const events of pages) parts.push(events);
  return { ...table, since, events: [...parts.flat(), ...table.events] };
}

/**
 * @param {TableShown} table
 * @param {number} since
 * @param {AbortSignal} signal
 */
async function* pagesFrom(table, since, signal) {
  for (let next = since; next < table.since; ) {
    const page = await fetchPage(table.id, next);
    signal.throwIfAborted();
    // The server has been restored from a backup.
    if (page.version < table.version || page.until <= next) throw tableChanged();
    yield eventsBefore(page, table.since);
    next = page.until;
  }
}

/** @type {(id: string, since: number) => Promise<HistoryPage>} */
const fetchPage = (id, since) => get(`${tablePath(id)}/history?since=${since}`);

/** @type {(page: HistoryPage, until: number) => Event[]} The game may have gone on since the table came. */
const eventsBefore = ({ events }, until) => events.filter((event) => event.throw < until);

/** @param {Event[]} events */
const nextThrow = (events) => (events.at(-1)?.throw ?? -1) + 1;

const tableChanged = () => new ApiError({ code: "table_changed", message: "" });

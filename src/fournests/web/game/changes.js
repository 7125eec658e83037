/** Makes whole tables of a socket's changes. */

/** @import { Change, TableShown } from "../types.js" */

/**
 * @param {TableShown | null} table As this socket last had it, with every event that this socket has brought.
 * @param {Change} change
 * @returns {TableShown | null} Null if the change cannot follow that table.
 */
export function applyChange(table, { type: _type, done: _done, since, events = [], ...fields }) {
  if (!table || fields.version < table.version) return null;
  if (since === undefined) return { ...table, ...fields };
  if (since > (table.events.at(-1)?.throw ?? table.since) + 1) return null;
  return {
    ...table,
    ...fields,
    since: Math.min(since, table.since),
    events: [...table.events.filter((event) => event.throw < since), ...events],
  };
}

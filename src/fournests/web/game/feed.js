/** The newest state of a table and all its events, from replies and pushes that come in any order. */

/** @import { Action, Event, TableShown } from "../types.js" */

import { noteCommitment } from "../result/commitments.js";
import { ApiError, get, newRequestId, send, tablePath } from "../shell/api.js";
import { showError } from "../shell/notices.js";
import { preferences } from "../shell/preferences.js";

/** The page ends the turn itself; the server's own wait matters only if the page has gone. */
const HOLD_SECONDS = 60;
const LONGEST_HOLD_SECONDS = 3600;

export class Feed {
  #onChange;

  /**
   * @param {TableShown} table With all its events.
   * @param {() => void} onChange
   */
  constructor(table, onChange) {
    this.table = table;
    /** @type {Event[]} */
    this.events = table.events;
    this.#onChange = onChange;
    noteCommitment(table, this.events);
  }

  get since() {
    return this.events.at(-1)?.throw ?? 0;
  }

  /** @param {TableShown} table */
  receive(table) {
    if (table.version <= this.table.version) return;
    if (table.since > this.since + 1) {
      this.refresh().catch(showError);
      return;
    }
    this.table = table;
    this.events = [...this.events.filter((event) => event.throw < table.since), ...table.events];
    noteCommitment(table, this.events);
    this.#onChange();
  }

  async refresh() {
    this.receive(await get(`${tablePath(this.table.id)}?since=${this.since}`));
  }

  /**
   * @param {Action} action
   * @param {boolean} automatic
   */
  async act(action, automatic) {
    const { id, version } = this.table;
    // Two tabs that go on by themselves send the same request, so the second is taken as a resend.
    const request_id = automatic ? `${id}-${version}-${action.type}` : newRequestId();
    const hold = preferences.waitForEndTurn ? LONGEST_HOLD_SECONDS : HOLD_SECONDS;
    const path = `${tablePath(id)}/actions?since=${this.since}`;
    try {
      this.receive(await send("POST", path, { version, action, request_id, hold }));
    } catch (error) {
      if (!(error instanceof ApiError && error.problem.code === "stale_version")) throw error;
      await this.refresh();
    }
  }

  async giveUp() {
    this.receive(await send("POST", `${tablePath(this.table.id)}/give-up`));
  }

  /**
   * @template {Action["type"]} Type
   * @param {Type} type
   */
  offered(type) {
    const action = this.table.actions.find((each) => each.type === type);
    return /** @type {Extract<Action, { type: Type }> | undefined} */ (action);
  }
}

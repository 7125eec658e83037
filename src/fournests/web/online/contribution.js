/** This browser's part in a table's dice: pledged in the lobby, and revealed once all is committed. */

/** @import { Feed } from "../game/feed.js" */

import { ownContribution, ownPledge } from "../result/commitments.js";
import { ApiError } from "../shell/api.js";
import { isPlayer } from "../table/names.js";

/**
 * @param {Feed} feed Which notes the commitment and the pledges before it tells of a change.
 * @param {AbortSignal} signal
 */
export function contribute(feed, signal) {
  /** Each is sent once: two browsers of one visitor would otherwise replace each other's pledge for ever. */
  const sent = new Set();

  /** @returns {import("../types.js").Action | null} */
  function due() {
    const { id, status, is_host, mixing, contributions } = feed.table;
    const listed = () => contributions.find(({ pledge }) => pledge === ownPledge(id));
    if (status === "waiting" && (is_host || isPlayer(feed.table)))
      return listed() ? null : { type: "pledge", pledge: ownPledge(id) };
    const value = ownContribution(id);
    return mixing && value && listed()?.value === null ? { type: "reveal", value } : null;
  }

  async function sendIfDue() {
    const action = due();
    if (!action || sent.has(action.type)) return;
    sent.add(action.type);
    try {
      await feed.act(action);
    } catch (error) {
      // The game goes on without it, and the dice check will say so.
      if (!(error instanceof ApiError)) throw error;
      sent.delete(action.type);
    }
  }

  feed.on("table", sendIfDue, signal);
  feed.on("reconnected", sendIfDue, signal);
  sendIfDue();
}

/** Asking things of a table other than moves. */

/** @import { Feed } from "../game/feed.js" */
/** @import { Action } from "../types.js" */

import { ApiError } from "../shell/api.js";
import { clearError, showError } from "../shell/notices.js";

let queue = Promise.resolve();

/**
 * One request follows another, so that quick changes all count. Whatever goes wrong is shown.
 * @param {Feed} feed
 * @param {Action} action
 */
export function sendCommand(feed, action) {
  clearError();
  queue = queue
    .then(async () => {
      if (!(await feed.act(action))) throw new ApiError({ code: "table_changed", message: "" });
    })
    .catch(showError);
  return queue;
}

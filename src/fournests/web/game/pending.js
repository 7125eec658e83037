/** The actions that a socket has sent, and that the server has yet to answer. */

/** @import { RefusalMessage } from "../types.js" */

import { ApiError } from "../shell/api.js";

const ANSWER_MS = 3000;
/** The route answers these with 503, and a request is then tried again for a while. */
const PASSING_REFUSALS = ["unavailable"];

export class PendingActions {
  /** @type {Set<{ id: string, end: (answer: boolean | ApiError) => void }>} */
  #waiting = new Set();
  #onSilence;

  /** @param {() => void} onSilence An action has had no answer in time. */
  constructor(onSilence) {
    this.#onSilence = onSilence;
  }

  /**
   * @param {string} id The action's `request_id`.
   * @returns {Promise<boolean>} True once it is done, and false if it must be sent again. A refusal rejects.
   */
  answerTo(id) {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        action.end(false);
        this.#onSilence();
      }, ANSWER_MS);
      const end = (/** @type {boolean | ApiError} */ answer) => {
        clearTimeout(timer);
        this.#waiting.delete(action);
        if (answer instanceof ApiError) reject(answer);
        else resolve(answer);
      };
      const action = { id, end };
      this.#waiting.add(action);
    });
  }

  /** @param {string[]} ids */
  acknowledge(ids) {
    for (const { id, end } of this.#waiting) if (ids.includes(id)) end(true);
  }

  /** @param {RefusalMessage} refusal */
  refuse(refusal) {
    const answer = PASSING_REFUSALS.includes(refusal.code) ? false : new ApiError(refusal);
    for (const { id, end } of this.#waiting) if (id === refusal.request_id) end(answer);
  }

  /** No answer can come any more. */
  abandon() {
    for (const { end } of this.#waiting) end(false);
  }
}

/** What the server makes of the rules that are being chosen. */

/** @import { Preview } from "../types.js" */
/** @import { Draft } from "./draft.js" */

import { send } from "../shell/api.js";
import { showError } from "../shell/notices.js";

export class Validation {
  #draft;
  #asked = "";
  /** @type {Promise<Preview> | undefined} */
  #preview;
  /** @type {((preview: Preview) => void)[]} */
  #listeners = [];

  /** @param {Draft} draft */
  constructor(draft) {
    this.#draft = draft;
    draft.watch(() => this.latest().catch(showError));
  }

  /** @param {(preview: Preview) => void} listener Called once for each change of rules. */
  watch(listener) {
    this.#listeners.push(listener);
  }

  /** Null if the rules changed again while the server was being asked. */
  async latest() {
    const rules = JSON.stringify(this.#draft.rules);
    const isNew = rules !== this.#asked;
    if (isNew) this.#preview = send("POST", "/api/rules/preview", this.#draft.rules);
    this.#asked = rules;
    const preview = await this.#preview?.catch((error) => {
      this.#asked = "";
      throw error;
    });
    if (!preview || rules !== this.#asked) return null;
    if (isNew) for (const listener of this.#listeners) listener(preview);
    return preview;
  }
}

/** The page's end of the worker that runs Python. It is started when it is needed, and again if it fails. */

/** @import { Socket } from "../../web/shell/transport.js" */

import { showWaiting } from "./status.js";

/**
 * @typedef {{ type: "request", method: string, path: string, body: Uint8Array }
 *   | { type: "open", path: string }
 *   | { type: "send", text: string }
 *   | { type: "close" }} Command
 * @typedef {Command & { id: number }} ToWorker
 * @typedef {{ type: "answer", id: number, ok: boolean, content: BodyInit, name: string }} Answer
 * @typedef {{ type: "failed", id?: number, cause: string, isTooOld?: boolean }} Failure
 * @typedef {{ type: "ready", id?: never }
 *   | { type: "message", id: number, text: string }
 *   | { type: "closed", id: number }
 *   | Answer
 *   | Failure} FromWorker
 */

const TABLE_IS_GONE = 4404;
const BROKEN = 1011;

export class Python {
  #downloaded;
  /** @type {Promise<Worker> | null} */
  #worker = null;
  #isReady = false;
  /** @type {Map<number, (message: FromWorker) => void>} The requests under way and the open sockets. */
  #listeners = new Map();
  #lastId = 0;

  /** @param {() => Promise<unknown>} downloaded Settles when its files are at hand, or will not be. */
  constructor(downloaded) {
    this.#downloaded = downloaded;
  }

  get isIdle() {
    return this.#listeners.size === 0;
  }

  start() {
    this.#worker ??= this.#downloaded().then(() => this.#launch());
    return this.#worker;
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {Uint8Array} body
   * @returns {Promise<Answer | Failure>}
   */
  request(method, path, body) {
    return new Promise((resolve) => {
      const id = this.#listen((message) => {
        this.#listeners.delete(id);
        resolve(/** @type {Answer | Failure} */ (message));
      });
      this.#post(id, { type: "request", method, path, body });
    });
  }

  /**
   * @param {string} path
   * @returns {Socket}
   */
  openSocket(path) {
    /** @type {Socket} */
    const socket = {
      readyState: WebSocket.OPEN,
      onopen: null,
      onmessage: null,
      onclose: null,
      send: (text) => this.#post(id, { type: "send", text }),
      close: () => this.#listeners.delete(id) && this.#post(id, { type: "close" }),
    };
    const id = this.#listen((message) => {
      if (message.type === "message") return socket.onmessage?.({ data: message.text });
      socket.close();
      socket.onclose?.({ code: message.type === "closed" ? TABLE_IS_GONE : BROKEN });
    });
    this.#post(id, { type: "open", path });
    return socket;
  }

  /** @param {(message: FromWorker) => void} listener */
  #listen(listener) {
    this.#lastId += 1;
    this.#listeners.set(this.#lastId, listener);
    return this.#lastId;
  }

  /**
   * @param {number} id
   * @param {Command} command
   */
  #post(id, command) {
    const worker = this.start();
    if (!this.#isReady) showWaiting(worker);
    // A failure to start reaches every listener.
    worker.then((started) => started.postMessage({ ...command, id })).catch(() => {});
  }

  /** @returns {Promise<Worker>} */
  #launch() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    return new Promise((resolve, reject) => {
      /** @param {Failure} failure */
      const stop = (failure) => {
        worker.terminate();
        this.#worker = null;
        this.#isReady = false;
        reject(new Error(failure.cause));
        if (failure.isTooOld) dispatchEvent(new Event("too-old"));
        for (const listener of [...this.#listeners.values()]) listener(failure);
      };
      worker.onerror = ({ message }) =>
        stop({ type: "failed", cause: message ?? "The worker did not load." });
      worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
        if (data.type === "ready") {
          this.#isReady = true;
          return resolve(worker);
        }
        if (data.type !== "failed") return this.#listeners.get(data.id)?.(data);
        console.error(data.cause);
        // Python may be past use, as when memory has run out. All that it has shown is stored.
        stop(data);
      };
    });
  }
}

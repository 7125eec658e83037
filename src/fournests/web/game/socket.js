/** A table's pushes, over a WebSocket that reconnects by itself. */

/** @import { TableShown } from "../types.js" */

import { ApiError, tablePath } from "../shell/api.js";

const TABLE_IS_GONE = 4404;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 4000;
/** The server pings well within this, so silence means a dead link, as after a phone has slept. */
const SILENCE_MS = 40_000;

/**
 * @typedef {object} Listener
 * @property {() => number} since
 * @property {(table: TableShown) => void} onTable
 * @property {(connected: boolean) => void} onConnection
 * @property {(error: ApiError) => void} onProblem Such as a full disk in a computer's turn.
 * @property {() => void} onGone
 */

/**
 * @param {string} id
 * @param {Listener} listener
 * @param {AbortSignal} signal
 */
export function listen(id, listener, signal) {
  /** @type {WebSocket} */
  let socket;
  let timer = 0;
  let retryMs = FIRST_RETRY_MS;

  function connect() {
    const origin = location.origin.replace(/^http/, "ws");
    socket = new WebSocket(`${origin}${tablePath(id)}/socket?since=${listener.since()}`);
    expectMessage();
    socket.onmessage = ({ data }) => {
      expectMessage();
      retryMs = FIRST_RETRY_MS;
      const message = JSON.parse(data);
      if (message.type === "problem") listener.onProblem(new ApiError(message));
      else if (message.type !== "ping") listener.onTable(message);
      listener.onConnection(true);
    };
    socket.onclose = ({ code }) => {
      if (code !== TABLE_IS_GONE) return reconnect();
      hangUp();
      listener.onGone();
    };
  }

  function expectMessage() {
    clearTimeout(timer);
    timer = setTimeout(reconnect, SILENCE_MS);
  }

  function reconnect() {
    hangUp();
    listener.onConnection(false);
    timer = setTimeout(connect, retryMs);
    retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
  }

  function hangUp() {
    const old = socket;
    clearTimeout(timer);
    old.onmessage = null;
    old.onclose = null;
    // Closing a socket that is still opening is logged as a warning.
    if (old.readyState === WebSocket.CONNECTING) old.onopen = () => old.close();
    else old.close();
  }

  connect();
  signal.addEventListener("abort", hangUp);
}

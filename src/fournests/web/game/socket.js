/** A table's pushes, over a WebSocket that finds out when it is dead and reconnects by itself. */

/** @import { ClientMessage, ServerMessage } from "../types.js" */

import { tablePath } from "../shell/api.js";

const TABLE_IS_GONE = 4404;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 4000;
const OPENING_MS = 10_000;
/** The server pings well within this. */
const SILENCE_MS = 20_000;
const ANSWER_MS = 4000;
/** @type {ClientMessage} */
const PING = { type: "ping" };

/**
 * @typedef {object} Listener
 * @property {() => number} since
 * @property {(message: ServerMessage, isFirst: boolean) => void} onMessage
 * @property {() => void} onLost
 * @property {() => void} onGone
 */

/**
 * @param {string} id
 * @param {Listener} listener
 * @param {AbortSignal} signal
 */
export function listen(id, listener, signal) {
  /** @type {WebSocket | null} */
  let socket = null;
  let timer = 0;
  let retryMs = FIRST_RETRY_MS;

  /** @type {(ms: number, then: () => void) => void} */
  function after(ms, then) {
    clearTimeout(timer);
    timer = setTimeout(then, ms);
  }

  function connect() {
    const origin = location.origin.replace(/^http/, "ws");
    let isFirst = true;
    socket = new WebSocket(`${origin}${tablePath(id)}/socket?since=${listener.since()}`);
    after(OPENING_MS, reconnect);
    // The answer to a ping also tells the server's time.
    socket.onopen = probe;
    socket.onmessage = ({ data }) => {
      after(SILENCE_MS, probe);
      retryMs = FIRST_RETRY_MS;
      listener.onMessage(JSON.parse(data), isFirst);
      isFirst = false;
    };
    socket.onclose = ({ code }) => {
      if (code !== TABLE_IS_GONE) return reconnect();
      disconnect();
      listener.onGone();
    };
  }

  /** After a phone has slept or changed network, a dead socket still looks open. Only an answer tells. */
  function probe() {
    if (!socket) return connect();
    if (socket.readyState !== WebSocket.OPEN) return;
    socket.send(JSON.stringify(PING));
    after(ANSWER_MS, reconnect);
  }

  function reconnect() {
    disconnect();
    listener.onLost();
    // Spread out, so that all the pages of a restarted server do not call at once.
    after(retryMs * (0.5 + Math.random() / 2), connect);
    retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
  }

  function disconnect() {
    const old = socket;
    socket = null;
    clearTimeout(timer);
    if (!old) return;
    old.onmessage = null;
    old.onclose = null;
    // Closing a socket that is still opening is logged as a warning.
    if (old.readyState === WebSocket.CONNECTING) old.onopen = () => old.close();
    else old.close();
  }

  connect();
  for (const type of ["online", "offline", "pageshow"]) addEventListener(type, probe, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || probe(), { signal });
  signal.addEventListener("abort", disconnect);
}

/** A table's changes and actions, over a WebSocket that finds out when it is dead and reconnects by itself. */

/** @import { Socket } from "../shell/transport.js" */
/** @import { ActionMessage, ClientMessage, ServerMessage, TableShown } from "../types.js" */

import { tablePath } from "../shell/api.js";
import { transport } from "../shell/transport.js";
import { applyChange } from "./changes.js";
import { PendingActions } from "./pending.js";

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
 * @property {(message: ServerMessage, isFirst: boolean) => void} onMessage A change comes as a whole table.
 * @property {() => void} onLost
 * @property {() => void} onGone
 */

/**
 * @param {string} id
 * @param {Listener} listener
 * @param {AbortSignal} signal
 */
export function listen(id, listener, signal) {
  /** @type {Socket | null} */
  let socket = null;
  /** @type {TableShown | null} What this socket's next change applies to, whatever replies have come since. */
  let table = null;
  /** It has sent its table, and has left no action unanswered since its last message. */
  let takesActions = false;
  const pending = new PendingActions(() => {
    takesActions = false;
    probe();
  });
  let timer = 0;
  let retryMs = FIRST_RETRY_MS;

  /** @type {(ms: number, then: () => void) => void} */
  function after(ms, then) {
    clearTimeout(timer);
    timer = setTimeout(then, ms);
  }

  function connect() {
    socket = transport.openSocket(`${tablePath(id)}/socket?changes=true&since=${listener.since()}`);
    after(OPENING_MS, reconnect);
    // The answer to a ping also tells the server's time.
    socket.onopen = probe;
    socket.onmessage = ({ data }) => {
      after(SILENCE_MS, probe);
      retryMs = FIRST_RETRY_MS;
      receive(JSON.parse(data));
    };
    socket.onclose = ({ code }) => {
      if (code !== TABLE_IS_GONE) return reconnect();
      disconnect();
      listener.onGone();
    };
  }

  /** @param {ServerMessage} message */
  function receive(message) {
    const isFirst = !table;
    if (!("type" in message)) table = message;
    takesActions = table !== null;
    if (!("type" in message)) return listener.onMessage(message, isFirst);
    if (message.type === "refusal") return pending.refuse(message);
    if (message.type !== "change") return listener.onMessage(message, false);
    table = applyChange(table, message);
    // A new socket begins with a snapshot.
    if (!table) return reconnect();
    listener.onMessage(table, false);
    pending.acknowledge(message.done ?? []);
  }

  /**
   * @param {Omit<ActionMessage, "type"> & { request_id: string }} request
   * @returns {Promise<boolean>} True once the listener has a table that includes it. False if it may or may
   *   not have arrived, and so must go by the route. A refusal rejects.
   */
  async function act(request) {
    if (!takesActions || socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify({ type: "action", ...request, acknowledge: true }));
    return pending.answerTo(request.request_id);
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
    table = null;
    takesActions = false;
    pending.abandon();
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
  return { act };
}

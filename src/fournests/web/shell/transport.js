/** What carries requests and sockets to the tables: the network, unless the static app puts its own here. */

/**
 * @typedef {Pick<WebSocket, "readyState" | "close"> & {
 *   send: (text: string) => void,
 *   onopen: ((event: any) => void) | null,
 *   onmessage: ((event: any) => void) | null,
 *   onclose: ((event: any) => void) | null,
 * }} Socket
 */

export const transport = {
  /** @type {(path: string, options: RequestInit, timeoutMs: number) => Promise<Response>} */
  fetch: (path, options, timeoutMs) => fetch(path, { ...options, signal: AbortSignal.timeout(timeoutMs) }),
  /** @type {(path: string) => Socket} */
  openSocket: (path) => new WebSocket(`${location.origin.replace(/^http/, "ws")}${path}`),
};

/** Requests to the server. Those that are safe to repeat are tried again when the network fails. */

/** @import { Problem } from "../types.js" */

import { sleep } from "./time.js";
import { transport } from "./transport.js";

const RETRY_DELAYS_MS = [300, 1000, 2000];
const TIMEOUT_MS = 30_000;
/** A link that died while a phone slept never answers, so an action is soon sent again. */
const ACTION_TIMEOUT_MS = 8000;
/** A file may hold hundreds of games, or wait for a review. */
const FILE_TIMEOUT_MS = 600_000;
/** From a proxy whose server is restarting, or a server whose database is. */
const UNAVAILABLE = [502, 503, 504];

export class ApiError extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.message);
    this.problem = problem;
  }
}

/**
 * @param {unknown} error
 * @param {string} code
 */
export function isRefusal(error, code) {
  return error instanceof ApiError && error.problem.code === code;
}

/** @param {string} path */
export function get(path) {
  return request(path, {}, RETRY_DELAYS_MS);
}

/**
 * A file, under the name that came with it.
 * @param {string} path
 */
export async function getFile(path) {
  const { headers, body } = await exchange(path, {}, [], FILE_TIMEOUT_MS, (response) => response.blob());
  const name = headers.get("Content-Disposition")?.match(/filename="([^"]+)"/)?.[1] ?? "download";
  return new File([body], name, { type: body.type });
}

/**
 * @param {"POST" | "PATCH" | "DELETE"} method
 * @param {string} path
 * @param {object} [body] With a `request_id`, the server answers a resend without acting again.
 */
export function send(method, path, body) {
  const content = body && { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  return request(path, { method, ...content }, body && "request_id" in body ? RETRY_DELAYS_MS : []);
}

/**
 * @param {string} path
 * @param {Blob} file
 */
export function upload(path, file) {
  const headers = { "Content-Type": "application/octet-stream" };
  return request(path, { method: "POST", body: file, headers }, [], FILE_TIMEOUT_MS);
}

/** @param {string} id */
export function tablePath(id) {
  return `/api/tables/${encodeURIComponent(id)}`;
}

/** `crypto.randomUUID` is withheld on plain HTTP. */
export function newRequestId() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/**
 * @param {string} path
 * @param {RequestInit} options
 * @param {number[]} delays
 * @returns {Promise<any>}
 */
async function request(
  path,
  options,
  delays,
  timeoutMs = options.method && delays.length ? ACTION_TIMEOUT_MS : TIMEOUT_MS,
) {
  const { headers, body } = await exchange(path, options, delays, timeoutMs, (response) => response.text());
  return parsed(headers, body);
}

/**
 * @template Body
 * @param {string} path
 * @param {RequestInit} options
 * @param {number[]} delays
 * @param {number} timeoutMs
 * @param {(response: Response) => Promise<Body>} read
 * @returns {Promise<{ headers: Headers, body: Body }>}
 */
async function exchange(path, options, delays, timeoutMs, read) {
  let response;
  let refusal;
  try {
    response = await transport.fetch(path, options, timeoutMs);
    if (response.ok) return { headers: response.headers, body: await read(response) };
    refusal = await response.text();
    if (UNAVAILABLE.includes(response.status)) throw new Error(response.statusText);
  } catch (error) {
    if (!delays.length) throw new ApiError({ code: "unreachable", message: String(error) });
    await sleep(delays[0]);
    return exchange(path, options, delays.slice(1), timeoutMs, read);
  }
  throw new ApiError({ code: "unknown", message: response.statusText, ...parsed(response.headers, refusal) });
}

/**
 * @param {Headers} headers
 * @param {string} text
 */
function parsed(headers, text) {
  return headers.get("Content-Type")?.includes("json") && text ? JSON.parse(text) : null;
}

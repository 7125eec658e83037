/** The page's requests, answered on this device: from files and the store where that will do, else by Python. */

/** @import { Python } from "./python.js" */
/** @import { Row } from "./store.js" */

import { runOperation } from "./store.js";

const BUILD = new URL("../../", import.meta.url);
const AS_FILES = /^\/api\/(setup|session|languages\/[\w-]+)$/;
/** Past every limit of Python's, which refuses a file that is cut here. A whole film would fill the memory. */
const MOST_READ = 21_000_000;
const PNG_SIZE = 900;
/** The page goes by a refusal's code, so one status serves for all. */
const REFUSED = 422;
/** @type {Record<string, string>} */
const TYPES = {
  html: "text/html",
  nests: "text/plain",
  png: "image/png",
  svg: "image/svg+xml",
  zip: "application/zip",
};

/**
 * @param {Python} python
 * @param {string} path
 * @param {RequestInit} options
 * @returns {Promise<Response>}
 */
export async function answer(python, path, { method = "GET", body }) {
  if (method === "GET") {
    if (AS_FILES.test(path)) return fetch(new URL(`.${path}.json`, BUILD));
    const list = path === "/api/tables" && (await stored("tables", lineOf).catch(() => null));
    if (list) return list;
    if (path === "/api/house-rules") return stored("houseRules", (row) => row);
    if (path.startsWith("/api/coach/position.png"))
      return asPng(await answer(python, path.replace(".png", ".svg"), {}));
  }
  const sent = new Response(body instanceof Blob ? body.slice(0, MOST_READ) : body);
  const outcome = await python.request(method, path, new Uint8Array(await sent.arrayBuffer()));
  if (outcome.type === "failed") return refusal("app_stopped", outcome.cause);
  return outcome.name ? download(outcome.content, outcome.name) : json(outcome.content, outcome.ok);
}

/** @param {Row} row Throws if its line is damaged, which Python then makes again from the game. */
function lineOf({ listing }) {
  if (!listing.seats.some(({ seat }) => seat === listing.turn)) throw new TypeError("A damaged line");
  return listing;
}

/**
 * @param {string} operation
 * @param {(row: any) => unknown} shown
 */
async function stored(operation, shown) {
  const { result, code, message = "" } = await runOperation(operation);
  return code ? refusal(code, message) : json(JSON.stringify(result.map(shown)), true);
}

/**
 * A server has Pillow for this.
 * @param {Response} svg
 */
async function asPng(svg) {
  if (!svg.ok) return svg;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(await svg.text())}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: PNG_SIZE, height: PNG_SIZE });
  canvas.getContext("2d")?.drawImage(image, 0, 0, PNG_SIZE, PNG_SIZE);
  return download(await new Promise((resolve) => canvas.toBlob(resolve)), "position.png");
}

/**
 * @param {BodyInit | null} content
 * @param {string} name
 */
function download(content, name) {
  const type = TYPES[name.slice(name.lastIndexOf(".") + 1)];
  return new Response(content, {
    headers: { "Content-Type": type, "Content-Disposition": `attachment; filename="${name}"` },
  });
}

/**
 * @param {string} code
 * @param {string} message
 */
function refusal(code, message) {
  return json(JSON.stringify({ code, message }), false);
}

/**
 * @param {BodyInit} text
 * @param {boolean} ok
 */
function json(text, ok) {
  return new Response(text, { status: ok ? 200 : REFUSED, headers: { "Content-Type": "application/json" } });
}

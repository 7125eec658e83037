/** Style sheets that only some screens need. */

import { ApiError } from "./api.js";
import { h } from "./dom.js";

/** @type {Map<string, Promise<unknown>>} */
const asked = new Map();

/**
 * Settles once the sheet applies. One that failed is asked for again next time.
 * @param {string} path From the folder of the page's files, which need not be the document's.
 */
export function loadStyles(path) {
  const { href } = new URL(`../${path}`, import.meta.url);
  const loading =
    asked.get(href) ??
    new Promise((onload, reject) => {
      const onerror = () => {
        asked.delete(href);
        link.remove();
        reject(new ApiError({ code: "unreachable", message: href }));
      };
      const link = document.head.appendChild(h("link", { rel: "stylesheet", href, onload, onerror }));
    });
  asked.set(href, loading);
  return loading;
}

/** A link as a picture for a phone's camera. */

import { send } from "./api.js";
import { h } from "./dom.js";

/**
 * It always stands beside the link in words, so if it cannot be had it is just left out.
 * @param {string} link
 * @param {string} alt
 */
export function qrCode(link, alt) {
  const picture = h("img", { class: "qr", alt, width: 200, height: 200 });
  send("POST", "/api/qr", { link }).then(
    ({ source }) => picture.setAttribute("src", source),
    () => picture.remove(),
  );
  return picture;
}

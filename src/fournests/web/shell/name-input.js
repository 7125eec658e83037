/** A field for the name of a player or of house rules. */

/** @import { Attributes } from "./dom.js" */

import { h } from "./dom.js";
import { server } from "./server.js";

/** A name copied from a chat or an address book brings these along, and nobody can see them to delete them. */
const INVISIBLE = /[\p{Cc}\u200b\u202a-\u202e\u2066-\u2069\ufeff]/gu;

/** @param {Attributes} [attributes] */
export function nameInput(attributes) {
  const maxlength = server.setup.longest_name;
  const input = h("input", { type: "text", maxlength, autocomplete: "off", dir: "auto", ...attributes });
  input.addEventListener("input", () => {
    const visible = input.value.replaceAll("\t", " ").replace(INVISIBLE, "");
    if (visible !== input.value) input.value = visible;
  });
  return input;
}

/** Text with a button that copies it. */

import { button } from "./buttons.js";
import { h } from "./dom.js";
import { t } from "./words.js";

/**
 * @param {string} text
 * @param {string} label For the button.
 * @param {{ clipped?: boolean }} [how] Whether the text keeps to one line.
 */
export function copyable(text, label, { clipped = false } = {}) {
  const code = h("code", { class: clipped && "clipped" }, text);
  const outcome = h("p", { class: "quiet", role: "status" });
  const copy = async () => {
    getSelection()?.selectAllChildren(code);
    outcome.textContent = t((await copied(text)) ? "common.copied" : "common.copy_by_hand");
  };
  return h("div", { class: "copyable" }, code, button(label, copy), outcome);
}

/** @param {string} text Which is also selected. */
async function copied(text) {
  // Plain HTTP has no clipboard API, but the older command still copies the selection.
  if (document.execCommand("copy")) return true;
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

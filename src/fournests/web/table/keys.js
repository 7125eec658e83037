/** Keys that work anywhere on a screen. */

import { openedDialog } from "../shell/dialog.js";
import { preferences } from "../shell/preferences.js";

/**
 * @param {Record<string, () => unknown>} bindings By `KeyboardEvent.key`, with letters in lower case.
 * @param {AbortSignal} signal
 */
export function bindKeys(bindings, signal) {
  /** @param {KeyboardEvent} press */
  const onKey = (press) => {
    if (press.ctrlKey || press.metaKey || press.altKey || openedDialog()) return;
    const key = press.key.length === 1 ? press.key.toLowerCase() : press.key;
    const presses = key === " " || key === "Enter";
    const moves = key.startsWith("Arrow") || key === "Home" || key === "End";
    // A key that is held down must not press one button after another.
    if (press.repeat && !moves) {
      if (presses) press.preventDefault();
      return;
    }
    const target = /** @type {Element} */ (press.target);
    if (target.closest("select") || (presses && target.closest("button, a"))) return;
    const scrolls = (key === "ArrowUp" || key === "ArrowDown") && target.closest(".move-list, .notes");
    if (scrolls || (moves && target.closest("input"))) return;
    if (key.length === 1 && !presses && !preferences.shortcuts) return;
    if (!Object.hasOwn(bindings, key)) return;
    press.preventDefault();
    bindings[key]();
  };
  addEventListener("keydown", onKey, { signal });
}

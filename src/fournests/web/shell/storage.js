/** What this browser remembers. Where storage is withheld or full, it lasts until the page is reloaded. */

const PREFIX = "fournests.";

/** @param {() => Storage} storage Even naming one can throw. */
function memoryIn(storage) {
  /** @type {Map<string, unknown>} */
  const unsaved = new Map();
  return {
    /**
     * @template T
     * @param {string} key
     * @param {T} fallback Also stands in for a stored value of another shape.
     * @returns {T}
     */
    recall(key, fallback) {
      if (unsaved.has(key)) return /** @type {T} */ (unsaved.get(key) ?? fallback);
      try {
        const stored = JSON.parse(storage().getItem(PREFIX + key) ?? "null");
        return stored?.constructor === Object(fallback).constructor ? stored : fallback;
      } catch {
        return fallback;
      }
    },
    /**
     * @param {string} key
     * @param {unknown} value Null forgets it.
     */
    remember(key, value) {
      try {
        storage().setItem(PREFIX + key, JSON.stringify(value));
        unsaved.delete(key);
      } catch {
        unsaved.set(key, value);
      }
    },
  };
}

export const { recall, remember } = memoryIn(() => localStorage);

/** For input that is not sent yet: it outlasts a reload, Back and a change of language, but not its tab. */
export const unsent = memoryIn(() => sessionStorage);

/**
 * Keeps what is typed in a field, and puts back what was kept.
 * @param {HTMLInputElement} input
 * @param {string} key
 * @returns {() => void} Forgets it, once it has been used.
 */
export function keepTyping(input, key) {
  input.value = unsent.recall(key, input.value);
  input.addEventListener("input", () => unsent.remember(key, input.value));
  return () => unsent.remember(key, null);
}

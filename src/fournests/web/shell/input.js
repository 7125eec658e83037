/**
 * Whether the player last used keys or a pointer. `:focus-visible` cannot tell: a click on the board
 * focuses nothing, so a browser goes on taking the page's own moves of the focus for the keyboard's.
 */

const { dataset } = document.documentElement;

/** @type {(type: string, input: string) => void} */
const note = (type, input) => addEventListener(type, () => Object.assign(dataset, { input }), true);

note("keydown", "keys");
note("pointerdown", "pointer");

/** @param {Element} element */
export function hasKeyboardFocus(element) {
  return dataset.input !== "pointer" && element.matches(":focus-visible");
}

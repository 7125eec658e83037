/**
 * Whether the player last used keys or a pointer. `:focus-visible` cannot tell: a click on the board
 * focuses nothing, so a browser goes on taking the page's own moves of the focus for the keyboard's.
 */

export function watchInputDevice() {
  const { dataset } = document.documentElement;
  for (const [type, input] of Object.entries({ keydown: "keys", pointerdown: "pointer" })) {
    addEventListener(type, () => Object.assign(dataset, { input }), true);
  }
}

/** @param {Element} element */
export function hasKeyboardFocus(element) {
  return document.documentElement.dataset.input !== "pointer" && element.matches(":focus-visible");
}

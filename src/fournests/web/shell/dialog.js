/** Native modal dialogs, which trap the focus and give it back. */

/** @import { Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */

import { button, iconButton } from "./buttons.js";
import { freshId, h } from "./dom.js";
import { t } from "./words.js";

/**
 * @param {string} title
 * @param {Child[]} content
 * @param {string} [kind] A class for its width.
 */
export function openDialog(title, content, kind = "") {
  const id = freshId();
  // The body takes the focus, so that reading starts at the top and the arrow keys scroll it.
  const body = h("div", { class: "dialog-body", tabindex: 0, autofocus: true }, content);
  const close = iconButton("close", t("common.close"), () => dialog.close());
  const head = h("div", { class: "dialog-head" }, h("h2", { id }, title), close);
  const announcer = h("div", { class: "unseen announcer", "aria-live": "polite" });
  const dialog = h("dialog", { class: kind, "aria-labelledby": id }, head, body, announcer);
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("mousedown", (press) => {
    if (press.target !== dialog || press.detail > 1) return;
    press.preventDefault();
    dialog.close();
  });
  // The second half of the double click that opened it must not press anything inside.
  let clicked = false;
  dialog.addEventListener(
    "click",
    (click) => {
      clicked ||= click.detail < 2;
      if (clicked) return;
      click.preventDefault();
      click.stopPropagation();
    },
    { capture: true },
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks before something that cannot be taken back.
 * @param {string} title
 * @param {string} explanation
 * @param {string} yes
 * @returns {Promise<boolean>}
 */
export function confirmed(title, explanation, yes) {
  const answers = h(
    "div",
    { class: "row end" },
    button(t("common.cancel"), () => dialog.close()),
    button(yes, () => dialog.close("yes"), { kind: "danger" }),
  );
  const dialog = openDialog(title, [h("p", {}, explanation), answers], "narrow");
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")),
  );
}

/** The one on top, if there are several. */
export function openedDialog() {
  return [...document.querySelectorAll("dialog")].filter(({ open }) => open).at(-1);
}

export function closeDialogs() {
  for (const dialog of [...document.querySelectorAll("dialog")].reverse()) dialog.close();
}

/** A game waits on this: behind a dialog it could be neither seen nor heard. */
export async function dialogsClosed() {
  for (let dialog = openedDialog(); dialog; dialog = openedDialog()) {
    const open = dialog;
    await new Promise((resolve) => open.addEventListener("close", resolve));
  }
}

/** @typedef {{ label: string, icon: IconName, run: () => unknown }} MenuItem */
/** @typedef {MenuItem | HTMLElement | false | null | ""} MenuEntry */

/**
 * A list of things to do, which closes when one is chosen.
 * @param {string} title
 * @param {MenuEntry[]} items
 */
export function openMenuOf(title, items) {
  const entries = items.map((item) => {
    if (!item || item instanceof HTMLElement) return item;
    const choose = () => {
      dialog.close();
      item.run();
    };
    return button(item.label, choose, { icon: item.icon });
  });
  const dialog = openDialog(title, [h("div", { class: "menu" }, entries)], "narrow");
  return dialog;
}

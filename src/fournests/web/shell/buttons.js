/** Buttons, links that look like them, and labelled fields. */

/** @import { IconName } from "./icons.js" */

import { freshId, h, isUsable } from "./dom.js";
import { icon } from "./icons.js";

/** @typedef {{ kind?: string, icon?: IconName }} ButtonOptions */

/**
 * @param {string} label
 * @param {() => unknown} onPress
 * @param {ButtonOptions} [options]
 */
export function button(label, onPress, options = {}) {
  const element = h(
    "button",
    { type: "button", class: `button ${options.kind ?? ""}` },
    face(label, options),
  );
  element.addEventListener("click", (click) => isPress(element, click) && onPress());
  return element;
}

/**
 * The second click of a double click is no press: it would land on whatever has replaced the first one's button.
 * @param {Element} element
 * @param {MouseEvent} click
 */
export function isPress(element, click) {
  return isUsable(element) && click.detail !== 2;
}

/**
 * Marks a button until its work is over.
 * @param {HTMLElement} element
 * @param {Promise<unknown>} work
 */
export function busyWith(element, work) {
  element.setAttribute("aria-busy", "true");
  return work.finally(() => element.removeAttribute("aria-busy"));
}

/**
 * Unlike a button with words, it may be pressed in quick succession.
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onPress
 */
export function iconButton(name, label, onPress) {
  const element = h("button", { type: "button", class: "button bare" });
  element.addEventListener("click", () => isUsable(element) && onPress());
  setIcon(element, name, label);
  return element;
}

/** For the header.
 * @type {(icon: IconName, label: string, onPress: () => unknown) => HTMLButtonElement} */
export const toolButton = (icon, label, onPress) => button(label, onPress, { kind: "tool", icon });

/**
 * @param {HTMLElement} element An icon button.
 * @param {IconName} name
 * @param {string} label
 */
export function setIcon(element, name, label) {
  element.replaceChildren(icon(name));
  element.title = label;
  element.setAttribute("aria-label", label);
}

/**
 * @param {string} label
 * @param {string} href
 * @param {ButtonOptions} [options]
 */
export function linkButton(label, href, options = {}) {
  return h("a", { href, class: `button ${options.kind ?? ""}` }, face(label, options));
}

/**
 * A checkbox or radio button, named by its label and described by the rest.
 * @param {HTMLInputElement} input
 * @param {string} label
 * @param {...(string | HTMLElement)} details
 */
export function option(input, label, ...details) {
  const [name, description] = [freshId(), freshId()];
  input.setAttribute("aria-labelledby", name);
  if (details.length) input.setAttribute("aria-describedby", description);
  const small = details.length > 0 && h("small", { id: description }, details);
  return h("label", { class: "option" }, input, h("span", {}, h("span", { id: name }, label), small));
}

/**
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onChange
 */
export function checkbox(checked, onChange) {
  const input = h("input", { type: "checkbox", checked });
  input.addEventListener("change", () => onChange(input.checked));
  return input;
}

/**
 * @param {[value: string, label: string][]} options
 * @param {string} chosen
 * @param {(value: string) => unknown} onChange
 */
export function dropdown(options, chosen, onChange) {
  const items = options.map(([value, label]) => h("option", { value, selected: value === chosen }, label));
  const select = h("select", {}, items);
  select.addEventListener("change", () => onChange(select.value));
  return select;
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  control.id ||= freshId();
  return h("div", { class: "field" }, h("label", { for: control.id }, label), control);
}

/**
 * @param {string} label
 * @param {ButtonOptions} options
 */
function face(label, options) {
  return [options.icon && icon(options.icon), h("span", {}, label)];
}

/**
 * One text field and the button that sends it, as Enter does too.
 * @param {string} label
 * @param {HTMLInputElement} input
 * @param {string} action
 * @param {(text: string) => unknown} onSubmit
 */
export function shortForm(label, input, action, onSubmit) {
  const onsubmit = (/** @type {SubmitEvent} */ submit) => {
    submit.preventDefault();
    onSubmit(input.value.trim());
  };
  const submit = h("button", { type: "submit", class: "button primary" }, action);
  return h("form", { class: "short-form", onsubmit }, field(label, input), submit);
}

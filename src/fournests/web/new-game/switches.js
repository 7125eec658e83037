/** Every switch, as the sentences that its values make. */

/** @import { SwitchShown } from "../types.js" */
/** @import { Draft } from "./draft.js" */

import { ruleDiagram } from "../board/diagrams.js";
import { dropdown, option } from "../shell/buttons.js";
import { fill, freshId, h } from "../shell/dom.js";
import { server } from "../shell/server.js";
import { say, t } from "../shell/words.js";

/** @param {Draft} draft */
export function switchList(draft) {
  const items = server.setup.switches.map((shown) => {
    const diagram = h("span", { class: "diagram" });
    const control = typeof shown.values[0] === "number" ? numberControl : sentenceControl;
    const legend = h("legend", {}, t(`topic.${shown.name}`));
    const item = h("li", { class: "rule" }, diagram, h("fieldset", {}, legend, control(draft, shown)));
    draft.watch(() => {
      fill(diagram, ruleDiagram(shown.name, draft.switches));
      item.classList.toggle("changed", shown.name in draft.changes);
    });
    return item;
  });
  return h("ul", { class: "rules" }, items);
}

/**
 * @param {Draft} draft
 * @param {SwitchShown} shown
 */
function sentenceControl(draft, { name, values, texts }) {
  return values.map((value, index) => {
    const input = h("input", { type: "radio", name, onchange: () => draft.set({ [name]: value }) });
    draft.watch(() => {
      input.checked = draft.switches[name] === value;
    });
    return option(input, say(texts[index]));
  });
}

/**
 * @param {Draft} draft
 * @param {SwitchShown} shown
 */
function numberControl(draft, { name, values, texts }) {
  const meaning = h("span", { id: freshId() });
  const select = dropdown(
    values.map((value) => [String(value), String(value)]),
    "",
    (value) => draft.set({ [name]: Number(value) }),
  );
  select.setAttribute("aria-label", t(`switch.${name}`));
  select.setAttribute("aria-describedby", meaning.id);
  draft.watch(() => {
    select.value = String(draft.switches[name]);
    const text = texts[select.selectedIndex];
    meaning.textContent = text ? say(text) : "";
  });
  return [h("div", { class: "number" }, select, meaning)];
}

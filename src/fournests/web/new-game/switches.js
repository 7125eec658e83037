/** Every switch, as the sentences that its values make. */

/** @import { SwitchShown, Text } from "../types.js" */
/** @import { Draft } from "./draft.js" */

import { ruleDiagram } from "../diagrams/rules.js";
import { dropdown, option } from "../shell/buttons.js";
import { fill, freshId, h } from "../shell/dom.js";
import { server } from "../shell/server.js";
import { say, sentence, t } from "../shell/words.js";
import { Validation } from "./validation.js";

/** @typedef {{ elements: HTMLElement[], word: (texts: Text[]) => void }} Control */

/**
 * @param {Draft} draft
 * @param {Validation} [validation] It words each switch to fit the others, and names any two that clash.
 */
export function switchList(draft, validation = new Validation(draft)) {
  const items = server.setup.switches.map((shown, index) => {
    const diagram = h("span", { class: "diagram" });
    const control = (shown.control === "number" ? numberControl : sentenceControl)(draft, shown);
    const legend = h(
      "legend",
      {},
      t(`topic.${shown.name}`),
      " ",
      h("small", { class: "tag" }, t("new.changed")),
    );
    const clash = h("p", { class: "clash", hidden: true });
    const item = h("li", { class: "rule" }, diagram, h("fieldset", {}, legend, control.elements, clash));
    control.word(shown.texts);
    item.hidden = !shown.applies;
    validation.watch(({ switches, problem, clashing }) => {
      if (switches) control.word(switches[index].texts);
      clash.hidden = !clashing.includes(shown.name);
      item.hidden = clash.hidden && (switches ? !switches[index].applies : item.hidden);
      clash.textContent = problem && !clash.hidden ? sentence(problem) : "";
    });
    draft.watch(() => {
      fill(diagram, ruleDiagram(shown.name, draft.switches));
      item.classList.toggle("changed", shown.name in draft.changes);
    });
    return item;
  });
  return h("ul", { class: "rules" }, items);
}

/** @type {(draft: Draft, shown: SwitchShown) => Control} */
function sentenceControl(draft, { name, values }) {
  const labels = values.map(() => document.createTextNode(""));
  const elements = values.map((value, index) => {
    const input = h("input", { type: "radio", name, onchange: () => draft.set({ [name]: value }) });
    draft.watch(() => {
      input.checked = draft.switches[name] === value;
    });
    const choice = option(input, "");
    choice.querySelector("[id]")?.append(labels[index]);
    return choice;
  });
  return {
    elements,
    word(texts) {
      for (const [index, label] of labels.entries()) label.data = say(texts[index]);
    },
  };
}

/** @type {(draft: Draft, shown: SwitchShown) => Control} */
function numberControl(draft, { name, values, texts }) {
  const meaning = h("span", { id: freshId() });
  const select = dropdown(
    values.map((value) => [String(value), String(value)]),
    "",
    (value) => draft.set({ [name]: Number(value) }),
  );
  select.setAttribute("aria-label", t(`switch.${name}`));
  select.setAttribute("aria-describedby", meaning.id);

  /** @param {Text[]} latest */
  function word(latest) {
    texts = latest;
    select.value = String(draft.switches[name]);
    const text = texts[select.selectedIndex];
    meaning.textContent = text ? say(text) : "";
  }

  draft.watch(() => word(texts));
  return { elements: [h("div", { class: "number" }, select, meaning)], word };
}

/** The presets and their variants, each with the length of the game that it would make. */

/** @import { Draft } from "./draft.js" */

import { boardOf } from "../board/boards.js";
import { thumbnail } from "../board/render/background.js";
import { checkbox, option } from "../shell/buttons.js";
import { h } from "../shell/dom.js";
import { server } from "../shell/server.js";
import { t } from "../shell/words.js";
import { variantsIn } from "../table/names.js";
import { holds } from "./draft.js";
import { lengthInBrief } from "./lengths.js";

/** @param {Draft} draft */
export function ruleCards(draft) {
  const { presets, relatives, variants } = server.setup;
  /** @type {(kind: string, label: string, cards: HTMLElement[]) => HTMLElement} */
  const group = (kind, label, cards) => h("div", { class: kind, role: "group", "aria-label": label }, cards);
  const presetCards = Object.keys(presets)
    .filter((name) => !(name in relatives))
    .map((name) => presetCard(draft, name));
  const relativeCards = Object.entries(relatives).map(([name, look]) => {
    const card = presetCard(draft, name);
    card.append(thumbnail(boardOf(look)));
    return card;
  });
  const summary = h("summary", {}, t("new.relatives"));
  const more = h("details", { class: "relatives" }, summary, h("div", { class: "cards" }, relativeCards));
  draft.watch(() => {
    more.open ||= draft.preset in relatives;
  });
  const variantCards = Object.keys(variants).map((name) => variantCard(draft, name));
  return [
    group("presets", t("new.presets"), [h("div", { class: "cards" }, presetCards), more]),
    h("h3", { "aria-hidden": "true" }, t("new.variants")),
    group("cards variants", t("new.variants"), variantCards),
  ];
}

/**
 * @param {Draft} draft
 * @param {string} preset
 */
function presetCard(draft, preset) {
  const kept = () => variantsIn(draft.rulesWith(preset).switches).variants;
  const onchange = () => draft.choose(draft.rulesWith(preset));
  const input = h("input", { type: "radio", name: "preset", onchange });
  const length = h("span", { class: "length" });
  draft.watch(() => {
    input.checked = draft.preset === preset;
    length.textContent = lengthInBrief(preset, kept(), draft.colours.length);
  });
  return option(input, t(`preset.${preset}`), t(`preset.${preset}.about`), length);
}

/**
 * @param {Draft} draft
 * @param {string} variant
 */
function variantCard(draft, variant) {
  const switches = server.setup.variants[variant];
  const usual = () => server.setup.presets[draft.preset];
  const input = checkbox(false, (isOn) => draft.setVariant(variant, isOn));
  const length = h("span", { class: "length" });
  draft.watch(() => {
    input.checked = holds(draft.switches, switches);
    input.disabled = input.checked && holds(usual(), switches);
    length.textContent = input.disabled
      ? t("variant.included")
      : lengthInBrief(draft.preset, [...draft.variants, variant], draft.colours.length);
  });
  return option(input, t(`variant.${variant}`), t(`variant.${variant}.about`), length);
}

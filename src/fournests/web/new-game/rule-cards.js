/** The presets and their variants, each with the length of the game that it would make. */

/** @import { Draft } from "./draft.js" */

import { boardOf } from "../board/boards.js";
import { thumbnail } from "../board/render/background.js";
import { checkbox, option } from "../shell/buttons.js";
import { fill, h } from "../shell/dom.js";
import { server } from "../shell/server.js";
import { say, t } from "../shell/words.js";
import { variantsIn } from "../table/names.js";
import { holds } from "./draft.js";
import { lengthInBrief, lengthOf } from "./lengths.js";

/** @param {Draft} draft */
export function ruleCards(draft) {
  const { presets, relatives, variants } = server.setup;
  /** @type {(kind: string, label: string, cards: HTMLElement[]) => HTMLElement} */
  const group = (kind, label, cards) => h("div", { class: kind, role: "group", "aria-label": label }, cards);
  const local = localPreset();
  const isUpFront = (/** @type {string} */ name) => name === local || !(name in relatives);
  const names = Object.keys(presets).sort((one, other) => Number(other === local) - Number(one === local));
  /** @param {string} name */
  const cardOf = (name) => {
    const card = presetCard(draft, name);
    if (name in relatives) card.append(thumbnail(boardOf(relatives[name])));
    return card;
  };
  const presetCards = names.filter(isUpFront).map(cardOf);
  const relativeCards = names.filter((name) => !isUpFront(name)).map(cardOf);
  const summary = h("summary", {}, t("new.relatives"));
  const more = h("details", { class: "relatives" }, summary, h("div", { class: "cards" }, relativeCards));
  draft.watch(() => {
    more.open ||= !isUpFront(draft.preset);
  });
  const variantCards = Object.keys(variants).map((name) => variantCard(draft, name));
  return [
    group("presets", t("new.presets"), [h("div", { class: "cards" }, presetCards), more]),
    h("h3", { "aria-hidden": "true" }, t("new.variants")),
    group("cards variants", t("new.variants"), variantCards),
    h("h3", { "aria-hidden": "true" }, t("new.usual")),
    usualHouseRules(draft),
  ];
}

/** The one that is best known in the browser's country, if any is. */
export function localPreset() {
  try {
    const { region = "" } = new Intl.Locale(navigator.languages[0]).maximize();
    return Object.entries(server.setup.countries).find(([, codes]) => codes.includes(region))?.[0];
  } catch {
    return undefined; // some browsers give no language, or the system's "C"
  }
}

/** @param {Draft} draft */
function usualHouseRules(draft) {
  const element = h("div", { class: "card usual", role: "group", "aria-label": t("new.usual") });
  let shown = "";
  draft.watch(() => {
    const [rules, usual] = [server.setup.usual_house_rules[draft.preset], server.setup.presets[draft.preset]];
    if (shown !== draft.preset) {
      const options = rules.map(({ switch: name, value, text }) =>
        option(
          checkbox(false, (isOn) => draft.set({ [name]: isOn ? value : usual[name] })),
          t(`topic.${name}`),
          say(text),
        ),
      );
      fill(element, options);
    }
    shown = draft.preset;
    for (const [index, input] of [...element.querySelectorAll("input")].entries())
      input.checked = draft.switches[rules[index].switch] === rules[index].value;
  });
  return element;
}

/**
 * @param {Draft} draft
 * @param {string} preset
 */
function presetCard(draft, preset) {
  const kept = () => variantsIn(preset, draft.rulesWith(preset).switches).variants;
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
  const card = option(input, t(`variant.${variant}`), t(`variant.${variant}.about`), length);
  draft.watch(() => {
    input.checked = holds(draft.switches, switches);
    // Whatever goes with a game has been measured.
    card.hidden = !input.checked && !lengthOf(draft.preset, [variant], draft.colours.length);
    input.disabled = input.checked && holds(usual(), switches);
    length.textContent = input.disabled
      ? t("variant.included")
      : lengthInBrief(draft.preset, [...draft.variants, variant], draft.colours.length);
  });
  return card;
}

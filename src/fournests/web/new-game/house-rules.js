/** Rules kept under a name: saving, picking and deleting them. */

/** @import { HouseRules } from "../types.js" */
/** @import { Draft } from "./draft.js" */

import { get, send } from "../shell/api.js";
import { button, field, iconButton } from "../shell/buttons.js";
import { confirmed } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { nameInput } from "../shell/name-input.js";
import { oneAtATime } from "../shell/notices.js";
import { keepTyping } from "../shell/storage.js";
import { t } from "../shell/words.js";

/**
 * @param {Draft} draft
 * @param {() => void} returnFocus For when a delete button goes.
 */
export async function houseRules(draft, returnFocus) {
  const list = h("div", { class: "row house-rules", role: "group", "aria-label": t("house.title") });
  /** @type {{ rules: HouseRules, pick: HTMLElement }[]} */
  let chips = [];

  const back = button(t("house.unsaved"), () => {
    const rules = draft.setAside;
    draft.setAside = null;
    if (rules) draft.choose(rules);
    returnFocus();
  });

  function markChosen() {
    for (const { rules, pick } of chips) pick.setAttribute("aria-pressed", String(draft.has(rules)));
    back.hidden = !draft.setAside;
  }

  /** @param {HouseRules} chosen */
  function use(chosen) {
    const known = [{ preset: draft.preset, switches: {} }, ...chips.map(({ rules }) => rules)];
    if (!known.some((rules) => draft.has(rules))) draft.setAside = draft.rulesToKeep;
    draft.choose(chosen);
  }

  async function reload() {
    /** @type {HouseRules[]} */
    const saved = await get("/api/house-rules");
    chips = saved.map((rules) => ({ rules, pick: button(rules.name, () => use(rules)) }));
    const items = chips.map(({ rules, pick }) => {
      const label = t("house.delete", { name: rules.name });
      return h(
        "span",
        { class: "chip" },
        pick,
        iconButton("delete", label, () => remove(rules)),
      );
    });
    fill(list, h("h3", {}, t("house.title")), items, back);
    list.hidden = !saved.length && !draft.setAside;
    markChosen();
  }

  const remove = oneAtATime(async (/** @type {HouseRules} */ { id, name }) => {
    if (!(await confirmed(t("house.delete.title"), t("house.delete.about", { name }), t("games.delete"))))
      return;
    await send("DELETE", `/api/house-rules/${id}`);
    returnFocus();
    await reload();
  });

  await reload();
  draft.watch(markChosen);
  const chosenName = () => chips.find(({ rules }) => draft.has(rules))?.rules.name ?? "";
  return { list, form: saveForm(draft, reload), chosenName };
}

/** Asks before other rules of that name are replaced. The list is fetched anew, as another tab may have added some.
 * @type {(draft: Draft, name: string) => Promise<boolean>} */
async function maySave(draft, name) {
  /** @type {HouseRules[]} */
  const saved = await get("/api/house-rules");
  const old = saved.find((rules) => rules.name === name);
  if (!old || (draft.has(old) && old.switches.seats === draft.rulesToKeep.switches.seats)) return true;
  return confirmed(t("house.replace.title"), t("house.replace.about", { name }), t("house.replace"));
}

/**
 * @param {Draft} draft
 * @param {() => Promise<void>} onSaved
 */
function saveForm(draft, onSaved) {
  const input = nameInput();
  const forget = keepTyping(input, "house_rules");
  const outcome = h("p", { class: "quiet", role: "status" });
  const save = oneAtATime(async () => {
    // As it will be stored.
    const name = input.value.trim().replace(/\s+/g, " ").normalize();
    fill(outcome);
    if (name) {
      if (!(await maySave(draft, name))) return;
      await send("POST", "/api/house-rules", { ...draft.rulesToKeep, name });
      forget();
      await onSaved();
    } else {
      input.focus();
    }
    outcome.textContent = t(name ? "house.saved" : "house.needs_name", { name });
  });
  const onsubmit = (/** @type {SubmitEvent} */ submit) => {
    submit.preventDefault();
    save();
  };
  const submit = h("button", { type: "submit", class: "button" }, t("house.save"));
  return h("form", { class: "save-rules", onsubmit }, field(t("house.name"), input), submit, outcome);
}

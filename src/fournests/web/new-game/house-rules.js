/** Rules kept under a name: saving, picking and deleting them. */

/** @import { HouseRules } from "../types.js" */
/** @import { Draft } from "./draft.js" */

import { get, send } from "../shell/api.js";
import { button, field, iconButton } from "../shell/buttons.js";
import { confirmed } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { nameInput } from "../shell/name-input.js";
import { oneAtATime } from "../shell/notices.js";
import { server } from "../shell/server.js";
import { t } from "../shell/words.js";
import { holds } from "./draft.js";

/**
 * @param {Draft} draft
 * @param {() => void} returnFocus For when a delete button goes.
 */
export async function houseRules(draft, returnFocus) {
  const list = h("div", { class: "row house-rules", role: "group", "aria-label": t("house.title") });
  /** @type {{ rules: HouseRules, pick: HTMLElement }[]} */
  let chips = [];

  function markChosen() {
    for (const { rules, pick } of chips) {
      const switches = { ...server.setup.presets[rules.preset], ...rules.switches };
      pick.setAttribute(
        "aria-pressed",
        String(rules.preset === draft.preset && holds(draft.switches, switches)),
      );
    }
  }

  async function reload() {
    /** @type {HouseRules[]} */
    const saved = await get("/api/house-rules");
    chips = saved.map((rules) => ({ rules, pick: button(rules.name, () => draft.choose(rules)) }));
    const items = chips.map(({ rules, pick }) => {
      const label = t("house.delete", { name: rules.name });
      return h(
        "span",
        { class: "chip" },
        pick,
        iconButton("delete", label, () => remove(rules)),
      );
    });
    fill(list, h("h3", {}, t("house.title")), items);
    list.hidden = !saved.length;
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
  return { list, form: saveForm(draft, reload) };
}

/**
 * @param {Draft} draft
 * @param {() => Promise<void>} onSaved
 */
function saveForm(draft, onSaved) {
  const input = nameInput();
  const outcome = h("p", { class: "quiet", role: "status" });
  const save = oneAtATime(async () => {
    const name = input.value.trim();
    if (name) {
      await send("POST", "/api/house-rules", { ...draft.rules, name });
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

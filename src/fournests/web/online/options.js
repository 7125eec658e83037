/** What is agreed at a table: its rules, hints and the turn clock. The host sets the last two in the lobby. */

/** @import { Feed } from "../game/feed.js" */
/** @import { TableOptions } from "../types.js" */

import { button, checkbox, dropdown, field, option } from "../shell/buttons.js";
import { h, setText } from "../shell/dom.js";
import { announce } from "../shell/notices.js";
import { duration, t } from "../shell/words.js";
import { openRules } from "../table/dialogs.js";
import { rulesName } from "../table/names.js";
import { sendCommand } from "./commands.js";

const CLOCKS = [30, 60, 120, 300, 3600, 86_400, 259_200];

/** @param {TableOptions} options */
export function optionsInWords({ hints, clock }) {
  const timing = clock ? t("terms.timed", { time: duration(clock) }) : t("terms.untimed");
  return `${t(hints ? "terms.hints.on" : "terms.hints.off")} ${timing}`;
}

/**
 * @param {Feed} feed
 * @param {AbortSignal} signal
 */
export function optionsForm(feed, signal) {
  const { rules, options } = feed.table;
  let unanswered = 0;
  async function change() {
    unanswered += 1;
    await sendCommand(feed, {
      type: "set_options",
      hints: hints.checked,
      clock: Number(clock.value) || null,
    });
    unanswered -= 1;
    draw();
  }
  const hints = checkbox(false, change);
  /** @type {[string, string][]} */
  const lengths = [...new Set([...CLOCKS, options.clock ?? CLOCKS[0]])].map((each) => [
    `${each}`,
    duration(each),
  ]);
  const clock = dropdown([["", t("terms.clock.none")], ...lengths], "", change);
  const controls = h(
    "div",
    { class: "table-options" },
    field(t("terms.clock"), clock),
    h("p", { class: "quiet" }, t("terms.clock.about")),
    option(hints, t("terms.hints"), t("terms.hints.about")),
  );
  const agreed = h("p", {}, optionsInWords(options));

  function draw() {
    const { is_host, options: now } = feed.table;
    controls.hidden = !is_host;
    agreed.hidden = is_host;
    if (!is_host && agreed.textContent !== optionsInWords(now)) announce(optionsInWords(now));
    setText(agreed, optionsInWords(now));
    if (unanswered) return;
    hints.checked = now.hints;
    clock.value = String(now.clock ?? "");
  }
  feed.on("table", draw, signal);
  draw();
  const read = button(t("terms.read"), () => openRules(rules), { icon: "rules" });
  return [
    h("div", { class: "page-head" }, h("b", {}, rulesName(rules, feed.table.rules_name)), read),
    controls,
    agreed,
  ];
}

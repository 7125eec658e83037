/** What can be looked up about a table. */

/** @import { Event, RuleSet, TableShown } from "../types.js" */

import { ruleDiagram } from "../diagrams/rules.js";
import { tablePath } from "../shell/api.js";
import { copyable } from "../shell/copy.js";
import { openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { downloadButton } from "../shell/download.js";
import { preferences } from "../shell/preferences.js";
import { server } from "../shell/server.js";
import { say, t } from "../shell/words.js";
import { createMoveList } from "./move-list.js";
import { rulesName } from "./names.js";
import { describePosition } from "./narration.js";

/** @type {(rules: RuleSet, savedAs?: string) => void} */
export function openRules(rules, savedAs) {
  const items = rules.in_force.map(({ topic, text }) =>
    h(
      "li",
      { class: "rule" },
      h("span", { class: "diagram" }, ruleDiagram(topic, rules.switches)),
      h("div", {}, h("h3", {}, t(`topic.${topic}`)), h("p", {}, say(text))),
    ),
  );
  const basics = h(
    "p",
    {},
    h("b", {}, t("join.full_stop", { text: rulesName(rules, savedAs) })),
    " ",
    t("rules.basics"),
  );
  openDialog(t("rules.title"), [basics, h("ul", { class: "rules" }, items)], "wide");
}

/**
 * @param {TableShown} table
 * @param {Event[]} events
 */
export function openMoves(table, events) {
  const moves = createMoveList();
  openDialog(t("moves.title"), [events.length ? moves.element : h("p", {}, t("moves.none"))]);
  moves.show(table, events);
}

/**
 * @param {TableShown} table
 * @param {Event | undefined} event
 */
export function openPosition(table, event) {
  const lines = describePosition(table, event).map((line) => h("p", {}, line));
  openDialog(t("position.title"), lines);
}

/**
 * @param {string} commitment
 * @param {boolean} online
 */
export function openCommitment(commitment, online) {
  openDialog(t("commitment.title"), [
    h("p", {}, t("commitment.about")),
    copyable(commitment, t("commitment.copy")),
    h("p", {}, t("commitment.later")),
    server.session.offline && h("p", {}, t("commitment.this_device")),
    online && h("p", {}, t("commitment.online")),
  ]);
}

/** @param {string[]} names Of the keys, in the catalogue. */
export function openKeys(names) {
  const rows = names.flatMap((name) => [
    h("dt", {}, h("kbd", {}, t(`keys.${name}.key`))),
    h("dd", {}, t(`keys.${name}`)),
  ]);
  const off = !preferences.shortcuts && h("p", {}, t("keys.off"));
  openDialog(t("keys.title"), [h("dl", { class: "keys" }, rows), off]);
}

/** @param {string} id */
export function exportButton(id) {
  return downloadButton(t("games.export"), `${tablePath(id)}/record`);
}

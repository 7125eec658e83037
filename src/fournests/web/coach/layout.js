/** What the screens for study share: their styles, and a board with a column beside it. */

/** @import { Child } from "../shell/dom.js" */
/** @import { BoardPanel } from "../table/board-panel.js" */

import { h } from "../shell/dom.js";
import { loadStyles } from "../shell/styles.js";

const SHEETS = [
  "coach",
  "layout",
  "graph",
  "review/review",
  "editor/editor",
  "practice/progress",
  "learn/learn",
];

export const loadStudyStyles = () => Promise.all(SHEETS.map((name) => loadStyles(`coach/${name}.css`)));

/** @type {(title: string, left: Child[], right: Child[]) => HTMLElement} */
export const studyLayout = (title, left, right) =>
  h(
    "div",
    { class: "study" },
    h("h1", { class: "unseen" }, title),
    h("div", { class: "study-board" }, left),
    h("div", { class: "study-side" }, right),
  );

/** Your error per decision, game by game, and the way to your puzzles. */

/** @import { Route } from "../../shell/router.js" */
/** @import { Learner } from "../../types.js" */

import { dropdown, field, linkButton } from "../../shell/buttons.js";
import { fill, h, section } from "../../shell/dom.js";
import { dateAndTime, numeral, say, t } from "../../shell/words.js";
import { loadStudyStyles } from "../layout.js";
import { chooseLearner, chosenLearner, loadLearners, solvedAtFirstTry } from "./learners.js";

/** @type {(share: number) => string} */
const points = (share) => numeral(100 * share, 2);

/** @type {Route} */
export async function progressScreen({ signal }) {
  await loadStudyStyles();
  const title = t("study.progress.title");
  const content = h("div", { class: "study-cards" });
  const editor = linkButton(t("study.analysis.title"), "#/analyse", { icon: "analyse" });
  const element = h(
    "div",
    { class: "page" },
    h("div", { class: "page-head" }, h("h1", {}, title), editor),
    content,
  );

  /** @param {Learner[]} learners */
  function show(learners) {
    const first = chosenLearner(learners);
    const learn = h("div", {}, linkButton(t("learn.title"), "#/learn", { icon: "bulb" }));
    if (!first) return fill(content, h("p", { class: "card" }, t("study.progress.none")), learn);
    const cards = h("div", { class: "study-cards" }, cardsOf(first));
    /** @type {[string, string][]} */
    const names = learners.map(({ name }) => [name, name || t("study.progress.unnamed")]);
    const chooser = dropdown(names, first.name, (name) => {
      chooseLearner(name);
      fill(cards, cardsOf(chosenLearner(learners) ?? first));
    });
    fill(content, learners.length > 1 && field(t("study.mistakes.whose"), chooser), cards);
  }
  return { title, element, start: () => loadLearners(content, signal, show) };
}

/** @param {Learner} learner */
function cardsOf(learner) {
  const { summary, kinds, games, puzzles } = learner;
  const tally = { solved: solvedAtFirstTry(puzzles).length, total: puzzles.length };
  const solving = puzzles.length
    ? [
        h("p", {}, t("study.puzzles.tally", tally)),
        h("div", {}, linkButton(t("study.puzzles.solve"), "#/puzzles", { kind: "primary" })),
      ]
    : h("p", {}, t("study.puzzles.none"));
  const headings = ["game", "decisions", "rate"].map((name) => h("th", {}, t(`study.progress.${name}`)));
  const rows = [...games].reverse().map(({ table, played_at, decisions, error_per_decision }) => {
    const cells = [h("a", { href: `#/review/${table}` }, dateAndTime(played_at)), String(decisions)];
    return h("tr", {}, ...[...cells, points(error_per_decision)].map((cell) => h("td", {}, cell)));
  });
  const about = h("p", { class: "quiet" }, t("study.progress.about"));
  return [
    section("card", t("study.progress.rate"), h("p", {}, say(summary)), chart(learner), about),
    kinds.length > 0 &&
      section("card", t("coach.kind.title"), h("ol", { class: "kinds" }, kinds.map(kindRow))),
    section("card", t("study.puzzles.title"), solving),
    section("card", t("games.title"), h("table", { class: "history" }, h("tr", {}, headings), rows)),
  ];
}

/** Each kind but the last has a lesson.
 * @param {Learner["kinds"][number]} mistakes */
const kindRow = ({ kind, text }) =>
  h("li", {}, kind === "other" ? say(text) : h("a", { href: `#/learn/${kind}` }, say(text)));

/** A bar for each game and a line for their mean. The table of games says the same in words.
 * @param {Learner} learner */
function chart({ games, error_per_decision: mean }) {
  const top = Math.max(0.001, ...games.map(({ error_per_decision }) => error_per_decision));
  /** @type {(element: HTMLElement, share: number) => HTMLElement} */
  const sized = (element, share) => {
    element.style.height = `${(100 * share) / top}%`;
    return element;
  };
  const bars = games.map(({ error_per_decision: rate }) => sized(h("span", { title: points(rate) }), rate));
  const line = sized(h("div", {}, h("small", {}, t("study.progress.mean", { points: points(mean) }))), mean);
  return h("div", { class: "error-chart", "aria-hidden": "true" }, bars, line);
}

/** Teaches each rule the first time that it matters, one at a time: by a picture, with its words on request. */

/** @import { RuleInForce, RuleSet } from "../types.js" */

import { ruleDiagram } from "../diagrams/rules.js";
import { iconButton } from "../shell/buttons.js";
import { fill, h } from "../shell/dom.js";
import { announce } from "../shell/notices.js";
import { onPreferences, preferences } from "../shell/preferences.js";
import { speak } from "../shell/speech.js";
import { say, t } from "../shell/words.js";
import { markLessonSeen, seenLessons } from "./seen-lessons.js";

/** The rule that says who wins. */
export const AIM = "teams";
const READING_MS = 9000;

export class Lessons {
  element = h("section", { class: "lesson", "aria-label": t("lesson.title"), hidden: true });
  /** @type {RuleInForce[]} The first is on show. */
  #queue = [];
  #shownAt = 0;
  #rules;
  #listener;

  /**
   * @param {RuleSet} rules
   * @param {object} listener
   * @param {() => void} listener.returnFocus For when the lesson that holds the focus goes.
   * @param {(topic: string | undefined) => void} listener.onShow
   * @param {AbortSignal} signal
   */
  constructor(rules, listener, signal) {
    this.#rules = rules;
    this.#listener = listener;
    onPreferences(() => preferences.lessons || this.stop(), signal);
  }

  stop() {
    this.#queue = [];
    this.#draw();
  }

  /** @param {string[]} topics The weightiest first. Only one is taken; the others will matter again. */
  consider(topics) {
    if (!preferences.lessons) return;
    const known = seenLessons();
    const rule = topics
      .map((topic) => this.#rules.in_force.find((each) => each.topic === topic))
      .find((each) => each && !this.#queue.includes(each) && !known.includes(this.#keyOf(each)));
    if (!rule) return;
    this.#queue.push(rule);
    if (this.#queue.length === 1) this.#draw();
    else this.moveOnIfRead();
  }

  moveOnIfRead() {
    if (performance.now() - this.#shownAt > READING_MS) this.#moveOn();
  }

  #moveOn() {
    const rule = this.#queue.shift();
    if (!rule) return;
    markLessonSeen(this.#keyOf(rule));
    this.#draw();
  }

  /** @param {RuleInForce} rule A switch with another value is another lesson. */
  #keyOf({ topic }) {
    return `${topic}=${this.#rules.switches[topic] ?? true}`;
  }

  #draw() {
    if (this.element.contains(document.activeElement)) this.#listener.returnFocus();
    const [rule] = this.#queue;
    this.element.hidden = !rule;
    this.#listener.onShow(rule?.topic);
    if (!rule) return;
    const title = t(`topic.${rule.topic}`);
    const text = rule.topic === AIM ? t("lesson.aim", { rule: rule.text }) : say(rule.text);
    fill(
      this.element,
      h("span", { class: "diagram" }, ruleDiagram(rule.topic, this.#rules.switches)),
      h("details", {}, h("summary", {}, title), h("p", {}, text)),
      iconButton("tick", t("lesson.got_it"), () => this.#moveOn()),
    );
    this.#shownAt = performance.now();
    announce(t("lesson.spoken", { title, text }));
    speak(text);
  }
}

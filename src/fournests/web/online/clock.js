/** What is left of a turn's time. */

/** @import { Feed } from "../game/feed.js" */

import { playSound } from "../board/sounds.js";
import { h, setText } from "../shell/dom.js";
import { announce } from "../shell/notices.js";
import { duration, t } from "../shell/words.js";

const WARNING_SECONDS = 10;
const HOUR = 3600;

/** @param {Feed} feed */
export function createClock(feed) {
  const element = h("span", { class: "clock", role: "timer", "aria-label": t("terms.clock"), hidden: true });
  /** @type {number | null} */
  let warnedOf = null;

  function draw() {
    const left = feed.secondsLeft;
    element.hidden = left === null;
    if (left === null) return;
    const seconds = Math.min(Math.ceil(left), feed.table.options.clock ?? 0);
    setText(element, inWords(seconds));
    const isUrgent = feed.isOwnTurn && seconds <= WARNING_SECONDS;
    element.classList.toggle("urgent", isUrgent);
    if (!isUrgent || warnedOf === feed.table.deadline) return;
    warnedOf = feed.table.deadline;
    announce(t("online.time_left", { time: duration(seconds) }));
    playSound("turn");
  }
  return { element, draw };
}

/** @param {number} seconds */
function inWords(seconds) {
  if (seconds >= HOUR) return duration(Math.round(seconds / HOUR) * HOUR);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

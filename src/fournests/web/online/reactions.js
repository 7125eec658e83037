/** The few things that players can say to the table. Each is read in its reader's own language. */

/** @import { Feed } from "../game/feed.js" */
/** @import { Reaction } from "../types.js" */

import { pawnIcon } from "../board/render/pawn.js";
import { send, tablePath } from "../shell/api.js";
import { iconButton } from "../shell/buttons.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { announce, oneAtATime } from "../shell/notices.js";
import { onPreferences, preferences } from "../shell/preferences.js";
import { t } from "../shell/words.js";
import { isPlayer, nameOf } from "../table/names.js";

const REACTIONS = /** @type {const} */ ([
  "hello",
  "good_luck",
  "well_played",
  "wow",
  "ouch",
  "sorry",
  "thanks",
  "good_game",
]);
const SHOWN_MS = 4000;

/**
 * @param {Feed} feed
 * @param {AbortSignal} signal
 */
export function reactionBar(feed, signal) {
  const react = oneAtATime(async (/** @type {string} */ reaction) => {
    const own = feed.table.seats.filter(({ mine }) => mine).map(({ seat }) => seat);
    // Of several people at this screen, it is taken to be whoever played last.
    const seat =
      feed.events
        .map((event) => event.seat)
        .filter((each) => own.includes(each))
        .at(-1) ?? own[0];
    await send("POST", `${tablePath(feed.table.id)}/reactions`, { seat, reaction });
  });
  const buttons = REACTIONS.map((name) => iconButton(name, t(`reaction.${name}`), () => react(name)));
  const element = h("div", { class: "reactions", role: "group", "aria-label": t("reaction.title") }, buttons);
  const draw = () => {
    element.hidden = !isPlayer(feed.table) || !preferences.reactions;
    element.classList.toggle("choosing", feed.table.choices.length > 0);
  };
  feed.on("table", draw, signal);
  onPreferences(draw, signal);
  draw();
  return element;
}

/**
 * Each seat has one bubble at a time, so that nobody can cover the board.
 * @param {Feed} feed
 * @param {AbortSignal} signal
 */
export function showReactions(feed, signal) {
  const bubbles = document.body.appendChild(h("div", { class: "bubbles", "aria-hidden": "true" }));
  signal.addEventListener("abort", () => bubbles.remove());

  /** @param {Reaction} message */
  function show(message) {
    const seat = feed.table.seats.find((each) => each.seat === message.seat);
    const reaction = REACTIONS.find((each) => each === message.reaction);
    if (!seat || !reaction || !preferences.reactions) return;
    const [name, words] = [nameOf(seat), t(`reaction.${reaction}`)];
    const bubble = h(
      "p",
      { "data-seat": seat.seat },
      pawnIcon(seat.colour),
      h("span", { class: "clipped" }, name),
      h("b", {}, words),
      icon(reaction),
    );
    bubbles.querySelector(`[data-seat="${seat.seat}"]`)?.remove();
    bubbles.append(bubble);
    setTimeout(() => bubble.remove(), SHOWN_MS);
    announce(t("reaction.said", { name, words }));
  }
  feed.on("reaction", show, signal);
}

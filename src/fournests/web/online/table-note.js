/** The one thing to know about the others just now, with what can be done about it. */

/** @import { Feed } from "../game/feed.js" */
/** @import { Action, SeatShown } from "../types.js" */

import { rematch } from "../game/start.js";
import { button } from "../shell/buttons.js";
import { fill, h } from "../shell/dom.js";
import { announce, oneAtATime } from "../shell/notices.js";
import { server } from "../shell/server.js";
import { t } from "../shell/words.js";
import { isPerson, isPlayer, nameOf, seatAt } from "../table/names.js";
import { sendCommand } from "./commands.js";
import { openAskForSeat } from "./take-seat.js";

/** The server takes a vote against a connected player after a minute; this is safely later. */
const SLOW_MS = 62_000;
/** A reload is not an absence. */
const ABSENT_MS = 3000;
/** As the server gives a host, and a little more. */
const OBJECTION_SECONDS = 31;
const TICK_MS = 250;

/** @typedef {[text: string, ...answers: [label: string, press: () => unknown][]]} Note */

/**
 * @param {Feed} feed
 * @param {AbortSignal} signal
 * @param {boolean} [sawLobby] Whether this page was open before the game began.
 */
export function createTableNote(feed, signal, sawLobby = false) {
  const element = h("div", { class: "table-note", hidden: true });
  const [waitLasted, absenceLasted] = [stopwatch(), stopwatch()];
  let [hadSeat, hasAsked, shown] = [false, false, ""];

  /** @type {(key: string, action: Action) => [string, () => unknown]} */
  const sends = (key, action) => [t(key), () => sendCommand(feed, action)];

  /** @returns {Note | undefined} */
  function aboutClaims() {
    const { table, presence } = feed;
    for (const { id, seat: number, name, at } of table.claims.filter(({ mine }) => !mine)) {
      const seat = seatAt(table, number);
      const isHere = presence?.seats.includes(number) && (!seat.stand_in || seat.host);
      if (!seat.mine && (isHere || !(feed.decides || server.session.owner))) continue;
      const no = sends("claim.refuse", { type: "answer_claim", claim: id, admit: false });
      if (seat.host && !seat.mine && feed.now < at + OBJECTION_SECONDS)
        return [t("claim.host_may_object", { name: nameOf(seat) }), no];
      const text = isPerson(seat)
        ? t(seat.mine ? "claim.yours" : "claim.back", { name: nameOf(seat) })
        : t("claim.computers", { name, colour: t(`colour.${seat.colour}`) });
      return [text, sends("claim.admit", { type: "answer_claim", claim: id, admit: true }), no];
    }
  }

  /** @returns {Note | undefined} */
  function forWatcher() {
    const { table } = feed;
    if (table.claims.some(({ mine }) => mine)) return [t("claim.waiting")];
    if (table.is_host) return;
    if (table.status === "waiting" && table.seats.every((seat) => !isPerson(seat))) return;
    const why = hadSeat ? "online.seat_gone" : hasAsked ? "claim.refused" : null;
    if (table.removed) return [t("error.removed")];
    return [
      t(why ?? (sawLobby ? "online.started_without" : "claim.offer")),
      [t("claim.ask"), () => openAskForSeat(feed)],
    ];
  }

  /** @param {SeatShown} seat Whom the table waits for.
   * @returns {Note | undefined} */
  function aboutWaiting(seat) {
    const { table, presence, since } = feed;
    const isOff = presence?.seats.includes(seat.seat) === false;
    const isSlow = waitLasted(`${seat.seat} ${since} ${seat.stand_in} ${seat.votes.length > 0}`) > SLOW_MS;
    const isAbsent = absenceLasted(`${seat.seat} ${isOff}`) > ABSENT_MS && isOff;
    if (!isPlayer(table) || seat.mine || seat.stand_in || !isPerson(seat) || table.mixing) return;
    const [named, inLobby] = [{ name: nameOf(seat) }, table.status === "waiting"];
    if (seat.votes.some((voter) => seatAt(table, voter).mine))
      return [t(inLobby ? "online.host_asked" : "online.voted", named)];
    const vote = sends(inLobby ? "online.ask_host" : "online.vote", { type: "stand_in", seat: seat.seat });
    if (inLobby) return isSlow && !feed.arranges ? [t("lobby.waiting"), vote] : undefined;
    if (seat.votes.length) return [t("online.others_voted", named), vote];
    if (isAbsent || isSlow) return [t(isOff ? "online.absent" : "online.slow", named), vote];
  }

  /** @returns {Note | undefined} */
  function current() {
    const { table } = feed;
    const inLobby = table.status === "waiting";
    const awaited = inLobby
      ? table.seats.find(({ host }) => host)
      : seatAt(table, table.held_by ?? table.turn);
    const waiting = awaited && aboutWaiting(awaited);
    if (table.rematch)
      return [t("online.rematch_ready"), [t("online.to_rematch"), oneAtATime(() => rematch(feed))]];
    if (table.summary) return;
    const called = table.seats.find(({ mine, votes }) => mine && votes.length);
    if (called && called === awaited && !inLobby) return [t("online.play_now")];
    if (called || (inLobby && feed.offered("return")))
      return [t("online.still_there"), sends("online.return", { type: "return" })];
    const resume = sends("online.resume", { type: "resume" });
    /** @type {Note | undefined} */
    const paused = table.paused ? [t("online.paused"), resume] : undefined;
    return aboutClaims() ?? (isPlayer(table) || table.is_host ? (waiting ?? paused) : forWatcher());
  }

  function draw() {
    hadSeat ||= isPlayer(feed.table) && feed.table.status !== "waiting";
    hasAsked ||= feed.table.claims.some(({ mine }) => mine);
    const [text = "", ...answers] = current() ?? [];
    // The buttons answer one claim, and must not outlast it.
    const state = JSON.stringify([text, feed.table.claims]);
    if (state === shown) return;
    shown = state;
    if (element.contains(document.activeElement)) element.parentElement?.focus();
    element.hidden = !text;
    fill(
      element,
      h("p", {}, text),
      answers.map(([label, press]) => button(label, press)),
    );
    if (text) announce(text);
  }

  const timer = setInterval(draw, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  return { element, draw };
}

/** Gives the milliseconds for which it has been handed the same state. */
function stopwatch() {
  let [known, since] = ["", 0];
  return (/** @type {string} */ state) => {
    if (state !== known) [known, since] = [state, performance.now()];
    return performance.now() - since;
  };
}

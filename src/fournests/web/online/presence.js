/** Tells a screen reader who comes and goes, which others see in the list of seats. */

/** @import { Feed } from "../game/feed.js" */
/** @import { SeatShown } from "../types.js" */

import { announce } from "../shell/notices.js";
import { t } from "../shell/words.js";
import { fullNameOf, isPerson } from "../table/names.js";

/** A reload or a short tunnel is not worth telling. */
const SETTLING_MS = 4000;

/**
 * @param {Feed} feed
 * @param {AbortSignal} signal
 */
export function announcePresence(feed, signal) {
  /** @type {(key: string, seats: SeatShown[]) => void} */
  const announceSeats = (key, seats) => {
    for (const seat of seats) announce(t(key, { name: fullNameOf(seat) }));
  };
  /** @type {(seats: SeatShown[], others: SeatShown[]) => SeatShown[]} */
  const without = (seats, others) =>
    seats.filter((seat) => !others.some((other) => fullNameOf(other) === fullNameOf(seat)));
  const people = () => feed.table.seats.filter(isPerson);

  let seated = people();
  function onTable() {
    const now = people();
    // Somebody who has changed colour has not left.
    announceSeats(
      "presence.left",
      seated.filter(({ name }) => !now.some((seat) => seat.name === name)),
    );
    announceSeats("presence.seated", without(now, seated));
    announceSeats(
      "presence.stood_in",
      now.filter(
        (seat) =>
          seat.stand_in && !seat.mine && seated.some((old) => old.seat === seat.seat && !old.stand_in),
      ),
    );
    seated = now;
  }

  /** @type {SeatShown[] | null} */
  let absent = null;
  let timer = 0;
  function onPresence() {
    const { presence } = feed;
    if (!presence) return;
    const now = people().filter(({ seat }) => !presence.seats.includes(seat));
    announceSeats("presence.lost", without(now, absent ?? now));
    announceSeats(
      "presence.back",
      without(absent ?? [], now).filter(({ seat }) => presence.seats.includes(seat)),
    );
    absent = now;
  }

  feed.on("table", onTable, signal);
  const settle = () => {
    clearTimeout(timer);
    if (absent) timer = setTimeout(onPresence, SETTLING_MS);
    else onPresence();
  };
  feed.on("presence", settle, signal);
  signal.addEventListener("abort", () => clearTimeout(timer));
}

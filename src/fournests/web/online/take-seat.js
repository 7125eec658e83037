/** Taking a seat, under a name. */

/** @import { Feed } from "../game/feed.js" */
/** @import { SeatShown, TableShown } from "../types.js" */

import { boardOf } from "../board/boards.js";
import { ownPledge } from "../result/commitments.js";
import { ApiError } from "../shell/api.js";
import { shortForm } from "../shell/buttons.js";
import { openDialog, openMenuOf } from "../shell/dialog.js";
import { nameInput } from "../shell/name-input.js";
import { oneAtATime } from "../shell/notices.js";
import { keepTyping, recall, remember } from "../shell/storage.js";
import { t } from "../shell/words.js";
import { fullNameOf, isPerson, isPlayer } from "../table/names.js";
import { sendCommand } from "./commands.js";

/**
 * @param {Feed} feed
 * @param {() => void} onSeated
 * @param {number} [seat] Any that is open, if left out.
 */
export function takeSeatForm(feed, onSeated, seat) {
  const isFirst = !isPlayer(feed.table);
  const input = nameInput({ value: isFirst ? ownName() : "" });
  const forget = keepTyping(input, `name.${feed.table.id}`);
  return nameForm(input, t("online.join"), async (name) => {
    await sit(feed, name, seat);
    forget();
    if (isFirst) rememberOwnName(name);
    onSeated();
  });
}

/**
 * @param {Feed} feed
 * @param {number} [seat]
 */
export function openTakeSeat(feed, seat) {
  const dialog = openForm(
    t("online.take_seat"),
    takeSeatForm(feed, () => dialog.close(), seat),
  );
}

/** @param {Feed} feed For one's own seat from another browser, or for a computer's. */
export function openAskForSeat(feed) {
  /** @type {(seat: number, name?: string) => Promise<void>} */
  const ask = (seat, name = "") => sendCommand(feed, { type: "ask_for_seat", seat, name });
  /** @param {number} seat */
  function askWithName(seat) {
    const form = nameForm(nameInput({ value: ownName() }), t("claim.ask"), async (name) => {
      dialog.close();
      await ask(seat, name);
    });
    const dialog = openForm(t("claim.ask"), form);
  }
  const taken = feed.table.seats.filter(({ open }) => !open);
  openMenuOf(
    t("claim.ask"),
    taken.map((seat) =>
      isPerson(seat)
        ? { label: t("claim.i_am", { name: fullNameOf(seat) }), icon: "people", run: () => ask(seat.seat) }
        : {
            label: t("claim.replace", { colour: t(`colour.${seat.colour}`) }),
            icon: "computer",
            run: () => askWithName(seat.seat),
          },
    ),
  );
}

/**
 * @param {Feed} feed
 * @param {SeatShown} seat
 */
export function openRename(feed, { seat, name }) {
  const form = nameForm(nameInput({ value: name }), t("online.save"), async (given) => {
    dialog.close();
    if (feed.table.seats.filter(({ mine }) => mine).length === 1) rememberOwnName(given);
    await sendCommand(feed, { type: "rename", seat, name: given });
  });
  const dialog = openForm(t("online.rename"), form);
}

/**
 * @param {Feed} feed
 * @param {string} name
 * @param {number | undefined} wanted
 */
async function sit(feed, name, wanted) {
  // Of two people who reach for one seat, the slower goes on to the next.
  for (;;) {
    const { id, status } = feed.table;
    const seat = openSeats(feed.table).find((each) => wanted === undefined || each === wanted);
    if (seat === undefined) throw new ApiError({ code: "seat_taken", message: "" });
    const pledge = status === "waiting" ? ownPledge(id) : undefined;
    if (await feed.act({ type: "sit", seat, name, pledge })) return;
  }
}

/** @param {TableShown} table The furthest from anybody comes first, so that two players sit opposite. */
function openSeats({ seats, rules }) {
  const { length } = boardOf(rules).colours;
  const gaps = (/** @type {number} */ from) =>
    seats.filter(({ open }) => !open).map(({ seat }) => Math.abs(seat - from));
  const spacing = (/** @type {number} */ seat) =>
    Math.min(length, ...gaps(seat).flatMap((gap) => [gap, length - gap]));
  return seats
    .filter(({ open }) => open)
    .map(({ seat }) => seat)
    .sort((a, b) => spacing(b) - spacing(a));
}

/**
 * @param {HTMLInputElement} input
 * @param {string} action
 * @param {(name: string) => Promise<void>} onName
 */
function nameForm(input, action, onName) {
  input.setAttribute("autocomplete", "nickname");
  const submit = oneAtATime(async (/** @type {string} */ name) => {
    if (name) return onName(name);
    input.focus();
    throw new ApiError({ code: "needs_name", message: "" });
  });
  return shortForm(t("online.name"), input, action, submit);
}

/**
 * @param {string} title
 * @param {HTMLFormElement} form
 */
function openForm(title, form) {
  const dialog = openDialog(title, [form], "narrow");
  form.querySelector("input")?.focus();
  return dialog;
}

export function ownName() {
  return recall("name", "");
}

/** @param {string} name */
export function rememberOwnName(name) {
  remember("name", name);
}

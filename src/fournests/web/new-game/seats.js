/** Who plays each colour. */

/** @import { Draft } from "./draft.js" */

import { allColours } from "../board/boards.js";
import { pawnIcon } from "../board/render/pawn.js";
import { button, dropdown } from "../shell/buttons.js";
import { fill, h, setText } from "../shell/dom.js";
import { nameInput } from "../shell/name-input.js";
import { server } from "../shell/server.js";
import { hasWording, isolated, t } from "../shell/words.js";
import { computerOptions, HUMAN, OPEN } from "../table/names.js";
import { NOBODY } from "./draft.js";

/** @param {Draft} draft */
export function seatRows(draft) {
  const add = button(t("new.add_player"), addPlayer, { kind: "add-player" });
  const renamed = new EventTarget();
  const rows = allColours().map((colour) => seatRow(draft, colour, renamed));
  const note = h("small", { role: "status" });

  function addPlayer() {
    const seat = allColours().findIndex((colour) => draft.seats[colour] === NOBODY);
    draft.seat({ [allColours()[seat]]: likelyNewcomer(draft) });
    rows[seat].querySelector("select")?.focus();
  }

  draft.watch(() => {
    const count = draft.boardColours.length;
    add.hidden = draft.colours.length === rows.length;
    if (rows.slice(count).some((row) => row.contains(document.activeElement))) add.focus();
    for (const [seat, row] of rows.entries()) row.hidden = seat >= count;
    const words =
      "seats" in draft.changes ? t("new.larger_board", { count }) : t("new.up_to", { count: rows.length });
    setText(note, words);
  });
  return [...rows, h("div", { class: "more-seats" }, add, note)];
}

/** @param {Draft} draft */
function likelyNewcomer({ isOnline, seats }) {
  if (isOnline) return OPEN;
  return Object.values(seats).filter((player) => player === HUMAN).length > 1
    ? HUMAN
    : server.setup.usual_computer;
}

/**
 * @param {Draft} draft
 * @param {string} colour
 * @param {EventTarget} renamed Tells every row of a name that is typed in one.
 */
function seatRow(draft, colour, renamed) {
  const named = { colour: t(`colour.${colour}`) };
  /** @type {[string, string][]} */
  const invited = server.session.offline ? [] : [[OPEN, t("new.invited")]];
  const select = dropdown(
    [[NOBODY, t("new.nobody")], [HUMAN, t("player.person")], ...invited, ...computerOptions()],
    "",
    (player) => draft.seat({ [colour]: player }),
  );
  const about = h("small", { id: `about-${colour}` });
  select.setAttribute("aria-label", t("new.player_of", named));
  select.setAttribute("aria-describedby", about.id);
  const name = nameInput({
    placeholder: t("new.name"),
    "aria-label": t("new.name_of", named),
  });
  const partner = h("small", { class: "partner" });
  name.addEventListener("input", () => {
    draft.rename(colour, name.value);
    renamed.dispatchEvent(new Event("rename"));
  });
  const showPartner = () => {
    const all = draft.boardColours;
    const opposite =
      Boolean(draft.switches.teams) && all[(all.indexOf(colour) + all.length / 2) % all.length];
    const called =
      opposite && (isolated(draft.namesFor(opposite)[opposite] ?? "") || t(`colour.${opposite}`));
    fill(partner, opposite && [pawnIcon(opposite), " ", t("new.partner", { colour: called || "" })]);
    partner.hidden = !opposite;
  };
  renamed.addEventListener("rename", showPartner);
  draft.watch(() => {
    showPartner();
    const player = draft.seats[colour];
    select.value = player;
    name.value = draft.namesFor(colour)[colour] ?? "";
    name.classList.toggle("of-computer", player !== HUMAN);
    name.hidden = player === NOBODY || player === OPEN;
    about.textContent = hasWording(`computer.${player}.about`) ? t(`computer.${player}.about`) : "";
    about.hidden =
      !about.textContent || draft.colours.find((each) => draft.seats[each] === player) !== colour;
  });
  return h(
    "div",
    { class: "seat" },
    h("b", {}, pawnIcon(colour), named.colour),
    select,
    name,
    partner,
    about,
  );
}

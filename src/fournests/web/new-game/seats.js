/** Who plays each colour. */

/** @import { Draft } from "./draft.js" */

import { pawnIcon } from "../board/pawn-icon.js";
import { dropdown } from "../shell/buttons.js";
import { h } from "../shell/dom.js";
import { server } from "../shell/server.js";
import { hasWording, t } from "../shell/words.js";
import { computerName, HUMAN, OPEN } from "../table/names.js";
import { NOBODY } from "./draft.js";

/** @param {Draft} draft */
export function seatRows(draft) {
  return server.setup.board.colours.map((colour) => seatRow(draft, colour));
}

/**
 * @param {Draft} draft
 * @param {string} colour
 */
function seatRow(draft, colour) {
  const { computers, longest_name } = server.setup;
  const named = { colour: t(`colour.${colour}`) };
  /** @type {[string, string][]} */
  const players = computers.map((player) => [player, computerName(player)]);
  const select = dropdown(
    [[NOBODY, t("new.nobody")], [HUMAN, t("player.person")], [OPEN, t("new.invited")], ...players],
    "",
    (player) => draft.seat({ [colour]: player }),
  );
  const about = h("small", { id: `about-${colour}` });
  select.setAttribute("aria-label", t("new.player_of", named));
  select.setAttribute("aria-describedby", about.id);
  const name = h("input", {
    type: "text",
    value: draft.names[colour],
    maxlength: longest_name,
    autocomplete: "off",
    placeholder: t("new.name"),
    "aria-label": t("new.name_of", named),
  });
  name.addEventListener("input", () => {
    draft.names[colour] = name.value;
  });
  draft.watch(() => {
    const player = draft.seats[colour];
    select.value = player;
    name.hidden = player === NOBODY || player === OPEN;
    about.hidden = !hasWording(`computer.${player}.about`);
    about.textContent = about.hidden ? "" : t(`computer.${player}.about`);
  });
  return h("div", { class: "seat" }, h("b", {}, pawnIcon(colour), named.colour), select, name, about);
}

/** The simplest game, in the easy view. */

import { pawnIcon } from "../board/render/pawn.js";
import { startGame } from "../game/start.js";
import { button, checkbox, option } from "../shell/buttons.js";
import { openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { oneAtATime } from "../shell/notices.js";
import { prefer, preferences } from "../shell/preferences.js";
import { server } from "../shell/server.js";
import { canSpeak } from "../shell/speech.js";
import { t } from "../shell/words.js";
import { HUMAN } from "../table/names.js";

const TABLES = [[HUMAN, "random"], ...[2, 3, 4].map((people) => Array(people).fill(HUMAN))];

export function openChildrensGame() {
  const { board, usual_seats, variants } = server.setup;
  const start = oneAtATime((/** @type {Record<string, string>} */ seats) =>
    startGame({ preset: "ludo", switches: variants.short, seats, names: {} }, { forChildren: true }),
  );
  const buttons = TABLES.map((players) => {
    const colours = usual_seats[players.length].map((seat) => board.colours[seat]);
    const seats = Object.fromEntries(colours.map((colour, index) => [colour, players[index]]));
    const isAlone = players[1] !== HUMAN;
    const label = isAlone ? t("children.alone") : t("children.people", { count: players.length });
    const element = button(label, () => start(seats), { kind: "large" });
    const pictures = colours.map((colour) => (seats[colour] === HUMAN ? pawnIcon(colour) : icon("computer")));
    element.prepend(h("span", { class: "pictures" }, pictures));
    return element;
  });
  const aloud = checkbox(preferences.speak, (speak) => prefer({ speak }));
  openDialog(t("children.title"), [
    h("p", {}, t("children.about")),
    h("div", { class: "children" }, buttons),
    canSpeak() && option(aloud, t("settings.speak")),
  ]);
}

/** Loading and sharing a position: its line, its link, its pictures, and a game from it. */

/** @import { Analysis } from "../../types.js" */

import { newRequestId, send } from "../../shell/api.js";
import { button } from "../../shell/buttons.js";
import { copyable } from "../../shell/copy.js";
import { fill, freshId, h, section } from "../../shell/dom.js";
import { downloadButton } from "../../shell/download.js";
import { errorInWords, oneAtATime } from "../../shell/notices.js";
import { go, linkTo } from "../../shell/router.js";
import { server } from "../../shell/server.js";
import { keepTyping } from "../../shell/storage.js";
import { t } from "../../shell/words.js";
import { openPosition } from "../../table/dialogs.js";
import { HUMAN } from "../../table/names.js";
import { analysisPath, diceInLink } from "../position-link.js";

export const TYPED_LINE = "position_line";

/** @param {(position: string, dice?: number[]) => Promise<void>} open Keeps the chosen dice, if given none. */
export function sharePanel(open) {
  const line = h("input", { type: "text", id: freshId(), spellcheck: "false", autocapitalize: "off" });
  const problem = h("div", { role: "alert" });
  const forget = keepTyping(line, TYPED_LINE);
  let isRestored = line.value !== "";
  const load = () =>
    open(line.value, diceInLink(line.value) ?? undefined).catch((error) =>
      fill(problem, h("p", { class: "reason" }, errorInWords(error))),
    );
  line.addEventListener("keydown", ({ key }) => key === "Enter" && load());
  const paste = h("div", { class: "paste" }, line, button(t("study.line.load"), load));
  const exportArea = h("div", { class: "study-cards" });
  const label = h("label", { for: line.id }, t("study.line"));
  return {
    element: section("card", t("study.share.position"), label, paste, problem, exportArea),
    /** @type {(analysis: Analysis | null, dice: number[]) => void} */
    show(analysis, dice) {
      fill(problem);
      if (analysis && !isRestored) {
        line.value = analysis.position;
        forget();
      }
      isRestored = false;
      fill(exportArea, analysis && exportButtons(analysis, dice));
    },
  };
}

/** @type {(analysis: Analysis, dice: number[]) => HTMLElement[]} */
function exportButtons({ position, table }, dice) {
  const pictures = ["svg", "png"].map((kind) => {
    const address = `/api/coach/position.${kind}?${new URLSearchParams({ position })}`;
    return downloadButton(kind.toUpperCase(), address);
  });
  const playOn = oneAtATime(async () => {
    const playerOf = (/** @type {number} */ seat) =>
      seat === table.turn ? HUMAN : server.setup.usual_computer;
    const seats = Object.fromEntries(table.seats.map(({ seat, colour }) => [colour, playerOf(seat)]));
    const wanted = { position, seats, throw: dice.length ? dice : null, request_id: newRequestId() };
    go(`game/${(await send("POST", "/api/tables", wanted)).id}`);
  });
  const actions = [
    ...pictures,
    button(t("position.title"), () => openPosition(table, undefined)),
    server.session.may_create && !table.winner && button(t("study.play_on"), playOn, { icon: "play" }),
  ];
  const link = linkTo(analysisPath(position, dice));
  return [copyable(link, t("study.link.copy")), h("div", { class: "row even" }, actions)];
}

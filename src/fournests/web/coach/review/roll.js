/** One roll of a review in words: what was thrown and played, its luck, and what would have been better. */

/** @import { Event, ReviewShown, RollShown, TableShown } from "../../types.js" */

import { pawnIcon } from "../../board/render/pawn.js";
import { newRequestId, send, tablePath } from "../../shell/api.js";
import { button, linkButton } from "../../shell/buttons.js";
import { h } from "../../shell/dom.js";
import { oneAtATime } from "../../shell/notices.js";
import { go } from "../../shell/router.js";
import { server } from "../../shell/server.js";
import { say, t } from "../../shell/words.js";
import { isEnd } from "../../table/board-panel.js";
import { nameOf, outcomeOf, seatAt } from "../../table/names.js";
import { narrateRoll } from "../../table/narration.js";
import { signed } from "../format.js";
import { sideBySide } from "../plays.js";
import { analysisPath } from "../position-link.js";

/** @param {import("../../types.js").MistakeShown} mistake */
export const sizeTag = ({ size, played }) =>
  h("span", { class: `tag is-${size}` }, `${t(`coach.size.${size}`)} ${signed(-played.loss, 1)}`);

/**
 * @param {TableShown} table
 * @param {RollShown} roll
 * @param {Event[]} events
 * @param {number} index
 * @param {string} title
 * @param {HTMLElement} dice
 */
export function rollCard(table, { position, luck, mistake, turning_point }, events, index, title, dice) {
  const [thrown] = events;
  const seat = seatAt(table, thrown.seat);
  const narration = narrateRoll(
    table,
    events.filter((event) => !isEnd(event)),
  );
  const lucky = t("study.review.luck", { points: signed(luck, 1) });
  const tryAgain = oneAtATime(async () => {
    const branch = {
      roll: index,
      keep_real_dice: true,
      take_seat: Boolean(mistake),
      request_id: newRequestId(),
    };
    go(`game/${(await send("POST", `${tablePath(table.id)}/branch`, branch)).id}`);
  });
  const heading = h("h2", {}, pawnIcon(seat.colour), " ", nameOf(seat), " ", h("small", {}, title));
  const tags = [h("span", { class: "tag" }, lucky), mistake && sizeTag(mistake)];
  return {
    spoken: [`${title}.`, narration, `${lucky}.`, mistake && say(mistake.text)].filter(Boolean).join(" "),
    parts: [
      h("div", { class: "current-head" }, heading, dice),
      h("p", { class: "row" }, tags),
      mistake ? sideBySide(mistake.played, mistake.better) : h("p", {}, narration),
      turning_point && h("p", { class: "turning" }, say(turning_point)),
      h(
        "div",
        { class: "row even" },
        server.session.may_create && button(t("study.review.again"), tryAgain, { icon: "undo" }),
        linkButton(t("study.analyse"), `#/${analysisPath(position, thrown.dice)}`, { icon: "analyse" }),
      ),
    ],
  };
}

/**
 * @param {TableShown} table
 * @param {ReviewShown} review
 */
export function endCard(table, { players }) {
  const title = table.summary ? outcomeOf(table) : t("study.review.so_far");
  const own = players.find(({ seat }) => seatAt(table, seat).mine) ?? players[0];
  return {
    spoken: `${title}. ${say(own.summary)}`,
    parts: [
      h("h2", {}, title),
      h("p", {}, say(own.summary)),
      h("p", { class: "quiet" }, t("study.review.how")),
    ],
  };
}

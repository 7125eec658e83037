/** One player's throws against what fair dice give on average. */

/** @import { PlayerFigures, SeatShown, Switches, Tally } from "../types.js" */

import { pawnIcon } from "../board/render/pawn.js";
import { h } from "../shell/dom.js";
import { numeral, t } from "../shell/words.js";
import { nameOf } from "../table/names.js";

/**
 * @param {SeatShown} seat
 * @param {PlayerFigures} figures
 * @param {number} tallest The top of the scale, which all players' charts share.
 * @param {Switches} switches
 */
export function playerFigures(seat, figures, tallest, { dice }) {
  const { doubles, fives } = figures;
  const name = nameOf(seat);
  const others = [
    doubles && row(t("result.doubles"), doubles),
    fives && row(t("result.fives"), fives),
    row(t(dice === 1 ? "result.mean_one" : "result.mean"), figures.mean_total, 1),
  ].filter((each) => each !== null);
  const faces = figures.faces.map((tally, index) => row(t("result.face", { face: index + 1 }), tally));
  const card = h(
    "div",
    { class: "figures" },
    h("h4", {}, pawnIcon(seat.colour), name, h("small", {}, t("games.throws", { count: figures.throws }))),
    chart(figures.faces, tallest),
    h("div", { class: "unseen" }, table(t("result.faces_of", { name }), faces)),
    table(t("result.throws_of", { name }), others),
    h("p", { class: "quiet" }, t("result.captures", { made: figures.captures, suffered: figures.captured })),
  );
  card.style.setProperty("--player", `var(--${seat.colour})`);
  return card;
}

/**
 * @param {Tally[]} faces
 * @param {number} tallest
 */
function chart(faces, tallest) {
  const columns = faces.map(({ actual, expected }, index) => {
    const plot = h("span", { class: "plot" }, h("span", { class: "bar" }));
    plot.style.setProperty("--actual", String(actual / tallest));
    plot.style.setProperty("--expected", String(expected / tallest));
    return h("span", {}, h("small", {}, numeral(actual)), plot, h("b", { class: "face" }, String(index + 1)));
  });
  return h("div", { class: "chart", "aria-hidden": "true" }, columns);
}

/**
 * @param {string} caption
 * @param {HTMLElement[]} rows
 */
function table(caption, rows) {
  const heads = ["result.actual", "result.expected"].map((key) => h("th", { scope: "col" }, t(key)));
  const head = h("thead", {}, h("tr", {}, h("td"), heads));
  return h("table", { "aria-label": caption }, head, h("tbody", {}, rows));
}

/**
 * @param {string} label
 * @param {Tally} tally
 * @param {number} [decimals]
 */
function row(label, { actual, expected }, decimals = 0) {
  const cells = [numeral(actual, decimals), numeral(expected, 1)].map((value) => h("td", {}, value));
  return h("tr", {}, h("th", { scope: "row" }, label), cells);
}

/** A review's findings about the whole game: luck and skill, the rolls that mattered, and files to share. */

/** @import { Event, ReviewShown, TableShown } from "../../types.js" */

import { pawnIcon } from "../../board/render/pawn.js";
import { get, tablePath } from "../../shell/api.js";
import { button, dropdown, field } from "../../shell/buttons.js";
import { fill, h, section, unseen } from "../../shell/dom.js";
import { download, downloadButton } from "../../shell/download.js";
import { server } from "../../shell/server.js";
import { say, t } from "../../shell/words.js";
import { fullNameOf, HUMAN, nameOf, seatAt } from "../../table/names.js";
import { signed } from "../format.js";
import { poll } from "../polling.js";
import { sizeTag } from "./roll.js";

/** @type {(table: TableShown, review: ReviewShown) => HTMLElement} */
export function luckAndSkill(table, { players, judge }) {
  const widest = Math.max(0.5, ...players.flatMap(({ luck, error }) => [Math.abs(luck), error]));
  /** @type {(label: string, share: number) => HTMLElement[]} */
  const figure = (label, share) => {
    const bar = h("span", { class: share < 0 ? "skill-bar is-loss" : "skill-bar" });
    bar.style.setProperty("--size", `${(50 * Math.abs(share)) / widest}%`);
    return [h("dt", {}, label), h("dd", {}, bar, h("b", {}, signed(share)))];
  };
  const rows = players.map(({ seat, luck, error, summary, grade }) =>
    h(
      "li",
      {},
      h("h3", {}, pawnIcon(seatAt(table, seat).colour), " ", fullNameOf(seatAt(table, seat))),
      h("dl", {}, figure(t("study.luck"), luck), figure(t("study.error"), -error)),
      h("p", {}, say(summary)),
      h("p", { class: "quiet" }, say(grade)),
    ),
  );
  const note = h("p", { class: "quiet" }, say(judge));
  const card = section("card", t("study.luck_and_skill"), h("ul", { class: "skills" }, rows), note);
  // On a wide screen it scrolls by itself, which the keyboard must be able to do.
  card.tabIndex = 0;
  return card;
}

/**
 * The turning points, and the mistakes of one player or of all.
 * @param {TableShown} table
 * @param {ReviewShown} review
 * @param {Event[][]} events By roll.
 * @param {(index: number) => void} onPick
 */
export function keyMoments(table, { rolls }, events, onPick) {
  /** @type {(index: number, ...words: (Node | string)[]) => HTMLElement} */
  const row = (index, ...words) => {
    const seat = seatAt(table, events[index][0].seat);
    const place = t("study.review.place", { at: index + 1, total: rolls.length });
    const number = h("small", { "aria-hidden": "true", title: place }, String(index + 1));
    const attributes = { type: "button", "data-roll": index, onclick: () => onPick(index) };
    const spoken = unseen(`${place}, ${nameOf(seat)}: `);
    return h("li", {}, h("button", attributes, pawnIcon(seat.colour), number, spoken, ...words));
  };
  /** @type {(rows: HTMLElement[], none: string) => HTMLElement} */
  const list = (rows, none) => (rows.length ? h("ol", { class: "moments" }, rows) : h("p", {}, none));

  const turning = rolls.flatMap(({ turning_point: text }, index) =>
    text ? row(index, h("span", {}, say(text))) : [],
  );
  const mistakes = h("div");
  /** @param {string} whose */
  function listMistakes(whose) {
    const rows = rolls.flatMap(({ mistake }, index) =>
      mistake && [String(mistake.seat), ""].includes(whose)
        ? row(index, h("span", {}, say(mistake.played.moves)), " ", sizeTag(mistake))
        : [],
    );
    fill(mistakes, list(rows, t("study.mistakes.none")));
  }
  const people = table.seats.filter(({ mine, player }) => mine && player === HUMAN);
  const whose = people.length === 1 ? String(people[0].seat) : "";
  /** @type {[string, string][]} */
  const players = table.seats.map((seat) => [String(seat.seat), fullNameOf(seat)]);
  const chooser = dropdown([["", t("study.mistakes.all")], ...players], whose, listMistakes);
  listMistakes(whose);

  const cards = [
    section("card", t("study.turning"), list(turning, t("study.turning.none"))),
    section("card", t("study.mistakes"), field(t("study.mistakes.whose"), chooser), mistakes),
  ];
  const buttons = () => cards.flatMap((card) => [...card.querySelectorAll("button")]);
  return {
    cards,
    /** Those that are listed, in the order of the game. */
    rolls: () =>
      buttons()
        .map(({ dataset }) => Number(dataset.roll))
        .sort((one, other) => one - other),
    /** @param {number} at */
    mark(at) {
      for (const each of buttons()) each.ariaCurrent = each.dataset.roll === String(at) ? "step" : null;
    },
  };
}

/** @type {(table: TableShown, signal: AbortSignal) => HTMLElement} */
export function sharing({ id }, signal) {
  const address = `${tablePath(id)}/review.html?language=${document.documentElement.lang}`;
  const file = downloadButton(t("study.share.review"), address);
  const progress = h("div");
  const ask = () => get(`${tablePath(id)}/animation`);
  const draw = () =>
    progress.querySelector("progress") || poll(progress, t("study.share.drawing"), ask, signal, download);
  const { offline } = server.session;
  const actions = [file, !offline && button(t("study.share.gif"), draw, { icon: "export" })];
  const noGif = offline && h("p", { class: "quiet" }, t("study.share.no_gif"));
  return section("card", t("study.share"), h("div", { class: "row even" }, actions), noGif, progress);
}

/** Plays in words, each with its chance and its reason. */

/** @import { Drawn } from "./overlay.js" */
/** @import { DangerShown, PlayShown } from "../types.js" */

import { h, unseen } from "../shell/dom.js";
import { say, sentence, t } from "../shell/words.js";
import { percent, signed, toWin } from "./format.js";

/**
 * Ranked plays as buttons, of which one is on the board.
 * @param {PlayShown[]} plays
 * @param {(drawn: Drawn[], chosen: PlayShown) => void} onChoose Also called at once, for the first.
 */
export function playList(plays, onChoose) {
  const buttons = plays.map((play) =>
    h("button", { type: "button", class: "play", onclick: () => choose(play) }, playWords(play)),
  );
  /** @param {PlayShown} chosen */
  function choose(chosen) {
    for (const [index, each] of buttons.entries()) each.ariaPressed = String(plays[index] === chosen);
    /** @type {Drawn[]} */
    const others = plays.slice(0, 3).flatMap((play) => (play === chosen ? [] : { ...play, kind: "faint" }));
    onChoose([...others, { ...chosen, kind: "best", label: toWin(chosen) }], chosen);
  }
  if (plays.length) choose(plays[0]);
  const rows = buttons.map((each) => h("li", {}, each));
  return h("ol", { class: "plays", "aria-label": t("study.plays") }, rows);
}

/** @type {(played: PlayShown, better: PlayShown, heading?: string) => HTMLElement} */
export function sideBySide(played, better, heading = t("study.played")) {
  /** @type {(kind: string, title: string, play: PlayShown) => HTMLElement} */
  const card = (kind, title, play) =>
    h("li", { class: `play is-${kind}` }, h("span", { class: "play-title" }, title), " ", playWords(play));
  const cards = [card("played", heading, played), card("best", t("study.better"), better)];
  return h("ul", { class: "plays" }, cards);
}

/** @type {(played: PlayShown, better: PlayShown) => Drawn[]} */
export const bothDrawn = (played, better) => [
  { ...played, kind: "played", label: percent(played.chance) },
  { ...better, kind: "best", label: percent(better.chance) },
];

/** @type {(play: PlayShown) => string} */
export const spoken = (play) =>
  t("study.play.spoken", { moves: play.moves, chance: toWin(play), reason: play.reason });

/** @type {(dangers: DangerShown[]) => string[]} */
export const dangerLines = (dangers) =>
  dangers.length ? dangers.map(({ text }) => sentence(text)) : [t("study.danger.none")];

/** @param {PlayShown} play */
function playWords(play) {
  const { moves, chance, loss, reason, rollout } = play;
  const certainty = play.is_exact ? "coach.exact" : play.is_close_call && "coach.close_call";
  const cost = loss >= 0.0005 && h("small", {}, signed(-loss, 1));
  const figure = h("span", { class: "play-chance", "aria-hidden": "true" }, percent(chance, 1), cost);
  return [
    h("b", {}, say(moves)),
    figure,
    unseen(` ${toWin(play, 1)}: `),
    h("small", { class: "play-reason" }, sentence(reason), certainty && ` (${t(certainty)})`),
    rollout && h("small", { class: "play-rollout" }, " ", rolloutWords(rollout)),
  ];
}

/** @param {import("../types.js").RolloutShown} rollout */
function rolloutWords({ games, chance, interval, loss_interval: [least, most] }) {
  const [low, high] = interval.map((end) => percent(end, 1));
  const figures = t("study.rollout", { games, chance: percent(chance, 1), low, high });
  if (!least && !most) return figures;
  return `${figures} ${t(`study.rollout.${least > 0 ? "worse" : most < 0 ? "better" : "level"}`)}`;
}

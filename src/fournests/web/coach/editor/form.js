/** The editor's form: who plays, whose turn it is, where each pawn stands, the dice and the rules. */

/** @import { Pawns, RuleChoice, RuleSet } from "../../types.js" */

import { boardOf } from "../../board/boards.js";
import { diePicture, FACES } from "../../board/render/die.js";
import { pawnIcon } from "../../board/render/pawn.js";
import { Draft, NOBODY } from "../../new-game/draft.js";
import { ruleCards } from "../../new-game/rule-cards.js";
import { switchList } from "../../new-game/switches.js";
import { button, checkbox, dropdown, field } from "../../shell/buttons.js";
import { openDialog } from "../../shell/dialog.js";
import { fill, freshId, h } from "../../shell/dom.js";
import { oneAtATime } from "../../shell/notices.js";
import { t } from "../../shell/words.js";

/** @typedef {{ pawns: Pawns, turn: number }} Arrangement It may be one that no game can be in. */

/**
 * @param {RuleSet} rules
 * @param {Arrangement} arrangement Is changed in place.
 * @param {() => void} onChange
 */
export function positionForm(rules, arrangement, onChange) {
  const { colours, squares, home, finish, last_ring } = boardOf(rules);
  const racing = Number(rules.switches.pawn_count);
  const nameOfSeat = (/** @type {number} */ seat) => t(`colour.${colours[seat]}`);
  const turn = dropdown([], "", (seat) => change(() => Object.assign(arrangement, { turn: Number(seat) })));

  /** @param {() => unknown} edit */
  function change(edit) {
    edit();
    onChange();
  }

  /** @type {(seat: number, progress: number) => string} */
  function placeName(seat, progress) {
    if (progress === 0 || progress === home) return t(progress ? "study.place.home" : "study.place.nest");
    return String(squares[seat][progress] ?? `H${progress - last_ring}`);
  }

  /** @type {(seat: number, plays: boolean) => void} */
  function seatOrNot(seat, plays) {
    const { pawns } = arrangement;
    const length = pawns.find(Boolean)?.length ?? racing;
    pawns[seat] = plays
      ? Array.from({ length }, (_, pawn) => (pawn < racing ? 0 : Math.min(finish + pawn, home)))
      : null;
    if (!pawns[arrangement.turn]) arrangement.turn = Math.max(pawns.findIndex(Boolean), 0);
  }

  const rows = colours.map((colour, seat) => {
    const inPlay = checkbox(false, (plays) => change(() => seatOrNot(seat, plays)));
    const places = Array.from({ length: racing }, (_, pawn) => {
      const select = dropdown(
        squares[seat].map((_, progress) => [String(progress), placeName(seat, progress)]),
        "",
        (progress) => change(() => arrangement.pawns[seat]?.splice(pawn, 1, Number(progress))),
      );
      select.ariaLabel = t("study.pawn", { colour: nameOfSeat(seat), number: pawn + 1 });
      return select;
    });
    const label = h("label", { class: "option" }, inPlay, pawnIcon(colour), nameOfSeat(seat));
    return { inPlay, places, element: h("li", {}, label, h("span", {}, places)) };
  });

  function show() {
    for (const [seat, { inPlay, places }] of rows.entries()) {
      const own = arrangement.pawns[seat];
      inPlay.checked = Boolean(own);
      for (const [pawn, select] of places.entries())
        Object.assign(select, { hidden: !own, value: String(own?.[pawn]) });
    }
    fill(
      turn,
      arrangement.pawns.map((own, seat) => own && h("option", { value: seat }, nameOfSeat(seat))),
    );
    turn.value = String(arrangement.turn);
  }

  const list = h("ul", { class: "pawn-places" }, ...rows.map(({ element }) => element));
  return { show, turn: field(t("study.turn"), turn), places: list };
}

/** @type {(rules: RuleSet, onChosen: (chosen: RuleChoice) => Promise<void>) => void} */
export function chooseRules({ preset, changes }, onChosen) {
  const draft = new Draft(false);
  // The players of the last game must not keep the board as large as it was then.
  draft.seat(Object.fromEntries(draft.colours.map((colour) => [colour, NOBODY])));
  draft.choose({ preset, switches: changes });
  const use = oneAtATime(() => onChosen(draft.rules));
  const switches = h("details", {}, h("summary", {}, t("new.switches")), switchList(draft));
  const content = h("div", { class: "new-game study-cards" }, ruleCards(draft), switches);
  openDialog(t("new.rules"), [content, button(t("study.rules.use"), use, { kind: "primary" })], "wide");
}

/**
 * @param {number} count Of dice.
 * @param {number[]} chosen
 * @param {(dice: number[]) => void} onChange With 0 for a die that has no face yet.
 */
export function dicePicker(count, chosen, onChange) {
  const dice = Array.from({ length: count }, (_, die) => chosen[die] ?? 0);
  const rows = dice.map((shown, die) => {
    const name = freshId();
    const faces = FACES.map((face) => {
      const onchange = () => {
        dice[die] = face;
        onChange([...dice]);
      };
      const input = h("input", {
        type: "radio",
        name,
        checked: face === shown,
        "aria-label": face,
        onchange,
      });
      return h("label", {}, input, diePicture(face));
    });
    const label = t(count === 1 ? "study.die" : die ? "study.die.second" : "study.die.first");
    return h("div", { class: "faces-row", role: "radiogroup", "aria-label": label }, faces);
  });
  return h("div", { class: "dice-picker" }, rows);
}

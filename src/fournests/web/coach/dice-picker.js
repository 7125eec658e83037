/** Choosing what the dice show: a row of six faces for each die. */

import { diePicture, FACES } from "../board/die-art.js";
import { freshId, h } from "../shell/dom.js";
import { t } from "../shell/words.js";

/**
 * @param {number} count Of dice.
 * @param {number[]} chosen
 * @param {(dice: number[]) => void} onChange With no dice until each has its face.
 */
export function dicePicker(count, chosen, onChange) {
  const dice = Array.from({ length: count }, (_, die) => chosen[die] ?? 0);
  const rows = dice.map((shown, die) => {
    const name = freshId();
    const faces = FACES.map((face) => {
      const onchange = () => {
        dice[die] = face;
        onChange(dice.includes(0) ? [] : [...dice]);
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

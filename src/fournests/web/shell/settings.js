/** The dialog of preferences. */

/** @import { Preferences } from "./preferences.js" */

import { forgetLessons } from "../game/seen-lessons.js";
import { PACES } from "../table/pace.js";
import { isEasy } from "./appearance.js";
import { button, checkbox, dropdown, field, option } from "./buttons.js";
import { openDialog } from "./dialog.js";
import { byId, h } from "./dom.js";
import { oneAtATime } from "./notices.js";
import { prefer, preferences } from "./preferences.js";
import { server } from "./server.js";
import { canSpeak } from "./speech.js";
import { hasWording, loadLanguage, t } from "./words.js";

/** @param {boolean} easy */
export const setEasy = (easy) => prefer({ easy, childrensGame: "" });

/** @param {() => Promise<void>} redraw Words the screen behind afresh, and closes this dialog. */
export function openSettings(redraw) {
  const { languages } = server.setup;
  const changeLanguage = oneAtATime(async (/** @type {string} */ language) => {
    prefer({ language });
    await loadLanguage(languages);
    await redraw();
    openSettings(redraw);
    byId("language").focus();
  });
  const language = dropdown(
    [["auto", t("settings.language.auto")], ...Object.entries(languages)],
    preferences.language,
    changeLanguage,
  );
  language.id = "language";

  openDialog(t("settings.title"), [
    field(t("settings.language"), language),
    h("p", { class: "quiet" }, t("language.about")),
    choice("theme", ["auto", "light", "dark"]),
    choice("pace", Object.keys(PACES)),
    h("h3", {}, t("settings.board")),
    option(checkbox(isEasy(), setEasy), t("settings.easy"), t("settings.easy.about")),
    canSpeak() && toggle("speak", "speak"),
    toggle("sound", "sound"),
    toggle("numbers", "numbers"),
    toggle("reduceMotion", "reduce_motion"),
    toggle("reactions", "reactions"),
    h("h3", {}, t("settings.playing")),
    toggle("autoThrow", "auto_throw"),
    toggle("autoMove", "auto_move"),
    toggle("moveList", "move_list"),
    toggle("waitForEndTurn", "wait"),
    toggle("shortcuts", "shortcuts"),
    toggle("lessons", "lessons"),
    lessonsReset(),
    h("h3", {}, t("study.coach")),
    toggle("danger", "danger"),
    toggle("tutor", "tutor"),
  ]);
}

/**
 * @param {"theme" | "pace"} name
 * @param {string[]} values
 */
function choice(name, values) {
  const select = dropdown(
    values.map((value) => [value, t(`settings.${name}.${value}`)]),
    preferences[name],
    (value) => prefer({ [name]: value }),
  );
  return field(t(`settings.${name}`), select);
}

/**
 * @param {keyof Preferences} name
 * @param {string} wording
 */
function toggle(name, wording) {
  const input = checkbox(Boolean(preferences[name]), (checked) => prefer({ [name]: checked }));
  const about = `settings.${wording}.about`;
  return option(input, t(`settings.${wording}`), ...(hasWording(about) ? [t(about)] : []));
}

function lessonsReset() {
  const outcome = h("span", { class: "quiet", role: "status" });
  const reset = () => {
    forgetLessons();
    outcome.textContent = t("settings.lessons.forgotten");
  };
  return h("div", { class: "row" }, button(t("settings.lessons.forget"), reset), outcome);
}

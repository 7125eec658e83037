/** Choosing the rules and the players of a new game. */

/** @import { Route } from "../shell/router.js" */
/** @import { Preview } from "../types.js" */

import { startGame } from "../game/start.js";
import { send } from "../shell/api.js";
import { button } from "../shell/buttons.js";
import { h, section } from "../shell/dom.js";
import { oneAtATime, showError } from "../shell/notices.js";
import { server } from "../shell/server.js";
import { sentence, t } from "../shell/words.js";
import { OPEN, variantsIn } from "../table/names.js";
import { Draft, NOBODY } from "./draft.js";
import { houseRules } from "./house-rules.js";
import { lengthOf, minutesFor, SECONDS_A_THROW } from "./lengths.js";
import { ruleCards } from "./rule-cards.js";
import { seatRows } from "./seats.js";
import { switchList } from "./switches.js";

/** @type {Route} */
export async function newGameScreen({ id }) {
  const inviting = id === "invite";
  const draft = new Draft(inviting);
  const summary = h("summary", {}, t("new.switches"));
  const house = await houseRules(draft, () => summary.focus());
  const reset = button(t("new.reset"), () => draft.choose({ preset: draft.preset, switches: {} }));
  const switches = h("details", { class: "card" }, summary, switchList(draft), reset, house.form);
  const lengths = h("p", { class: "quiet" }, t("length.about", { seconds: SECONDS_A_THROW }));
  const title = t(inviting ? "new.invite" : "new.title");
  const element = h(
    "div",
    { class: "page new-game" },
    h("h1", {}, title),
    section("", t("new.players"), h("div", { class: "card seats" }, seatRows(draft)), invitationNote(draft)),
    section("", t("new.rules"), ruleCards(draft), lengths, house.list),
    switches,
    startBar(draft),
  );
  return { title, element };
}

/** @param {Draft} draft */
function invitationNote(draft) {
  const note = h("p", { class: "quiet" }, t("new.invited.about"));
  draft.watch(() => {
    note.hidden = !draft.isOnline;
  });
  return note;
}

/**
 * Says how long the game will be, or why it cannot start.
 * @param {Draft} draft
 */
function startBar(draft) {
  const status = h("p", { role: "status" });
  let asked = "";
  /** @type {Promise<Preview>} */
  let preview;

  /** Whether the game can start, once the server has judged its rules. */
  async function review() {
    const rules = JSON.stringify(draft.rules);
    const rulesChanged = rules !== asked;
    if (rulesChanged) preview = send("POST", "/api/rules/preview", draft.rules);
    asked = rules;
    const answer = await preview.catch((error) => {
      asked = "";
      throw error;
    });
    if (rules !== asked) return false;
    if (rulesChanged) seatEnough(draft, answer.players);
    const problem = problemWith(draft, answer);
    status.textContent = problem ?? lengthInFull(draft);
    status.className = problem ? "problem" : "";
    return !problem;
  }

  draft.watch(() => review().catch(showError));
  const start = oneAtATime(async () => (await review()) && startGame(draft.finish()));
  const go = button("", start, { kind: "primary large" });
  draft.watch(() => {
    go.textContent = t(draft.isOnline ? "new.open_table" : "new.start");
  });
  return h("div", { class: "start-bar" }, status, go);
}

/**
 * Rules that need a full table, as teams do, get computers or guests in the empty seats.
 * @param {Draft} draft
 * @param {number[]} allowed
 */
function seatEnough(draft, allowed) {
  const empty = Object.keys(draft.seats).filter((colour) => draft.seats[colour] === NOBODY);
  if (!empty.length || Math.min(...allowed) !== Object.keys(draft.seats).length) return;
  const player = draft.isOnline ? OPEN : server.setup.usual_computer;
  draft.seat(Object.fromEntries(empty.map((colour) => [colour, player])));
}

/**
 * @param {Draft} draft
 * @param {Preview} preview
 */
function problemWith(draft, { problem, players }) {
  if (problem) return sentence(problem);
  return players.includes(draft.colours.length) ? null : t("new.too_few", { count: Math.min(...players) });
}

/** @param {Draft} draft */
function lengthInFull(draft) {
  const length = lengthOf(draft.preset, draft.variants, draft.colours.length);
  if (!length || variantsIn(draft.changes).custom) return t("length.unmeasured");
  const [minutes, fewest, most] = [length.rolls, length.fewest, length.most].map(minutesFor);
  return t("length.full", { minutes, fewest, most });
}

/** Choosing the rules and the players of a new game. */

/** @import { Route } from "../shell/router.js" */
/** @import { Preview } from "../types.js" */

import { startGame } from "../game/start.js";
import { busyWith, button, checkbox, option } from "../shell/buttons.js";
import { h, section } from "../shell/dom.js";
import { oneAtATime, showError } from "../shell/notices.js";
import { server } from "../shell/server.js";
import { sentence, t } from "../shell/words.js";
import { OPEN, variantsIn } from "../table/names.js";
import { Draft, NOBODY } from "./draft.js";
import { houseRules } from "./house-rules.js";
import { lengthOf, minutesFor, SECONDS_A_DIE } from "./lengths.js";
import { ruleCards } from "./rule-cards.js";
import { seatRows } from "./seats.js";
import { switchList } from "./switches.js";
import { Validation } from "./validation.js";

/** @type {Route} */
export async function newGameScreen({ id }) {
  const inviting = id === "invite";
  const draft = Draft.resumed(inviting);
  const validation = new Validation(draft);
  const summary = h("summary", {}, t("new.switches"));
  const house = await houseRules(draft, () => summary.focus());
  const reset = button(t("new.reset"), () => draft.choose({ preset: draft.preset, switches: {} }));
  const switches = h("details", { class: "card" }, summary, switchList(draft, validation), reset, house.form);
  const lengths = h("p", { class: "quiet" }, t("length.about", { seconds: SECONDS_A_DIE }));
  const title = t(inviting ? "new.invite" : "new.title");
  const element = h(
    "div",
    { class: "page new-game" },
    h("h1", {}, title),
    section(
      "",
      t("new.players"),
      h("div", { class: "card seats" }, seatRows(draft)),
      invitationNote(draft),
      realDice(draft),
    ),
    section("", t("new.rules"), ruleCards(draft), lengths, house.list),
    switches,
    startBar(draft, validation, house.chosenName),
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

/** @param {Draft} draft */
function realDice(draft) {
  const input = checkbox(draft.hasRealDice, (isOn) => draft.useRealDice(isOn));
  const choice = option(input, t("new.real_dice"), t("new.real_dice.about"));
  draft.watch(() => {
    choice.hidden = draft.isOnline;
  });
  return choice;
}

/**
 * Says how long the game will be, or why it cannot start.
 * @param {Draft} draft
 * @param {Validation} validation
 * @param {() => string} rulesName
 */
function startBar(draft, validation, rulesName) {
  const status = h("p", { role: "status" }, lengthInFull(draft));
  validation.watch(({ players }) => seatEnough(draft, players));

  /** Whether the game can start, once the server has judged its rules. */
  async function review() {
    const answer = await validation.latest();
    if (!answer) return false;
    const problem = problemWith(draft, answer);
    status.textContent = problem ?? lengthInFull(draft);
    status.className = problem ? "problem" : "";
    return !problem;
  }

  draft.watch(() => review().catch(showError));
  const begin = async () =>
    (await review()) && startGame({ ...draft.finish(), rules_name: rulesName() }).then(() => draft.discard());
  // In the static app, the first answer waits for Python to start.
  const start = oneAtATime(() => busyWith(go, begin()));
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
  const empty = draft.boardColours.filter((colour) => draft.seats[colour] === NOBODY);
  if (!empty.length || Math.min(...allowed) !== draft.boardColours.length) return;
  const player = draft.isOnline ? OPEN : server.setup.usual_computer;
  draft.seat(Object.fromEntries(empty.map((colour) => [colour, player])));
}

/**
 * @param {Draft} draft
 * @param {Preview} preview
 */
function problemWith(draft, { problem, clashing, players }) {
  const [first, second] = clashing.map((name) => t(`topic.${name}`));
  if (problem) return `${sentence(problem)} ${t("new.clash", { first, second })}`;
  return players.includes(draft.colours.length) ? null : t("new.too_few", { count: Math.min(...players) });
}

/** @param {Draft} draft */
function lengthInFull(draft) {
  const length = lengthOf(draft.preset, draft.variants, draft.colours.length);
  const { seats, ...changes } = draft.changes;
  const hasSpareArms = seats !== undefined && seats !== draft.colours.length;
  if (!length || hasSpareArms || variantsIn(draft.preset, changes).custom) return t("length.unmeasured");
  const [minutes, fewest, most] = [length.rolls, length.fewest, length.most].map((throws) =>
    minutesFor(draft.preset, throws),
  );
  return t("length.full", { minutes, fewest, most });
}

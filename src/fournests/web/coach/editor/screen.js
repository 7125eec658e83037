/** The position editor, with the coach's evaluation of whatever is set up. */

/** @import { Route } from "../../shell/router.js" */
/** @import { Analysis, Preview, RuleChoice } from "../../types.js" */

import { ApiError, isRefusal, send } from "../../shell/api.js";
import { button } from "../../shell/buttons.js";
import { fill, h, section } from "../../shell/dom.js";
import { errorInWords, oneAtATime } from "../../shell/notices.js";
import { go, noteAddress, showScreen } from "../../shell/router.js";
import { server } from "../../shell/server.js";
import { unsent } from "../../shell/storage.js";
import { t } from "../../shell/words.js";
import { BoardPanel } from "../../table/board-panel.js";
import { boardHeader } from "../../table/frame.js";
import { rulesName } from "../../table/names.js";
import { loadStudyStyles, studyLayout } from "../layout.js";
import { analysisPath, positionIn } from "../position-link.js";
import { enableDragging } from "./drag.js";
import { Evaluation } from "./evaluation.js";
import { chooseRules, dicePicker, positionForm } from "./form.js";
import { sharePanel, TYPED_LINE } from "./share.js";

/** Pawns that the address cannot name, because no game can have them so. */
const ARRANGED = "arrangement";

/** @type {(faces: number[]) => number[]} None until each die has its face. */
const thrown = (faces) => (faces.includes(0) ? [] : faces);

/** @type {(position: string | object, dice?: number[]) => Promise<Analysis>} */
const analyse = (position, dice = []) =>
  send("POST", "/api/coach/analysis", { position, dice: dice.length ? dice : null });

/** Other rules may have another board, or another number of dice, so the screen is made afresh.
 * @type {(wanted: string | object, faces?: number[]) => Promise<void>} */
async function open(wanted, faces = []) {
  const { position, table } = await analyse(wanted);
  const dice = Array.from({ length: Number(table.rules.switches.dice) }, (_, die) => faces[die] ?? 0);
  const path = analysisPath(position, dice);
  for (const key of [ARRANGED, TYPED_LINE]) unsent.remember(key, null);
  if (location.hash === `#/${path}`) await showScreen();
  else go(path);
}

/** @type {Route} */
export async function editorScreen({ id, rest, signal }) {
  let faces = rest[0]?.match(/[0-6]/g)?.map(Number) ?? [];
  const position = id ? positionIn(id) : { seats: server.setup.usual_seats[2] };
  const [first] = await Promise.all([analyse(position, thrown(faces)), loadStudyStyles()]);
  const { rules } = first.table;
  const chosenRules = { preset: rules.preset, switches: rules.changes };
  const arrangement = { pawns: structuredClone(first.table.start_pawns), turn: first.table.turn };
  /** @type {string | object} A line holds more than the pawns, so it is kept until they are moved. */
  let asked = first.position;
  let shown = first.position;
  let questions = 0;

  const boardPanel = new BoardPanel(first.table, {}, signal);
  const evaluation = new Evaluation(boardPanel, signal, open);
  const form = positionForm(rules, arrangement, onEdit);
  const share = sharePanel((line, dice = faces) => open(line, dice));
  const problem = h("div", { role: "alert" });
  const picker = dicePicker(Number(rules.switches.dice), faces, (chosen) => {
    faces = chosen;
    ask();
  });
  enableDragging(boardPanel.boardElement, boardPanel.board, ({ seat, progress }, target) => {
    const own = arrangement.pawns[seat] ?? [];
    own[own.indexOf(progress)] = target;
    onEdit();
  });

  function onEdit() {
    asked = { ...chosenRules, ...arrangement };
    unsent.remember(ARRANGED, { ...arrangement, from: shown });
    form.show();
    boardPanel.board.show({ pawns: arrangement.pawns, blockades: [] });
    ask();
  }

  async function ask() {
    const question = ++questions;
    evaluation.withdraw();
    const answer = await analyse(asked, thrown(faces)).catch(errorInWords);
    if (question !== questions || signal.aborted) return;
    fill(problem, typeof answer === "string" && h("p", { class: "reason" }, answer));
    if (typeof answer === "string") {
      evaluation.clear();
      share.show(null, []);
    } else {
      unsent.remember(ARRANGED, null);
      show(answer);
    }
  }

  /** @param {Analysis} analysis */
  function show(analysis) {
    const { table, blockades } = analysis;
    boardPanel.update(table);
    boardPanel.board.show({ pawns: table.start_pawns, blockades });
    boardPanel.board.setTurn(table.turn);
    picker.className = `dice-picker paint-${table.seats.find(({ seat }) => seat === table.turn)?.colour}`;
    shown = analysis.position;
    noteAddress(analysisPath(shown, faces));
    evaluation.show(analysis, thrown(faces));
    share.show(analysis, thrown(faces));
  }

  function start() {
    show(first);
    const { from, ...left } = unsent.recall(ARRANGED, { from: "" });
    if (from !== shown) return;
    Object.assign(arrangement, left);
    onEdit();
  }

  /** The pawns stay if they can stand so under the new rules; failing that, the players stay.
   * @param {RuleChoice} chosen */
  async function changeRules(chosen) {
    /** @type {Preview} */
    const { rules: next, players, problem } = await send("POST", "/api/rules/preview", chosen);
    if (!next) throw new ApiError({ code: "invalid_value", message: "", reason: problem });
    const seats = seatsInPlay().filter((seat) => seat < Number(next.switches.seats));
    const fromStart = () => open({ ...chosen, seats: players.includes(seats.length) ? seats : null }, faces);
    const isSameRace = next.board === rules.board && next.switches.pawn_count === rules.switches.pawn_count;
    if (!isSameRace) return fromStart();
    await open({ ...chosen, ...arrangement }, faces).catch((error) => {
      if (isRefusal(error, "unreachable") || isRefusal(error, "too_many_requests")) throw error;
      return fromStart();
    });
  }
  const seatsInPlay = () => arrangement.pawns.flatMap((own, seat) => (own ? seat : []));
  const restart = oneAtATime(() => open({ ...chosenRules, seats: seatsInPlay() }, faces));
  const buttons = [
    button(t("study.rules", { rules: rulesName(rules) }), () => chooseRules(rules, changeRules)),
    button(t("study.restart"), restart),
  ];

  const title = t("study.analysis.title");
  const about = h("p", { class: "quiet" }, t("study.set_up.about"));
  const cards = [
    section("card", t("study.plays"), form.turn, picker, evaluation.plays),
    evaluation.danger,
    section("card", t("study.set_up"), about, form.places, h("div", { class: "row even" }, buttons)),
    share.element,
  ];
  const under = h("div", { class: "study-under" }, problem, evaluation.chances);
  const element = studyLayout(
    title,
    [boardPanel.boardElement, under],
    [h("div", { class: "study-cards" }, cards)],
  );
  form.show();
  return { title, element, ...boardHeader(boardPanel, { rules }), start };
}

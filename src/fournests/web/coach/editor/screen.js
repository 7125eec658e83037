/** The position editor, with the coach's evaluation of whatever is set up. */

/** @import { Route } from "../../shell/router.js" */
/** @import { Analysis, Preview, RuleChoice } from "../../types.js" */

import { ApiError, send } from "../../shell/api.js";
import { button } from "../../shell/buttons.js";
import { fill, h, section } from "../../shell/dom.js";
import { errorInWords, oneAtATime } from "../../shell/notices.js";
import { go, noteAddress, showScreen } from "../../shell/router.js";
import { server } from "../../shell/server.js";
import { t } from "../../shell/words.js";
import { BoardPanel } from "../../table/board-panel.js";
import { rulesName } from "../../table/names.js";
import { boardTools, loadStudyStyles, studyLayout } from "../layout.js";
import { analysisPath, positionIn } from "../position-link.js";
import { enableDragging } from "./drag.js";
import { Evaluation } from "./evaluation.js";
import { chooseRules, dicePicker, positionForm } from "./form.js";
import { sharePanel } from "./share.js";

/** @type {(position: string | object, dice?: number[]) => Promise<Analysis>} */
const analyse = (position, dice = []) =>
  send("POST", "/api/coach/analysis", { position, dice: dice.length ? dice : null });

/** Other rules may have another board, so the screen is made afresh.
 * @type {(position: string | object) => Promise<void>} */
async function open(position) {
  const path = analysisPath((await analyse(position)).position);
  if (location.hash === `#/${path}`) await showScreen();
  else go(path);
}

/** @type {Route} */
export async function editorScreen({ id, rest, signal }) {
  let dice = rest[0]?.match(/[1-6]/g)?.map(Number) ?? [];
  const position = id ? positionIn(id) : { seats: server.setup.usual_seats[2] };
  const [first] = await Promise.all([analyse(position, dice), loadStudyStyles()]);
  const { rules } = first.table;
  const chosenRules = { preset: rules.preset, switches: rules.changes };
  const arrangement = { pawns: structuredClone(first.table.start_pawns), turn: first.table.turn };
  /** @type {string | object} A line holds more than the pawns, so it is kept until they are moved. */
  let asked = first.position;
  let questions = 0;

  const boardPanel = new BoardPanel(first.table, {}, signal);
  const evaluation = new Evaluation(boardPanel, signal, open);
  const form = positionForm(rules, arrangement, onEdit);
  const share = sharePanel(open);
  const problem = h("div", { role: "alert" });
  const picker = dicePicker(Number(rules.switches.dice), dice, (chosen) => {
    dice = chosen;
    ask();
  });
  enableDragging(boardPanel.boardElement, boardPanel.board, ({ seat, progress }, target) => {
    const own = arrangement.pawns[seat] ?? [];
    own[own.indexOf(progress)] = target;
    onEdit();
  });

  function onEdit() {
    asked = { ...chosenRules, ...arrangement };
    form.show();
    boardPanel.board.show({ pawns: arrangement.pawns, blockades: [] });
    ask();
  }

  async function ask() {
    const question = ++questions;
    evaluation.withdraw();
    const answer = await analyse(asked, dice).catch(errorInWords);
    if (question !== questions || signal.aborted) return;
    fill(problem, typeof answer === "string" && h("p", { class: "reason" }, answer));
    if (typeof answer === "string") {
      evaluation.clear();
      share.show(null, []);
    } else show(answer);
  }

  /** @param {Analysis} analysis */
  function show(analysis) {
    const { table, blockades } = analysis;
    boardPanel.update(table);
    boardPanel.board.show({ pawns: table.start_pawns, blockades });
    boardPanel.board.setTurn(table.turn);
    picker.className = `dice-picker paint-${table.seats.find(({ seat }) => seat === table.turn)?.colour}`;
    noteAddress(analysisPath(analysis.position, dice));
    evaluation.show(analysis, dice);
    share.show(analysis, dice);
  }

  /** The pawns stay if they can stand so under the new rules; failing that, the players stay.
   * @param {RuleChoice} chosen */
  async function changeRules(chosen) {
    /** @type {Preview} */
    const { rules: next, players, problem } = await send("POST", "/api/rules/preview", chosen);
    if (!next) throw new ApiError({ code: "invalid_value", message: "", reason: problem });
    const seats = seatsInPlay().filter((seat) => seat < Number(next.switches.seats));
    const fromStart = () => open({ ...chosen, seats: players.includes(seats.length) ? seats : null });
    const isSameRace = next.board === rules.board && next.switches.pawn_count === rules.switches.pawn_count;
    await (isSameRace ? open({ ...chosen, ...arrangement }).catch(fromStart) : fromStart());
  }
  const seatsInPlay = () => arrangement.pawns.flatMap((own, seat) => (own ? seat : []));
  const restart = oneAtATime(() => open({ ...chosenRules, seats: seatsInPlay() }));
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
  return { title, element, tools: boardTools(boardPanel, rules), start: () => show(first) };
}

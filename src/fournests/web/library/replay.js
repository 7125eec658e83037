/** A game step by step. */

/** @import { Route } from "../shell/router.js" */
/** @import { Event } from "../types.js" */

import { iconButton, linkButton, setIcon } from "../shell/buttons.js";
import { h, setUsable } from "../shell/dom.js";
import { announce, showError } from "../shell/notices.js";
import { t } from "../shell/words.js";
import { BoardPanel } from "../table/board-panel.js";
import { openKeys, openRules } from "../table/dialogs.js";
import { boardHeader, createFrame } from "../table/frame.js";
import { fetchBeginning, pagesBetween } from "../table/history.js";
import { bindKeys } from "../table/keys.js";
import { playersOf } from "../table/names.js";
import { describePosition, narrate } from "../table/narration.js";
import { Replayer } from "./replayer.js";

const REPLAY_KEYS = ["replay_play", "replay_step", "replay_ends", "position", "rules", "help"];

/** @type {Route} */
export async function replayScreen({ id, signal }) {
  const { table, first: beginning } = await fetchBeginning(id);
  /** @type {Event[]} It grows as the pages come. */
  const events = [];
  const boardPanel = new BoardPanel(table, {}, signal);
  const replayer = new Replayer(events, boardPanel, draw);
  signal.addEventListener("abort", () => replayer.stop());

  const first = iconButton("first", t("replay.first"), () => replayer.jump(0));
  const back = iconButton("back", t("replay.back"), () => replayer.jump(replayer.at - 1));
  const play = iconButton("play", t("replay.play"), () => replayer.playOrPause());
  const next = iconButton("next", t("replay.next"), () => replayer.next());
  const last = iconButton("last", t("replay.last"), () => replayer.jump(events.length));
  const slider = h("input", { type: "range", min: 0, "aria-label": t("replay.slider") });
  slider.addEventListener("input", () => replayer.jump(slider.valueAsNumber));
  const caption = h("p", { class: "caption" });
  const controls = h(
    "section",
    { class: "replay", "aria-label": t("replay.controls") },
    boardPanel.diceElement,
    linkButton(t(table.summary ? "game.results" : "games.resume"), `#/game/${id}`),
    h("div", { class: "transport" }, first, back, play, next, last),
    slider,
    caption,
  );
  const title = t("replay.title", { players: playersOf(table) });
  const frame = createFrame(title, boardPanel, [controls], (event) =>
    replayer.jump(events.indexOf(event) + 1),
  );
  frame.element.classList.add("replaying");

  /** @param {Event[]} page */
  function add(page) {
    const wasAtEnd = replayer.at > 0 && replayer.at === events.length && !replayer.playing;
    events.push(...page);
    if ((events.at(-1)?.throw ?? -1) + 1 === table.since) events.push(...table.events);
    frame.moves.show(table, events);
    if (wasAtEnd) replayer.jump(events.length);
    else drawControls();
  }

  async function addTheRest() {
    for await (const page of pagesBetween(table, beginning, signal)) add(page);
  }

  function drawControls() {
    const { at, playing } = replayer;
    slider.max = String(events.length);
    slider.valueAsNumber = at;
    slider.setAttribute("aria-valuetext", t("replay.place", { at, total: events.length }));
    setIcon(play, playing ? "pause" : "play", t(playing ? "replay.pause" : "replay.play"));
    for (const button of [first, back]) setUsable(button, at > 0);
    for (const button of [next, last]) setUsable(button, at < events.length);
  }

  function draw() {
    const event = events[replayer.at - 1];
    caption.textContent = event ? narrate(table, event) : t("replay.start");
    drawControls();
    frame.showPlayers(table, event, event?.seat ?? null);
    frame.moves.mark(event);
    announce(caption.textContent);
  }

  const rules = () => openRules(table.rules);
  const keys = {
    " ": () => play.click(),
    ArrowLeft: () => back.click(),
    ArrowRight: () => next.click(),
    Home: () => first.click(),
    End: () => last.click(),
    p: () => announce(describePosition(table, events[replayer.at - 1]).join(" ")),
    r: rules,
    "?": () => openKeys(REPLAY_KEYS),
  };
  function start() {
    add(beginning);
    replayer.jump(0);
    addTheRest().catch((error) => signal.aborted || showError(error));
    bindKeys(keys, signal);
  }
  return { title, element: frame.element, ...boardHeader(boardPanel, table), start };
}

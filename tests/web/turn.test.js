import assert from "node:assert/strict";
import { beforeEach, describe, test } from "node:test";

import { Feed } from "../../src/fournests/web/game/feed.js";
import { Picking } from "../../src/fournests/web/game/picking.js";
import { Playback } from "../../src/fournests/web/game/playback.js";
import { automaticAction, promptFor } from "../../src/fournests/web/game/prompt.js";
import { prefer, preferences } from "../../src/fournests/web/shell/preferences.js";
import { PACES, pace } from "../../src/fournests/web/table/pace.js";
import { choice, event, seat, table, useLanguage } from "./support.js";

await useLanguage("en");

const USUAL = { ...preferences };
const offering = (...types) => ({ actions: types.map((type) => ({ type })) });

beforeEach(() => {
  prefer(USUAL);
  document.hidden = false;
});

test("the prompt names what the player is to do next", () => {
  const prompt = (more) => {
    const { phase, text } = promptFor(new Feed(table(more)));
    return `${phase}: ${text}`;
  };
  const again = { ...offering("throw"), events: [event("a", 0, { again: true, dice: [2, 2] })] };
  const bothHere = [seat(0, { mine: true, name: "Ann" }), seat(2, { mine: true })];
  assert.equal(prompt(offering("throw")), "throw: Your turn to throw");
  assert.equal(prompt(again), "throw: Doubles! Throw again");
  assert.equal(
    prompt({ ...again, events: [event("a", 0, { again: true, dice: [6] })] }),
    "throw: Throw again",
  );
  assert.equal(prompt({ ...again, options: { dice: "typed" } }), "type: What did Red throw?");
  assert.equal(
    prompt({ choices: [choice(6, 9), choice(7, 10)], seats: bothHere }),
    "choose: Ann, choose a move",
  );
  assert.equal(
    prompt({ ...offering("end_turn"), turn: 2, events: [event("a", 0)] }),
    "end_turn: Your move is made",
  );
  assert.equal(prompt({ turn: 2 }), "watch: Yellow is playing");
  assert.equal(prompt(offering("return")), "away: A computer plays for you");
  assert.equal(prompt({ status: "won", winner: [0] }), "over: You win!");
});

describe("by itself, the page", () => {
  const automatic = (phase, more, undone = null) => automaticAction(new Feed(table(more)), phase, undone);

  test("throws to see who starts, and later only if asked to", () => {
    assert.deepEqual([automatic("opening").action, automatic("throw")], [{ type: "throw" }, null]);
    prefer({ autoThrow: true });
    assert.deepEqual(automatic("throw").action, { type: "throw" });
  });

  test("ends the turn after time for an undo, unless asked to wait", () => {
    const expected = { action: { type: "end_turn" }, ms: PACES.normal.undo, forUndo: true };
    assert.deepEqual(automatic("end_turn", offering("undo")), expected);
    prefer({ waitForEndTurn: true });
    assert.equal(automatic("end_turn", offering("undo")), null);
  });

  test("plays a forced move unless told not to, but no real choice, and nothing after an undo", () => {
    const choices = [choice(6, 9), choice(6, 7)];
    assert.deepEqual(automatic("choose", { choices, forced: true }).action, choices[0].action);
    assert.deepEqual(automatic("choose", { choices: choices.slice(1) }).action, choices[1].action);
    assert.equal(automatic("choose", { choices }), null);
    assert.equal(automatic("choose", { choices, forced: true }, 0), null);
    prefer({ autoMove: false });
    assert.equal(automatic("choose", { choices, forced: true }), null);
  });
});

test("reduced motion keeps the pauses, and a hidden tab keeps only the time for an undo", () => {
  prefer({ reduceMotion: true });
  assert.deepEqual([pace().hop, pace().tumble, pace().beat > PACES.normal.beat], [0, 0, true]);
  document.hidden = true;
  assert.deepEqual(pace(), { ...PACES.instant, undo: PACES.normal.undo });
});

test("the buttons narrow to the selected pawn, and to a target that has several ways", () => {
  const choices = [choice(6, 9), choice(6, 9), choice(6, 7), choice(26, 27)];
  const picked = [];
  const picking = new Picking("one", { onPick: (one) => picked.push(one), onChange() {}, onReason() {} });
  assert.deepEqual(picking.narrow(choices), choices);
  picking.handlers.onSelect(6);
  assert.deepEqual(picking.narrow(choices), choices.slice(0, 3));
  picking.handlers.onChoose(choices.slice(0, 2));
  assert.deepEqual([picking.narrow(choices), picked], [choices.slice(0, 2), []]);
  picking.handlers.onSelect(26);
  assert.deepEqual(picking.narrow(choices), [choices[3]]);
  picking.handlers.onChoose([choices[3]]);
  assert.deepEqual(picked, [choices[3]]);
});

describe("playback", () => {
  const events = (count) => Array.from({ length: count }, (_, index) => event(`${index}`, index));

  function playbackOf(more) {
    const [feed, log, leaving] = [new Feed(table(more)), [], new AbortController()];
    const board = { show: (all) => log.push(`jump ${all.length}`), play: async ({ id }) => log.push(id) };
    const listener = {
      onBegin() {},
      onShown() {},
      onUndone: () => log.push("undone"),
      onCaughtUp: () => log.push("done"),
    };
    document.querySelectorAll = () => [];
    return { feed, log, leaving, playback: new Playback(feed, board, listener, leaving.signal) };
  }

  test("plays each event once and in order, with those that come meanwhile", async () => {
    const { feed, log, playback } = playbackOf({ events: events(2) });
    const first = playback.catchUp();
    feed.receive(table({ version: 2, events: events(3) }));
    await Promise.all([first, playback.catchUp()]);
    assert.deepEqual(log, ["0", "1", "2", "done"]);
  });

  test("goes back to before an undone event", async () => {
    const { log, playback } = playbackOf({ events: [...events(1), event("other", 1)] });
    playback.jumpTo(events(3));
    await playback.catchUp();
    assert.deepEqual(log, ["jump 3", "jump 1", "undone", "other", "done"]);
  });

  test("skips to the last event when far behind at an online table, but not at home", async () => {
    const [online, home] = [true, false].map((is) => playbackOf({ online: is, events: events(70) }));
    await Promise.all([online.playback.catchUp(), home.playback.catchUp()]);
    assert.deepEqual([online.log, home.log.length], [["jump 69", "69", "done"], 71]);
  });

  test("skips to the last event when the player's own clock is running out", async () => {
    const deadline = Date.now() / 1000 + 5;
    const { log, playback } = playbackOf({ ...offering("throw"), deadline, events: events(3) });
    await playback.catchUp();
    assert.deepEqual(log, ["jump 2", "2", "done"]);
  });

  test("stops once the screen is left", async () => {
    const { log, leaving, playback } = playbackOf({ events: events(3) });
    const running = playback.catchUp();
    leaving.abort();
    await running;
    assert.deepEqual(log, []);
  });
});

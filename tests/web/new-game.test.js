import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import { Draft, NOBODY } from "../../src/fournests/web/new-game/draft.js";
import { lengthOf, minutesFor } from "../../src/fournests/web/new-game/lengths.js";
import { rulesName } from "../../src/fournests/web/table/names.js";
import { loadSetup, useLanguage } from "./support.js";

const setup = loadSetup();
await useLanguage("en");

beforeEach(() => {
  localStorage.clear();
  sessionStorage.clear();
});

test("the first game is classic, against the usual computer in the opposite seat", () => {
  const seats = { red: "human", yellow: "medium" };
  assert.deepEqual(new Draft(false).finish(), { preset: "classic", switches: {}, seats, names: {} });
});

test("only the switches that differ from the preset are changes", () => {
  const draft = new Draft(false);
  draft.choose({ preset: "american", switches: { capture_bonus: 20, home_bonus: 5, no_such_switch: 1 } });
  assert.deepEqual(draft.changes, { home_bonus: 5 });
  draft.set({ home_bonus: 10 });
  assert.deepEqual([draft.changes, draft.variants], [{}, ["bonus"]]);
});

test("the board grows for a player, whatever the preset, and shrinks when that one leaves", () => {
  const draft = new Draft(false);
  draft.seat({ purple: "easy", orange: "easy" });
  draft.choose({ preset: "ludo", switches: {} });
  assert.deepEqual(draft.changes, { seats: 6 });
  draft.seat({ orange: NOBODY });
  assert.deepEqual(draft.changes, { seats: 5 });
});

test("a board that was chosen larger stays, and a smaller one drops the players beyond it", () => {
  const draft = new Draft(false);
  draft.set({ seats: 6 });
  draft.seat({ purple: "easy" });
  assert.equal(draft.switches.seats, 6);
  draft.set({ seats: 4 });
  assert.deepEqual([draft.colours, draft.changes], [["red", "yellow"], {}]);
});

test("the next draft begins as the last game, but without its real dice", () => {
  const draft = new Draft(false);
  draft.choose({ preset: "ludo", switches: { bounce: true } });
  draft.seat({ blue: "human" });
  draft.names.blue = "Ann";
  draft.hasRealDice = true;
  const { options, ...game } = draft.finish();
  assert.deepEqual([options, game.names], [{ dice: "typed" }, { blue: "Ann" }]);
  assert.deepEqual(new Draft(false).finish(), game);
});

test("a remembered preset or player that the server lacks is left out", () => {
  const last = { preset: "gone", seats: { red: "human", blue: "gone" } };
  localStorage.setItem("fournests.last_game", JSON.stringify(last));
  const draft = new Draft(false);
  assert.deepEqual([draft.preset, draft.colours], ["classic", ["red"]]);
});

test("an invitation opens every other seat, and keeps the host's name but not the seats", () => {
  const draft = new Draft(true);
  Object.assign(draft.names, { red: "Ann", blue: "Left over" });
  draft.set({ seats: 5 });
  const { seats, names, options } = draft.finish();
  assert.deepEqual(Object.values(seats), ["human", "open", "open", "open", "open"]);
  assert.deepEqual([names, options], [{ red: "Ann" }, { lobby: true }]);
  assert.equal(new Draft(true).names.red, "Ann");
  assert.deepEqual(new Draft(false).colours, ["red", "yellow"]);
});

test("each preset has a measured length, taken for the nearest number of players", () => {
  for (const preset of Object.keys(setup.presets)) assert.equal(lengthOf(preset, [], 2).players, 2);
  assert.equal(lengthOf("classic", ["teams"], 2).players, 4);
  assert.equal(lengthOf("american", ["bonus"], 2), lengthOf("american", [], 2));
});

test("a throw of one die takes half the time of two", () => {
  assert.deepEqual([minutesFor("classic", 90), minutesFor("ludo", 90), minutesFor("ludo", 1)], [12, 6, 1]);
});

test("rules are named by their preset and variants, and as house rules if more is changed", () => {
  const name = (changes) => rulesName({ preset: "classic", changes });
  assert.equal(name({ pawn_count: 2, head_start: 1 }), "Classic, Short game");
  assert.equal(name({ pawn_count: 2 }), "Classic, House rules");
});

test("each preset keeps its changes while others are looked at, and variants go along", () => {
  const draft = new Draft(false);
  const look = (preset) => draft.choose(draft.rulesWith(preset));
  draft.setVariant("bonus", true);
  draft.set({ forced_entry: false });
  const { changes } = draft;
  for (const preset of ["american", "ludo", "classic"]) look(preset);
  assert.deepEqual(draft.changes, changes);
  look("ludo");
  draft.setVariant("bonus", false);
  draft.setVariant("teams", true);
  look("classic");
  assert.deepEqual(draft.changes, { forced_entry: false, teams: true });
});

test("a draft is resumed whole until its game starts, apart from an invitation's", () => {
  const draft = Draft.resumed(false);
  draft.set({ capture_bonus: 15 });
  draft.choose(draft.rulesWith("ludo"));
  draft.seat({ blue: "human" });
  draft.rename("blue", "Ann");
  draft.useRealDice(true);
  assert.deepEqual({ ...Draft.resumed(false) }, { ...draft });
  assert.equal(Draft.resumed(true).preset, "classic");
  draft.discard();
  assert.equal(Draft.resumed(false).hasRealDice, false);
});

test("rules are kept without a board that only the players needed, but with one that was chosen", () => {
  const six = new Draft(true);
  six.seat({ purple: "open", orange: "open" });
  six.set({ capture_bonus: 15 });
  assert.deepEqual(six.rulesToKeep.switches, { capture_bonus: 15 });
  assert.ok(six.has(six.rulesToKeep));
  six.finish();
  const two = new Draft(false);
  assert.deepEqual(two.changes, { capture_bonus: 15 });
  two.set({ seats: 6 });
  assert.equal(two.rulesToKeep.switches.seats, 6);
});

test("a name that was typed for a person never goes to a computer, nor the other way", () => {
  const draft = new Draft(false);
  draft.rename("red", "Ann");
  draft.rename("yellow", "Robot");
  draft.seat({ red: "easy", yellow: "human" });
  assert.deepEqual(draft.finish().names, {});
  draft.seat({ red: "human", yellow: "expert" });
  assert.deepEqual(draft.finish().names, { red: "Ann", yellow: "Robot" });
  assert.deepEqual(new Draft(false).names.yellow, undefined);
});

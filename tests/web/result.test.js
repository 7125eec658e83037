import assert from "node:assert/strict";
import { test } from "node:test";

import { highlightsOf } from "../../src/fournests/web/result/highlights.js";
import { runningScore } from "../../src/fournests/web/result/standings.js";
import { loadSetup, seat, table, useLanguage } from "./support.js";

const person = (number, name) => seat(number, { name, player: "human", side: [number] });

test("the score counts the games of just these people, whatever their colours", () => {
  const seats = [person(0, "Ann"), person(2, "Bo")];
  const games = [
    { seats, winner: [0] },
    { seats: [person(0, "bo"), person(1, "Ann")], winner: [1] },
    { seats, winner: [2] },
    { seats, winner: null },
    { seats: [...seats, person(1, "Cy")], winner: [2] },
    { seats: [person(0, "Ann"), seat(2, { player: "easy", name: "Bo" })], winner: [2] },
  ];
  assert.deepEqual(runningScore({ seats }, games), { games: 3, wins: [2, 1] });
});

test("the highlights are the largest of their kinds, and at most three", async () => {
  await useLanguage("en");
  const [board] = Object.keys(loadSetup().boards);
  const ended = table({ seats: [person(0, "Ann"), person(2, "Bo")], winner: [0], rules: { board } });
  const event = (type, mover, red, yellow, more = {}) => ({
    type,
    seat: mover,
    pawns: [[red], null, [yellow], null],
    move: null,
    sent_back: [],
    ...more,
  });
  const capture = (mover, origin) => ({
    move: { seat: mover, origin: 1, target: 5 },
    sent_back: [{ seat: 2 - mover, origin }],
  });
  const events = [
    event("throw", 2, 9, 40),
    event("step", 2, 0, 44, capture(2, 9)),
    ...Array.from({ length: 3 }, () => event("throw", 0, 1, 44)),
    event("step", 0, 5, 0, capture(0, 44)),
  ];
  assert.deepEqual(highlightsOf(ended, events), [
    "Ann came back from 44 squares behind.",
    "Ann captured Bo's pawn after it had come 44 squares.",
    "Ann threw 3 times in a row.",
  ]);
});

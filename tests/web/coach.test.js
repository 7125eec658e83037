import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import { createGeometry } from "../../src/fournests/web/board/geometry.js";
import { labelPlacer } from "../../src/fournests/web/coach/labels.js";
import { analysisPath, diceInLink } from "../../src/fournests/web/coach/position-link.js";
import { noteAnswer, solvedAtFirstTry, unsolved } from "../../src/fournests/web/coach/practice/learners.js";
import { loadSetup } from "./support.js";

const { boards } = loadSetup();

beforeEach(() => {
  localStorage.clear();
  sessionStorage.clear();
});

const overlaps = (one, other) =>
  [0, 1].every((axis) => Math.abs(one.centre[axis] - other.centre[axis]) < one.half[axis] + other.half[axis]);

for (const [name, board] of Object.entries(boards)) {
  test(`no label covers a figure or another label, in any crowd on the board ${name}`, () => {
    const { ring, reach } = createGeometry(board, 0);
    for (const start of ring.keys()) {
      const row = Array.from({ length: 9 }, (_, index) => ring[(start + index) % ring.length].centre);
      const [pawns, figures] = [row.slice(0, 6), row.slice(6)];
      const place = labelPlacer(reach, { figures, pawns, arrows: row });
      const taken = figures.map((centre) => ({ centre, half: [14, 14] }));
      for (const label of [
        ...pawns.map((pawn) => place("100%", [pawn])),
        place("44% para ganar", [row[3]]),
      ]) {
        assert.ok(!taken.some((other) => overlaps(label, other)), `${label.words} from square ${start + 1}`);
        assert.ok(label.centre.every((value, axis) => Math.abs(value) + label.half[axis] <= reach + 1e-9));
        taken.push(label);
      }
    }
  });
}

test("a pasted link gives its dice, however it came, and a line gives none", () => {
  const link = (dice) =>
    `https://example.org/app/#/${analysisPath("red:10 yellow:8 rules:ludo,seats=6", dice)}`;
  assert.deepEqual(diceInLink(link([1, 2])), [1, 2]);
  assert.deepEqual(diceInLink(`Look: <${link([6])}>.`), [6]);
  assert.deepEqual(diceInLink(encodeURIComponent(link([0, 3]))), [0, 3]);
  assert.deepEqual(diceInLink(link([0, 0])), []);
  assert.equal(diceInLink("red:10 yellow:8"), null);
});

const puzzle = { table: "one", roll: 3, position: "red:10 yellow:8", dice: [3, 1] };

test("a missed puzzle is never solved at the first try, and comes back until another visit solves it", () => {
  noteAnswer(puzzle, false);
  noteAnswer(puzzle, true);
  assert.deepEqual([solvedAtFirstTry([puzzle]), unsolved([puzzle])], [[], [puzzle]]);
  sessionStorage.clear();
  const imported = { ...puzzle, table: "two" };
  noteAnswer(imported, true);
  assert.deepEqual([solvedAtFirstTry([imported]), unsolved([imported])], [[], []]);
});

test("a first try stays one after a later miss, as does one that an earlier release noted", () => {
  const earlier = { ...puzzle, roll: 7, dice: [2, 2] };
  localStorage.setItem("fournests.solved", '["one 7"]');
  noteAnswer(puzzle, true);
  for (const each of [puzzle, earlier]) noteAnswer(each, false);
  assert.deepEqual(solvedAtFirstTry([puzzle, earlier]), [puzzle, earlier]);
});

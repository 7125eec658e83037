import assert from "node:assert/strict";
import { test } from "node:test";

import { boardOf, usualBoard } from "../../src/fournests/web/board/boards.js";
import { createGeometry, NEST } from "../../src/fournests/web/board/geometry.js";
import { createGestures } from "../../src/fournests/web/board/input/gestures.js";
import { markersFor, spreadOut } from "../../src/fournests/web/board/input/markers.js";
import { createSelection } from "../../src/fournests/web/board/input/selection.js";
import { distance } from "../../src/fournests/web/board/svg.js";
import { choice, loadSetup } from "./support.js";

const BOARDS = Object.keys(loadSetup().boards);
const usual = createGeometry(usualBoard(), 0);
const CHOICES = [choice(6, 9), choice(6, 10), choice(6, 13), choice(9, 12), choice(68, 72)];

const markers = (choices, picked = null) =>
  markersFor(choices, picked).map(({ kind, origin, target }) => `${kind} ${origin}-${target ?? "?"}`);

test("pawns that have one way each are tapped themselves", () => {
  assert.deepEqual(markers([choice(6, 9), choice(20, 23)]), ["pawn 6-9", "pawn 20-23"]);
  assert.deepEqual(markers([choice(6, 9)], 6), ["pawn 6-9"]);
});

test("a few targets are offered at once, if it is plain whose each is", () => {
  const apart = [choice(6, 9), choice(6, 10), choice(20, 23)];
  assert.deepEqual(markers(apart), ["target 6-9", "target 6-10", "target 20-23"]);
  assert.deepEqual(markers(CHOICES), ["pawn 6-?", "pawn 9-12", "pawn 68-72"]);
  assert.deepEqual(markers(CHOICES, 6), ["back 6-?", "target 6-9", "target 6-10", "target 6-13"]);
});

test("markers never overlap or leave the picture, on any board at its smallest", () => {
  let seed = 1;
  const random = (below) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  for (const board of BOARDS) {
    const { paths, reach } = createGeometry(boardOf({ board }), 0);
    const radius = (22.5 * 2 * reach) / 240;
    for (let trial = 0; trial < 60; trial += 1) {
      const start = random(paths[0].length - 12);
      const near = (count) => Array.from({ length: count }, () => paths[0][start + random(12)].centre);
      const pawns = near(6);
      const centres = spreadOut(near(9), { radius, reach, keptClear: () => pawns, clearance: 10 });
      for (const [index, centre] of centres.entries()) {
        assert.ok(centre.every((value) => Math.abs(value) + radius <= reach + 1e-9));
        assert.ok(centres.slice(0, index).every((other) => distance(other, centre) > 2 * radius));
      }
    }
  }
});

/** With each marker in the corner of the picture that `drawn` gives it. */
function offered(choices = CHOICES, drawn = () => [9999, 9999]) {
  const calls = [];
  const handlers = {
    onChoose: (chosen) => calls.push(...chosen.map(({ move }) => `take ${move.origin}-${move.target}`)),
    onRefuse: (origin, target) => calls.push(`refuse ${origin}-${target}`),
  };
  const selection = createSelection(handlers, () => {});
  const pieces = {
    own: (_, place) => [NEST, 6, 9, 68].filter((progress) => progress === place),
    nearest: (_, progress) => ({ progress }),
  };
  const placed = () => selection.markers().map((each) => ({ ...each, centre: drawn(each), radius: 40 }));
  const gestures = createGestures(() => usual, pieces, selection, placed);
  selection.offer(choices);
  return { ...gestures, selection, state: selection.state, calls };
}

const on = (place) => ({ point: usual.paths[0][place].centre, slack: 0 });

test("a click picks a pawn up, and a second puts it down", () => {
  const { tap, state, calls } = offered();
  tap(on(6));
  assert.equal(state.origin, 6);
  tap(on(6));
  assert.deepEqual([state.origin, calls], [null, []]);
});

test("the only pawn that can move is in hand from the start, and stays so", () => {
  const { tap, state } = offered([choice(6, 9), choice(6, 10)]);
  tap(on(6));
  assert.equal(state.origin, 6);
});

test("one's own pawn can be a target, and a pawn with one way goes at once", () => {
  const { tap, calls } = offered();
  for (const place of [6, 9, 68]) tap(on(place));
  assert.deepEqual(calls, ["take 6-9", "take 68-72"]);
});

test("a marker answers before the square under it, and a finger may just miss it", () => {
  const [x, y] = on(10).point;
  const { tap, calls } = offered([choice(6, 9), choice(6, 10)], ({ target }) =>
    target === 9 ? [x, y] : [900, 0],
  );
  tap(on(10));
  tap({ point: [945, 0], slack: 0 });
  tap({ point: [945, 0], slack: 10 });
  assert.deepEqual(calls, ["take 6-9", "take 6-10"]);
});

test("every way to one target is handed on", () => {
  const { tap, calls } = offered([choice(6, 9), choice(6, 9)]);
  tap(on(9));
  assert.deepEqual(calls, ["take 6-9", "take 6-9"]);
});

test("a wrong square, and a pawn with no step, are refused", () => {
  const { tap, calls } = offered();
  for (const place of [6, 30, NEST]) tap(on(place));
  assert.deepEqual(calls, ["refuse 6-30", "refuse 0-null"]);
});

test("a drag picks up only a pawn that can move, and a drop on a wrong square is refused", () => {
  const { pickUp, dropOffTarget, calls } = offered();
  assert.equal(pickUp(on(NEST)), undefined);
  assert.deepEqual(pickUp(on(6)), { progress: 6 });
  for (const place of [6, NEST, 11]) dropOffTarget(on(place), 6);
  assert.deepEqual(calls, ["refuse 0-null", "refuse 6-11"]);
});

test("new choices clear what was picked up and hovered over", () => {
  const { selection, state } = offered();
  selection.select(6);
  selection.hover({ origin: 6, target: 10 });
  selection.offer(CHOICES);
  assert.deepEqual([state.origin, state.hovered], [null, null]);
});

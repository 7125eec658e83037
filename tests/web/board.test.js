import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { pawnsBefore } from "../../src/fournests/web/board/animation.js";
import { boardOf, usualBoard } from "../../src/fournests/web/board/boards.js";
import { crowdedSpot } from "../../src/fournests/web/board/crowding.js";
import { createGeometry, gapTo, NEST, within } from "../../src/fournests/web/board/geometry.js";
import { createGestures } from "../../src/fournests/web/board/input/gestures.js";
import { createSelection } from "../../src/fournests/web/board/input/selection.js";
import { distance } from "../../src/fournests/web/board/svg.js";
import { choice, loadSetup } from "./support.js";

const BOARDS = Object.keys(loadSetup().boards);
const geometryOf = (board, viewpoint = 0) => createGeometry(boardOf({ board }), viewpoint);
const usual = createGeometry(usualBoard(), 0);

describe("geometry", () => {
  test("on every board, the middle of each place is found to be that place", () => {
    for (const name of BOARDS) {
      const { paths, progressAt } = geometryOf(name, 1);
      for (const [seat, path] of paths.entries()) {
        assert.deepEqual(
          path.map(({ centre }) => progressAt(seat, centre)),
          [...path.keys()],
          name,
        );
      }
    }
  });

  test("each square of a path lies beside the one before", () => {
    for (const name of BOARDS) {
      for (const path of geometryOf(name).paths) {
        for (let progress = 2; progress < path.length; progress += 1) {
          const gaps = path[progress - 1].corners.map((corner) => gapTo(path[progress], corner));
          assert.ok(Math.min(...gaps) < 1, `${name}, ${progress}`);
        }
      }
    }
  });

  test("a rival's home row and the space outside the board are no place", () => {
    assert.equal(usual.progressAt(0, usual.homeRows[2][3].centre), null);
    assert.equal(usual.progressAt(0, [usual.reach + 1, 0]), null);
  });

  test("the viewer's own home row runs up from the bottom", () => {
    for (const seat of [0, 2, 5]) {
      const [x, y] = geometryOf("6x17", seat).homeRows[seat][0].centre;
      assert.ok(Math.abs(x) < 1e-6 && y > 0);
    }
  });

  test("the gap to a square is measured to its nearest edge", () => {
    const square = usual.homeRows[0][2];
    assert.equal(gapTo(square, square.centre), 0);
    assert.ok(Math.abs(gapTo(square, within(square, [square.breadth / 2 + 10, 0])) - 10) < 0.1);
  });

  test("a pawn hops on each square, and one that bounces goes to the centre and back", () => {
    const { paths, wayOf } = geometryOf("4x13");
    const way = (trip) => wayOf({ seat: 0, ...trip }).map((area) => paths[0].indexOf(area));
    assert.deepEqual(way({ origin: 5, target: 8 }), [6, 7, 8]);
    assert.deepEqual(way({ origin: 55, target: 54, bounces: true }), [56, 57, 56, 55, 54]);
  });

  test("a step and its capture are undone to find where the animation starts", () => {
    const move = { seat: 0, origin: 6, target: 9 };
    const sent_back = [{ seat: 2, origin: 43, target: NEST }];
    const before = pawnsBefore({ pawns: [[9, 9], null, [0, 0]], move, sent_back });
    assert.deepEqual(before, [[6, 9], null, [43, 0]]);
  });
});

describe("crowding", () => {
  const spots = (seats, square) => seats.map((_, index) => crowdedSpot(index, seats, square));

  test("a lone pawn stands in the middle of its square", () => {
    assert.deepEqual(spots([0], usual.ring[0])[0].offset, [0, 0]);
  });

  test("on every square of every board, no pawn of up to six colours hides another's middle", () => {
    for (const name of BOARDS) {
      for (const square of geometryOf(name).ring) {
        for (let count = 2; count <= 6; count += 1) {
          const crowd = spots([0, 1, 2, 3, 4, 5].slice(0, count), square);
          for (const [index, { offset, radius }] of crowd.entries()) {
            assert.ok(radius > 0 && Math.abs(offset[1]) < square.length / 2, name);
            for (const other of crowd.slice(index + 1))
              assert.ok(distance(offset, other.offset) > radius, name);
          }
        }
      }
    }
  });

  test("four pawns stand apart, and more make a counted pile for each colour", () => {
    assert.equal(new Set(spots([0, 0, 0, 2], usual.ring[0]).map(({ offset }) => `${offset}`)).size, 4);
    const crowd = spots([0, 2, 0, 2, 0], usual.ring[0]);
    assert.deepEqual(
      crowd.map(({ pile }) => pile),
      [3, 2, 3, 2, 3],
    );
    assert.deepEqual(crowd[0].offset, crowd[4].offset);
    assert.notDeepEqual(crowd[0].offset, crowd[1].offset);
  });
});

describe("picking a step", () => {
  const FINGER = 45;
  const CHOICES = [choice(6, 9), choice(6, 10), choice(6, 13), choice(9, 12), choice(68, 72)];

  function offered(choices = CHOICES) {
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
    const gestures = createGestures(() => usual, pieces, selection);
    selection.offer(choices);
    return { ...gestures, selection, state: selection.state, calls };
  }

  const mouse = (place) => ({ point: usual.paths[0][place].centre, slack: 0 });
  const finger = (place) => ({ ...mouse(place), slack: FINGER });
  /** Just off the square, away from the middle lane of its arm. */
  function besideSquare(place) {
    const square = usual.paths[0][place];
    return { point: within(square, [square.breadth / 2 + 2, 0]), slack: FINGER };
  }

  test("a click selects a pawn and offers its targets, and a second puts it down", () => {
    const { tap, selection, state, calls } = offered();
    assert.equal(state.origin, null);
    tap(mouse(6));
    assert.deepEqual(selection.targets(), [9, 10, 13]);
    tap(mouse(6));
    assert.deepEqual([state.origin, calls], [null, []]);
  });

  test("the only pawn that can move is selected from the start, and stays so", () => {
    const { tap, state } = offered([choice(6, 9), choice(6, 10)]);
    assert.equal(state.origin, 6);
    tap(mouse(6));
    assert.equal(state.origin, 6);
  });

  test("one's own pawn and the centre can be targets", () => {
    const { tap, calls } = offered();
    for (const place of [6, 9, 68, 72]) tap(mouse(place));
    assert.deepEqual(calls, ["take 6-9", "take 68-72"]);
  });

  test("every way to one target is handed on", () => {
    const { tap, calls } = offered([choice(6, 9), choice(6, 9)]);
    tap(mouse(9));
    assert.deepEqual(calls, ["take 6-9", "take 6-9"]);
  });

  test("a wrong square, and a pawn with no step, are refused", () => {
    const { tap, calls } = offered();
    for (const place of [6, 30, NEST]) tap(mouse(place));
    assert.deepEqual(calls, ["refuse 6-30", "refuse 0-null"]);
  });

  test("a near miss by a finger only arms a target, and a second tap within its ring takes it", () => {
    const { tap, state, calls } = offered();
    tap(finger(6));
    tap(besideSquare(13));
    assert.deepEqual([state.armed, calls], [13, []]);
    tap(besideSquare(13));
    assert.deepEqual([state.armed, calls], [null, ["take 6-13"]]);
  });

  test("a near miss by the mouse arms nothing", () => {
    const { tap, state } = offered();
    tap(mouse(6));
    tap({ ...besideSquare(13), slack: 0 });
    assert.equal(state.armed, null);
  });

  test("a tap on the neighbour of an armed target arms that, since either could be meant", () => {
    const { tap, selection, state, calls } = offered();
    tap(finger(6));
    selection.arm(9);
    tap(finger(10));
    assert.deepEqual([state.armed, calls], [10, []]);
  });

  test("a drag picks up only a pawn that can move, and a drop on a wrong square is refused", () => {
    const { pickUp, dropOffTarget, calls } = offered();
    assert.equal(pickUp(mouse(NEST)), undefined);
    assert.deepEqual(pickUp(mouse(6)), { progress: 6 });
    for (const place of [6, NEST, 11]) dropOffTarget(mouse(place), 6);
    assert.deepEqual(calls, ["refuse 0-null", "refuse 6-11"]);
  });

  test("new choices clear what was selected, armed and hovered over", () => {
    const { selection, state } = offered();
    selection.select(6);
    selection.arm(9);
    selection.hover(10);
    selection.offer(CHOICES);
    assert.deepEqual([state.origin, state.armed, state.hovered], [null, null, null]);
  });
});

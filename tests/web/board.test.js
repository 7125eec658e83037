import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { boardOf, usualBoard } from "../../src/fournests/web/board/boards.js";
import { crowdedSpot } from "../../src/fournests/web/board/crowding.js";
import { createGeometry } from "../../src/fournests/web/board/geometry.js";
import { distance } from "../../src/fournests/web/board/svg.js";
import { loadSetup } from "./support.js";

const BOARDS = Object.keys(loadSetup().boards);
const geometryOf = (board, viewpoint = 0) => createGeometry(boardOf({ board }), viewpoint);
const usual = createGeometry(usualBoard(), 0);

/** From a point to the nearest edge of an area. */
function gapTo({ corners }, point) {
  const gaps = corners.map((from, index) => {
    const to = corners[(index + 1) % corners.length];
    return distance(from, point) + distance(point, to) - distance(from, to);
  });
  return Math.min(...gaps);
}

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

"""Perft, as chess programs have it: how many ways lead from a position through so many rolls.

A way is one of the distinct throws, and then one of its plays, for each roll. A game that is won ends its
way early, and does not count. The counts were made by the first version that had the preset.
"""

from typing import NamedTuple

import numpy as np

from fournests import Position, Rules
from fournests.compiled.arrays import words
from fournests.compiled.search_buffer import new_search
from fournests.kernel.bits import words_from
from fournests.kernel.plays import list_plays, play_end
from fournests.kernel.position import NOBODY, WINNER, copy_position, position_size
from fournests.kernel.search import OVERFLOWED
from fournests.kernel.turn import begin_roll, finish_roll
from fournests.rules.state.buffers import new_throw

MOST_SUCCESSORS = 1 << 14


class Case(NamedTuple):
    preset: str
    line: str
    counts: tuple[int, ...]
    """By depth, from 1."""

    @property
    def start(self):
        return Position.parse(self.line, Rules.preset(self.preset))


CROWDED = "red:nest,20,20,H2 blue:nest,24,24,31 yellow:22,29,nest,nest green:5,18,66 turn:red"
CROWDED_PARCHIS = "red:nest,12,12,H2 blue:nest,17,17,31 yellow:5,14,nest,nest green:5,18,66 turn:red"
CROWDED_LUDO = "red:nest,12,12,H2 blue:nest,17,17,31 yellow:9,15,nest,nest green:9,18,50 turn:red"
CASES = [
    Case("classic", CROWDED, (47, 3217, 267_920)),
    Case("classic", "red:66,H3 yellow:67,67 turn:red doubles:2", (31, 1388, 89_391)),
    Case("american", CROWDED, (38, 3059, 228_422)),
    Case("american", "red:60,60,H3 yellow:58,64 turn:red doubles:1", (139, 14_265, 1_400_317)),
    Case("parchis", CROWDED_PARCHIS, (10, 96, 919, 13_007, 174_368)),
    Case("parchis", "red:63,H3 yellow:60,63 turn:red doubles:1", (11, 134, 1312, 13_881, 130_032)),
    Case("parchis2", CROWDED_PARCHIS, (51, 3268, 219_392)),
    Case("parchis2", "red:63,H3 yellow:60,63 turn:red doubles:1", (64, 4603, 246_508)),
    Case("ludo", CROWDED_LUDO, (11, 148, 2090, 30_370, 435_495)),
    Case("ludo", "red:48,H3 yellow:45,50 turn:red doubles:1", (9, 93, 848, 7774, 67_370)),
    Case(
        "maedn",
        "red:nest,1,9,H2 blue:nest,12,14,31 yellow:3,15,nest,nest green:7,18,29,H1 turn:red",
        (6, 87, 936, 13845),
    ),
    Case("maedn", "red:38,H1,H3,H4 yellow:40,19,H2,H4 turn:red", (7, 54, 383, 2695)),
]


def write_successors(rules, position, throw, search, faces, successors):
    """In the kernel's style: write the position after each play of each throw; returns how many."""
    found = 0
    for number in range(len(faces) // 2 if position[WINNER] == NOBODY else 0):
        moment = begin_roll(rules, position, throw, search, faces[2 * number], faces[2 * number + 1])
        for play in range(list_plays(rules, position, throw, search, moment)):
            after = words_from(successors, found * position_size(rules))
            copy_position(rules, position, after)
            finish_roll(rules, after, throw, play_end(search, play))
            found += 1
    return found


def perft(start, depth, write):
    """The counts for each depth up to this one. ``write`` is `write_successors`, on arrays."""
    rules, throw, search = words(start.rules._buffer), words(new_throw()), new_search(MOST_SUCCESSORS)
    faces = words([face for dice, _ in start.rules.throws for face in (dice[0], dice[-1])])
    successors = np.zeros((depth, MOST_SUCCESSORS, len(start._buffer)), dtype=np.int64)
    counts = [0] * depth

    def visit(position, ply):
        found = write(rules, position, throw, search, faces, successors[ply].ravel())
        counts[ply] += found
        for after in successors[ply, :found] if ply + 1 < depth else ():
            visit(after, ply + 1)

    visit(words(start._buffer), 0)
    assert not search[OVERFLOWED]
    return tuple(counts)

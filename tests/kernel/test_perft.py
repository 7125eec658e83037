"""The counts of `perft` in the interpreter. tests/compiled/test_agreement.py has them to their full depth."""

import pytest

from fournests.rules.switches.presets import PRESETS
from tests.kernel.perft import CASES, perft, write_successors
from tests.support import ends_by_steps

each_case = pytest.mark.parametrize("case", CASES, ids=lambda case: case.preset)


def interpreted(*arrays):
    return write_successors(*(memoryview(array) for array in arrays))


def count_by_steps(position, depth):
    if depth == 0 or position.winner is not None:
        return int(depth == 0)
    ends = (end for dice, _ in position.rules.throws for end in ends_by_steps(position.throw(*dice)))
    return sum(count_by_steps(end, depth - 1) for end in ends)


def test_every_preset_has_counts():
    assert {case.preset for case in CASES} == set(PRESETS)


@each_case
def test_the_interpreter_finds_the_known_number_of_plays(case):
    assert perft(case.start, 2, interpreted) == case.counts[:2]


@each_case
@pytest.mark.parametrize("depth", [1, pytest.param(2, marks=pytest.mark.sweep)])
def test_trying_every_step_finds_the_same_number(case, depth):
    assert count_by_steps(case.start, depth) == case.counts[depth - 1]

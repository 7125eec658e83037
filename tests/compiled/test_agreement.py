"""The kernel compiles unchanged, and the machine code agrees with the interpreter at every step."""

import ast
from pathlib import Path
from random import Random

import numpy as np
import pytest

import fournests.kernel
from fournests.compiled import Words
from fournests.compiled.jit import compiled
from fournests.kernel import field
from fournests.kernel.bits import count_bits, lowest_bit, nth_bit
from fournests.kernel.chance import LARGEST_SEED, draw, pick, seeded_throw
from fournests.kernel.moment import HOME_BONUS
from fournests.kernel.plays import list_plays, offered_steps, play_end
from fournests.kernel.position import set_start, state_size
from fournests.kernel.referee import step_fault
from fournests.kernel.search import CAPACITY, MOMENT, OVERFLOWED, search_size
from fournests.kernel.steps import after_step, make_step
from fournests.kernel.turn import begin_roll, finish_roll
from fournests.players.scores import NOTES_SIZE, note_threats, play_score
from tests.support import random_rules, random_seats

NODES = 1 << 13
LONGEST_TRACE = 1_000_000


def trace_game(rules: Words, state: Words, search: Words, notes: Words, seats: int, seed: int, trace: Words):
    """Play a random game, writing down every answer of the kernel; returns how many there were."""
    set_start(rules, state, seats, lowest_bit(seats))
    length = throws = 0
    while state[field.WINNER] == field.NOBODY:
        throws += 1
        first, second = seeded_throw(seed, throws)
        moment = begin_roll(rules, state, search, first, second)
        note_threats(rules, state, notes)
        for play in range(list_plays(rules, state, search, moment)):
            trace[length] = search[play_end(search, play) + MOMENT]
            trace[length + 1] = play_score(rules, state, notes, trace[length], True)
            length += 2
        while True:
            steps = offered_steps(rules, state, search, moment)
            tried = make_step(draw(seed, -length) % 4, length % (HOME_BONUS + 1))
            trace[length], trace[length + 1] = steps, step_fault(rules, state, search, moment, tried)
            length += 2
            if not steps:
                break
            moment = after_step(rules, state, moment, nth_bit(steps, pick(seed, -length, count_bits(steps))))
        finish_roll(rules, state, moment)
    return length


def traced(play, make_buffer, rules, seats, seed):
    state, trace = make_buffer([0] * state_size(rules._buffer)), make_buffer([0] * LONGEST_TRACE)
    search = make_buffer([0] * search_size(NODES))
    search[CAPACITY] = NODES
    length = play(
        make_buffer(rules._buffer), state, search, make_buffer([0] * NOTES_SIZE), seats, seed, trace
    )
    assert not search[OVERFLOWED]
    return list(trace[:length]), list(state)


@pytest.mark.slow
def test_compiled_and_interpreted_games_agree_over_random_switches():
    machine_trace_game, chance = compiled(trace_game), Random(2)
    for _ in range(45):
        rules = random_rules(chance)
        seats = random_seats(chance, rules)
        game = rules, sum(1 << seat for seat in seats), chance.randint(0, LARGEST_SEED)
        interpreted = traced(trace_game, list, *game)
        assert interpreted[0]
        assert traced(machine_trace_game, lambda words: np.array(words, dtype=np.int64), *game) == interpreted


def test_the_kernel_imports_nothing_from_outside_itself():
    trees = [ast.parse(path.read_text()) for path in Path(fournests.kernel.__file__).parent.glob("*.py")]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    modules |= {name.name for node in nodes if isinstance(node, ast.Import) for name in node.names}
    assert {module for module in modules if not module.startswith("fournests.kernel")} == {"typing"}

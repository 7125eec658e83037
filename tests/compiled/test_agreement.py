"""The kernel compiles unchanged, and the machine code agrees with the interpreter at every step."""

import ast
import sys
from pathlib import Path
from random import Random

import numpy as np
import pytest

import fournests.kernel
from fournests.compiled import Words, compiled_here
from fournests.compiled.arrays import words
from fournests.compiled.search_buffer import new_search
from fournests.kernel.bits import count_bits, lowest_bit, nth_bit, words_from
from fournests.kernel.chance import LARGEST_SEED, draw, pick, seeded_throw
from fournests.kernel.moment import HOME_BONUS
from fournests.kernel.plays import list_plays, offered_steps, play_end
from fournests.kernel.position import NOBODY, WINNER, position_size, set_start
from fournests.kernel.referee import step_fault
from fournests.kernel.search import OVERFLOWED
from fournests.kernel.steps import after_step, make_step
from fournests.kernel.turn import begin_roll, finish_roll
from fournests.players.scores import THREATS_SIZE, note_threats, play_score
from fournests.rules.state import buffers
from fournests.rules.state.buffers import new_throw
from tests.kernel.perft import CASES, perft, write_successors
from tests.support import few_or_all, random_rules, random_seats

NODES = 1 << 13
LONGEST_TRACE = 1_000_000


def trace_game(rules, position, throw, search, threats, seats, seed, trace):
    """Play a random game, writing down every answer of the kernel; returns how many there were."""
    set_start(rules, position, seats, lowest_bit(seats))
    length = throws = 0
    while position[WINNER] == NOBODY:
        throws += 1
        first, second = seeded_throw(seed, throws)
        moment = begin_roll(rules, position, throw, search, first, second)
        note_threats(rules, position, throw, threats)
        for play in range(list_plays(rules, position, throw, search, moment)):
            trace[length] = play_end(search, play)
            trace[length + 1] = play_score(rules, position, throw, threats, trace[length], True)
            length += 2
        while True:
            steps = offered_steps(rules, position, throw, search, moment)
            tried = make_step(draw(seed, -length) % 4, length % (HOME_BONUS + 1))
            trace[length], trace[length + 1] = (
                steps,
                step_fault(rules, position, throw, search, moment, tried),
            )
            length += 2
            if not steps:
                break
            moment = after_step(
                rules, position, throw, moment, nth_bit(steps, pick(seed, -length, count_bits(steps)))
            )
        finish_roll(rules, position, throw, moment)
    return length


def ask_kernel(
    rules_array: Words,
    position_array: Words,
    throw_array: Words,
    search_array: Words,
    faces: Words,
    answers: Words,
    seats: int,
    seed: int,
) -> int:
    """`trace_game` if there are seats, or else `write_successors`: one function, so as to compile once."""
    rules, position = words_from(rules_array, 0), words_from(position_array, 0)
    throw, search = words_from(throw_array, 0), words_from(search_array, 0)
    if seats:
        threats, trace = words_from(answers, 0), words_from(answers, THREATS_SIZE)
        return trace_game(rules, position, throw, search, threats, seats, seed, trace)
    return write_successors(rules, position, throw, search, faces, answers)


@pytest.fixture(scope="module")
def machine_form():
    return compiled_here(ask_kernel)


def interpreted_game(rules, seats, seed):
    position, search, trace = [0] * position_size(rules), buffers.new_search(NODES), [0] * LONGEST_TRACE
    length = trace_game(rules, position, new_throw(), search, [0] * THREATS_SIZE, seats, seed, trace)
    assert length
    assert not search[OVERFLOWED]
    return trace[:length], position


def compiled_game(machine_form, rules, seats, seed):
    position, answers = words([0] * position_size(rules)), np.zeros(THREATS_SIZE + LONGEST_TRACE, np.int64)
    arrays = words(rules), position, words(new_throw()), new_search(NODES), words([0]), answers
    length = machine_form(*arrays, seats, seed)
    return answers[THREATS_SIZE:][:length].tolist(), position.tolist()


@pytest.mark.slow
@pytest.mark.parametrize("games", few_or_all(20, 45))
def test_compiled_and_interpreted_games_agree_over_random_switches(machine_form, games):
    chance = Random(2)
    for _ in range(games):
        rules = random_rules(chance)
        seats = random_seats(chance, rules)
        game = rules._buffer, sum(1 << seat for seat in seats), chance.randint(0, LARGEST_SEED)
        assert compiled_game(machine_form, *game) == interpreted_game(*game)


@pytest.mark.slow
def test_machine_code_finds_the_known_number_of_plays_at_every_depth(machine_form):
    found = [
        perft(case.start, len(case.counts), lambda *arrays: machine_form(*arrays, 0, 0)) for case in CASES
    ]
    assert found == [case.counts for case in CASES]


def test_the_kernel_imports_only_itself_and_the_standard_library():
    trees = [ast.parse(path.read_text()) for path in Path(fournests.kernel.__file__).parent.glob("*.py")]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    modules |= {name.name for node in nodes if isinstance(node, ast.Import) for name in node.names}
    outside = {module.partition(".")[0] for module in modules if not module.startswith("fournests.kernel")}
    assert "typing" in outside
    assert outside <= sys.stdlib_module_names

"""One game of self-play and what it teaches, by TD(lambda). In the kernel's style, so that it compiles."""

from fournests.compiled import Floats, Words
from fournests.compiled.vectors import WIDTH, add_to_rows, dot_row
from fournests.kernel.bits import words_from
from fournests.kernel.chance import seeded_throw
from fournests.kernel.geometry import MAX_SEATS, PARTNER, SEATS
from fournests.kernel.position import LARGEST_POSITION, NOBODY, WINNER, copy_position, is_in_play
from fournests.kernel.search import MOMENT, OVERFLOWED
from fournests.kernel.turn import begin_roll, finish_race
from fournests.kernel.types import PositionBuffer, RulesBuffer, SearchBuffer, ThrowBuffer
from fournests.players.network import scratch
from fournests.players.network.features import index
from fournests.players.network.value import best_play, evaluate

LONGEST_GAME = 1500
"""Rolls. A longer game is cut off there, with the network's own guess as its result."""
HISTORY_SIZE = (LONGEST_GAME + 1) * LARGEST_POSITION

# In ``targets``, by seat.
RETURNS, ERRORS, TARGETS_SIZE = 0, MAX_SEATS, 2 * MAX_SEATS


def learn_from_a_game(
    rules_array: Words,
    history: Words,
    search_array: Words,
    weights: Floats,
    work: Words,
    numbers: Floats,
    targets: Floats,
    gradient: Floats,
    seed: int,
    trace_decay: float,
) -> int:
    """Play from the position at the head of ``history`` and add to the gradient; returns the rolls."""
    rules: RulesBuffer = words_from(rules_array, 0)
    search: SearchBuffer = words_from(search_array, 0)
    position: PositionBuffer = words_from(history, 0)
    throw: ThrowBuffer = words_from(work, scratch.SPARE_THROW)
    rolls = 0
    while position[WINNER] == NOBODY and rolls < LONGEST_GAME:
        rolls += 1
        before, position = position, words_from(history, rolls * LARGEST_POSITION)
        copy_position(rules, before, position)
        first, second = seeded_throw(seed, rolls)
        moment = begin_roll(rules, position, throw, search, first, second)
        end = best_play(rules, position, throw, search, weights, work, numbers, moment)
        if search[OVERFLOWED]:
            return 0
        finish_race(rules, position, throw, search[end + MOMENT])
    evaluate(rules, position, weights, work, numbers)
    for seat in range(rules[SEATS]):
        targets[RETURNS + seat] = numbers[scratch.CHANCES + seat]
    for roll in range(rolls - 1, -1, -1):
        position = words_from(history, roll * LARGEST_POSITION)
        evaluate(rules, position, weights, work, numbers)
        for seat in range(rules[SEATS]):
            error = numbers[scratch.CHANCES + seat] - targets[RETURNS + seat]
            targets[ERRORS + seat] = error if rules[PARTNER + seat] == seat else error / 2
            targets[RETURNS + seat] += (1 - trace_decay) * error
        add_gradient(rules, position, weights, work, numbers, targets, gradient)
    return rolls


def add_gradient(
    rules: RulesBuffer,
    position: PositionBuffer,
    weights: Floats,
    work: Words,
    numbers: Floats,
    targets: Floats,
    gradient: Floats,
) -> None:
    """Carry the ERRORS in the scores of the position just evaluated back through both layers."""
    share = index.QUARTERS / rules[SEATS]
    second_slopes, seat_slopes = scratch.SLOPES, scratch.SLOPES + WIDTH
    for output in range(WIDTH):
        numbers[second_slopes + output] = 0
    for seat in range(rules[SEATS]):
        if is_in_play(position, seat):
            error, row = targets[ERRORS + seat], (index.SCORE + work[scratch.QUARTER + seat]) * WIDTH
            for output in range(WIDTH):
                active = numbers[scratch.SECOND_LAYER + output]
                gradient[row + output] += error * active
                numbers[second_slopes + output] += error * weights[row + output] * (active > 0)
    add_to_rows(
        gradient, work, numbers, scratch.SECOND_LIST, work[scratch.LIST_END + MAX_SEATS], second_slopes
    )
    for seat in range(rules[SEATS]):
        if is_in_play(position, seat):
            error, first_row = targets[ERRORS + seat], index.TOGETHER + work[scratch.QUARTER + seat] * WIDTH
            for output in range(WIDTH):
                active, own = (
                    numbers[scratch.FIRST_LAYER + seat * WIDTH + output],
                    index.OWN_SCORE * WIDTH + output,
                )
                gradient[own] += error * active
                slope = error * weights[own] + share * dot_row(
                    weights, first_row + output, numbers, second_slopes
                )
                numbers[seat_slopes + output] = slope * (active > 0)
            add_to_rows(
                gradient,
                work,
                numbers,
                seat * scratch.LIST_CAPACITY,
                work[scratch.LIST_END + seat],
                seat_slopes,
            )

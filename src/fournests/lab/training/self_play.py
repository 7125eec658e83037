"""One game of self-play and what it teaches, by TD(lambda). In the kernel's style, so that it compiles."""

from fournests.compiled import Floats, Words
from fournests.compiled.vectors import WIDTH, add_to_rows, dot_row
from fournests.kernel import field
from fournests.kernel.bits import Buffer, words_from
from fournests.kernel.chance import seeded_throw
from fournests.kernel.geometry import MAX_SEATS, PARTNER, SEATS
from fournests.kernel.position import copy_state, is_in_play
from fournests.kernel.search import MOMENT, OVERFLOWED
from fournests.kernel.turn import begin_roll, finish_race
from fournests.players.network import scratch
from fournests.players.network.features import index
from fournests.players.network.value import best_play, evaluate

LONGEST_LESSON = 1500
"""Rolls. A longer game is cut off there, with the network's own guess as its result."""
HISTORY_SIZE = (LONGEST_LESSON + 1) * scratch.STATE_ROOM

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
    rules, search = words_from(rules_array, 0), words_from(search_array, 0)
    rolls, state = 0, words_from(history, 0)
    while state[field.WINNER] == field.NOBODY and rolls < LONGEST_LESSON:
        rolls += 1
        before, state = state, words_from(history, rolls * scratch.STATE_ROOM)
        copy_state(rules, before, state)
        first, second = seeded_throw(seed, rolls)
        end = best_play(
            rules, state, search, weights, work, numbers, begin_roll(rules, state, search, first, second)
        )
        if search[OVERFLOWED]:
            return 0
        finish_race(rules, state, search[end + MOMENT])
    evaluate(rules, state, weights, work, numbers)
    for seat in range(rules[SEATS]):
        targets[RETURNS + seat] = numbers[scratch.CHANCES + seat]
    for roll in range(rolls - 1, -1, -1):
        state = words_from(history, roll * scratch.STATE_ROOM)
        evaluate(rules, state, weights, work, numbers)
        for seat in range(rules[SEATS]):
            error = numbers[scratch.CHANCES + seat] - targets[RETURNS + seat]
            targets[ERRORS + seat] = error if rules[PARTNER + seat] == seat else error / 2
            targets[RETURNS + seat] += (1 - trace_decay) * error
        add_gradient(rules, state, weights, work, numbers, targets, gradient)
    return rolls


def add_gradient(
    rules: Buffer,
    state: Buffer,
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
        if is_in_play(state, seat):
            error, row = targets[ERRORS + seat], (index.SCORE + work[scratch.QUARTER + seat]) * WIDTH
            for output in range(WIDTH):
                active = numbers[scratch.SECOND_LAYER + output]
                gradient[row + output] += error * active
                numbers[second_slopes + output] += error * weights[row + output] * (active > 0)
    add_to_rows(
        gradient, work, numbers, scratch.SECOND_LIST, work[scratch.LIST_END + MAX_SEATS], second_slopes
    )
    for seat in range(rules[SEATS]):
        if is_in_play(state, seat):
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
                gradient, work, numbers, seat * scratch.LIST_ROOM, work[scratch.LIST_END + seat], seat_slopes
            )

"""From a position to each side's chance to win, and so to the best play of a roll."""

from math import exp

from fournests.compiled import Floats, Words
from fournests.compiled.vectors import WIDTH, dot_row, sum_rows
from fournests.kernel import field
from fournests.kernel.bits import Buffer, words_from
from fournests.kernel.geometry import MAX_SEATS, PARTNER, SEATS
from fournests.kernel.plays import list_plays, play_end
from fournests.kernel.position import copy_state, is_in_play
from fournests.kernel.search import MOMENT
from fournests.kernel.turn import finish_race
from fournests.players.network import scratch
from fournests.players.network.features import index
from fournests.players.network.features.pawns import tell
from fournests.players.network.features.position import table_of, tell_position
from fournests.players.network.features.summary import are_rivals

LARGEST_SCORE = 30.0
CERTAIN_WIN = 2.0
"""Above any chance, so that a play that wins is taken over one that is merely sure to."""


def evaluate(rules: Buffer, state: Buffer, weights: Floats, work: Words, numbers: Floats) -> None:
    """Leave in CHANCES each seat's chance to be the next side home."""
    work[scratch.POSITIONS_LEFT] -= 1
    if state[field.WINNER] != field.NOBODY:
        for seat in range(rules[SEATS]):
            numbers[scratch.CHANCES + seat] = not are_rivals(rules, seat, state[field.WINNER])
        return
    tell_position(rules, state, work, numbers)
    share = index.QUARTERS / rules[SEATS]
    end = tell(work, numbers, scratch.SECOND_LIST, index.TOGETHER_TABLE + table_of(rules, state), 1.0)
    for seat in range(rules[SEATS]):
        if is_in_play(state, seat):
            outputs, first_row = (
                scratch.FIRST_LAYER + seat * WIDTH,
                index.TOGETHER + work[scratch.QUARTER + seat] * WIDTH,
            )
            sum_rows(weights, work, numbers, seat * scratch.LIST_ROOM, work[scratch.LIST_END + seat], outputs)
            for output in range(WIDTH):
                end = tell(work, numbers, end, first_row + output, numbers[outputs + output] * share)
    work[scratch.LIST_END + MAX_SEATS] = end
    sum_rows(weights, work, numbers, scratch.SECOND_LIST, end, scratch.SECOND_LAYER)
    for seat in range(rules[SEATS]):
        if is_in_play(state, seat):
            own = dot_row(weights, index.OWN_SCORE, numbers, scratch.FIRST_LAYER + seat * WIDTH)
            together = dot_row(
                weights, index.SCORE + work[scratch.QUARTER + seat], numbers, scratch.SECOND_LAYER
            )
            numbers[scratch.SCORES + seat] = own + together
    share_out(rules, state, numbers)


def share_out(rules: Buffer, state: Buffer, numbers: Floats) -> None:
    """The softmax of the sides' scores. A side's is the mean of its seats'."""
    turn, total = state[field.TURN], 0.0
    base = numbers[scratch.SCORES + turn] + numbers[scratch.SCORES + rules[PARTNER + turn]]
    for seat in range(rules[SEATS]):
        odds, partner = 0.0, rules[PARTNER + seat]
        if is_in_play(state, seat):
            score = (numbers[scratch.SCORES + seat] + numbers[scratch.SCORES + partner] - base) / 2
            odds = exp(min(score, LARGEST_SCORE))
        numbers[scratch.CHANCES + seat] = odds
        total += odds * (seat <= partner)
    for seat in range(rules[SEATS]):
        numbers[scratch.CHANCES + seat] /= total


def chance_after(
    rules: Buffer, state: Buffer, weights: Floats, work: Words, numbers: Floats, moment: int
) -> float:
    """The mover's chance after the play that ends in this moment. Everyone's is left in CHANCES."""
    after = words_from(work, scratch.AFTER)
    copy_state(rules, state, after)
    finish_race(rules, after, moment)
    evaluate(rules, after, weights, work, numbers)
    return (
        CERTAIN_WIN
        if after[field.WINNER] != field.NOBODY
        else float(numbers[scratch.CHANCES + state[field.MOVER]])
    )


def best_play(
    rules: Buffer, state: Buffer, search: Buffer, weights: Floats, work: Words, numbers: Floats, moment: int
) -> int:
    """The last node of the play that leaves the mover the best chance."""
    plays = list_plays(rules, state, search, moment)
    best, top = play_end(search, 0), -1.0
    for play in range(plays if plays > 1 else 0):
        chance = chance_after(rules, state, weights, work, numbers, search[play_end(search, play) + MOMENT])
        if chance > top:
            best, top = play_end(search, play), chance
    return best

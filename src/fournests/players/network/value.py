"""From a position to each side's chance to win, and so to the best play of a roll."""

from math import exp

from fournests.compiled import Floats, Words
from fournests.compiled.vectors import WIDTH, dot_row, sum_rows
from fournests.kernel.bits import words_from
from fournests.kernel.geometry import MAX_SEATS, PARTNER, SEATS
from fournests.kernel.plays import list_plays, play_end, play_node
from fournests.kernel.position import NOBODY, TURN, WINNER, copy_position, is_in_play
from fournests.kernel.search import MOMENT
from fournests.kernel.throw import MOVER
from fournests.kernel.turn import begin_roll, finish_race
from fournests.kernel.types import Moment, Node, PositionBuffer, RulesBuffer, SearchBuffer, ThrowBuffer
from fournests.players.network import scratch
from fournests.players.network.features import index
from fournests.players.network.features.pawns import add_feature
from fournests.players.network.features.position import list_features, table_of
from fournests.players.network.features.summary import are_rivals

LARGEST_SCORE = 30.0
CERTAIN_WIN = 2.0
"""Above any chance, so that a play that wins is taken over one that is merely sure to."""


def evaluate(
    rules: RulesBuffer, position: PositionBuffer, weights: Floats, work: Words, numbers: Floats
) -> None:
    """Leave in CHANCES each seat's chance to be the next side home."""
    work[scratch.POSITIONS_LEFT] -= 1
    if position[WINNER] != NOBODY:
        for seat in range(rules[SEATS]):
            numbers[scratch.CHANCES + seat] = not are_rivals(rules, seat, position[WINNER])
        return
    list_features(rules, position, work, numbers)
    share = index.QUARTERS / rules[SEATS]
    end = add_feature(
        work, numbers, scratch.SECOND_LIST, index.TOGETHER_TABLE + table_of(rules, position), 1.0
    )
    for seat in range(rules[SEATS]):
        if is_in_play(position, seat):
            outputs, first_row = (
                scratch.FIRST_LAYER + seat * WIDTH,
                index.TOGETHER + work[scratch.QUARTER + seat] * WIDTH,
            )
            sum_rows(
                weights, work, numbers, seat * scratch.LIST_CAPACITY, work[scratch.LIST_END + seat], outputs
            )
            for output in range(WIDTH):
                end = add_feature(work, numbers, end, first_row + output, numbers[outputs + output] * share)
    work[scratch.LIST_END + MAX_SEATS] = end
    sum_rows(weights, work, numbers, scratch.SECOND_LIST, end, scratch.SECOND_LAYER)
    for seat in range(rules[SEATS]):
        if is_in_play(position, seat):
            own = dot_row(weights, index.OWN_SCORE, numbers, scratch.FIRST_LAYER + seat * WIDTH)
            together = dot_row(
                weights, index.SCORE + work[scratch.QUARTER + seat], numbers, scratch.SECOND_LAYER
            )
            numbers[scratch.SCORES + seat] = own + together
    share_out(rules, position, numbers)


def share_out(rules: RulesBuffer, position: PositionBuffer, numbers: Floats) -> None:
    """The softmax of the sides' scores. A side's is the mean of its seats'."""
    turn, total = position[TURN], 0.0
    base = numbers[scratch.SCORES + turn] + numbers[scratch.SCORES + rules[PARTNER + turn]]
    for seat in range(rules[SEATS]):
        odds, partner = 0.0, rules[PARTNER + seat]
        if is_in_play(position, seat):
            score = (numbers[scratch.SCORES + seat] + numbers[scratch.SCORES + partner] - base) / 2
            odds = exp(min(score, LARGEST_SCORE))
        numbers[scratch.CHANCES + seat] = odds
        total += odds * (seat <= partner)
    for seat in range(rules[SEATS]):
        numbers[scratch.CHANCES + seat] /= total


def chance_after(
    rules: RulesBuffer,
    position: PositionBuffer,
    throw: ThrowBuffer,
    weights: Floats,
    work: Words,
    numbers: Floats,
    moment: Moment,
) -> float:
    """The mover's chance after the play that ends in this moment. Everyone's is left in CHANCES."""
    after: PositionBuffer = words_from(work, scratch.AFTER)
    copy_position(rules, position, after)
    finish_race(rules, after, throw, moment)
    evaluate(rules, after, weights, work, numbers)
    return CERTAIN_WIN if after[WINNER] != NOBODY else float(numbers[scratch.CHANCES + throw[MOVER]])


def best_play(
    rules: RulesBuffer,
    position: PositionBuffer,
    throw: ThrowBuffer,
    search: SearchBuffer,
    weights: Floats,
    work: Words,
    numbers: Floats,
    moment: Moment,
) -> Node:
    """The last node of the play that leaves the mover the best chance."""
    plays = list_plays(rules, position, throw, search, moment)
    best, top = play_node(search, 0), -1.0
    for play in range(plays if plays > 1 else 0):
        chance = chance_after(rules, position, throw, weights, work, numbers, play_end(search, play))
        if chance > top:
            best, top = play_node(search, play), chance
    return best


def play_throw(
    rules: RulesBuffer,
    position: PositionBuffer,
    search: SearchBuffer,
    weights: Floats,
    work: Words,
    numbers: Floats,
    first: int,
    second: int,
) -> None:
    """Move a position on by the `best_play` of these dice."""
    throw: ThrowBuffer = words_from(work, scratch.SPARE_THROW)
    moment = begin_roll(rules, position, throw, search, first, second)
    end = best_play(rules, position, throw, search, weights, work, numbers, moment)
    finish_race(rules, position, throw, search[end + MOMENT])


def rate_position(rules: Words, position: Words, weights: Floats, work: Words, numbers: Floats) -> None:
    """`evaluate`, for a caller that has arrays."""
    evaluate(words_from(rules, 0), words_from(position, 0), weights, work, numbers)


def rate_ends(
    rules_array: Words,
    position_array: Words,
    throw_array: Words,
    weights: Floats,
    work: Words,
    numbers: Floats,
    ends: Words,
    chances: Floats,
) -> None:
    """Fill ``chances`` with `chance_after` each of these moments."""
    rules: RulesBuffer = words_from(rules_array, 0)
    position: PositionBuffer = words_from(position_array, 0)
    throw: ThrowBuffer = words_from(throw_array, 0)
    for play in range(len(ends)):
        chances[play] = chance_after(rules, position, throw, weights, work, numbers, ends[play])

"""Expectimax over the dice: a play is worth the average of what the next throws lead to.

Each later throw is played as the network would play it, for whoever makes it. The candidates that stay
close are looked at one roll deeper each time, while the budget lasts.
"""

from fournests.compiled import Floats, Words
from fournests.kernel.bits import words_from
from fournests.kernel.plays import list_plays, play_node
from fournests.kernel.position import LARGEST_POSITION, NOBODY, WINNER, copy_position
from fournests.kernel.throw import MOVER
from fournests.kernel.turn import finish_race
from fournests.kernel.types import Moment, Node, PositionBuffer, RulesBuffer, SearchBuffer, ThrowBuffer
from fournests.players.network import scratch
from fournests.players.network.candidates import best_candidate, count_within, first_candidates, shortlist
from fournests.players.network.scratch import CANDIDATES, DEEPEST, LINE, NEXT_THROW
from fournests.players.network.value import evaluate, play_throw

FIRST_MARGIN = 0.012
"""How far behind the best a play may be and still be looked into. It shrinks with each roll of depth."""
MARGIN_SHRINKS = 3
USUAL_PLAYS = 10


def searched_play(
    rules: RulesBuffer,
    position: PositionBuffer,
    throw: ThrowBuffer,
    search: SearchBuffer,
    weights: Floats,
    work: Words,
    numbers: Floats,
    moment: Moment,
    budget: int,
) -> Node:
    """The last node of the best play that a search of ``budget`` positions finds."""
    plays = list_plays(rules, position, throw, search, moment)
    if plays == 1:
        return play_node(search, 0)
    work[scratch.POSITIONS_LEFT] = budget
    kept = first_candidates(rules, position, throw, search, weights, work, numbers, plays)
    throws = int(work[scratch.THROW_COUNT])
    margin, cost_each = FIRST_MARGIN, throws * USUAL_PLAYS
    for depth in range(1, DEEPEST + 1):
        left = int(work[scratch.POSITIONS_LEFT])
        kept = min(count_within(numbers, kept, margin), left // cost_each)
        if kept < 2:
            break
        for rank in range(kept):
            end = int(work[CANDIDATES + rank])
            worth = expected_chance(rules, position, throw, search, weights, work, numbers, end, depth)
            if work[scratch.POSITIONS_LEFT] < 0:
                break
            shortlist(work, numbers, rank, end, worth)
        margin, cost_each = (
            margin / MARGIN_SHRINKS,
            (left - work[scratch.POSITIONS_LEFT]) * throws // kept + 1,
        )
    return best_candidate(search, work, list_plays(rules, position, throw, search, moment))


def expected_chance(
    rules: RulesBuffer,
    position: PositionBuffer,
    throw: ThrowBuffer,
    search: SearchBuffer,
    weights: Floats,
    work: Words,
    numbers: Floats,
    end: Moment,
    depth: int,
) -> float:
    """The mover's chance after a play, averaged over every run of so many further throws.

    The answer is void if POSITIONS_LEFT runs out.
    """
    copy_position(rules, position, words_from(work, LINE))
    finish_race(rules, words_from(work, LINE), throw, end)
    work[NEXT_THROW], numbers[scratch.LIKELIHOOD] = 0, 1.0
    ply, total = 0, 0.0
    while ply >= 0 and work[scratch.POSITIONS_LEFT] >= 0:
        here: PositionBuffer = words_from(work, LINE + ply * LARGEST_POSITION)
        number = int(work[NEXT_THROW + ply])
        if ply == depth or here[WINNER] != NOBODY:
            evaluate(rules, here, weights, work, numbers)
            total += numbers[scratch.LIKELIHOOD + ply] * numbers[scratch.CHANCES + throw[MOVER]]
            ply -= 1
        elif number == work[scratch.THROW_COUNT]:
            ply -= 1
        else:
            low, high = int(work[scratch.THROWS + 2 * number]), int(work[scratch.THROWS + 2 * number + 1])
            work[NEXT_THROW + ply] = number + 1
            ply += 1
            after: PositionBuffer = words_from(work, LINE + ply * LARGEST_POSITION)
            copy_position(rules, here, after)
            play_throw(rules, after, search, weights, work, numbers, low, high)
            work[NEXT_THROW + ply] = 0
            numbers[scratch.LIKELIHOOD + ply] = (
                numbers[scratch.LIKELIHOOD + ply - 1] * numbers[scratch.THROW_CHANCE + number]
            )
    return total

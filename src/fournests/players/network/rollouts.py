"""Choosing among close plays by short rollouts: each is played on for a round, on the same dice.

Every throw is played as the network would play it. What a play is worth often shows only at the mover's own
next throw, and with three players or more `expectimax` seldom sees that far.
"""

from fournests.compiled import Floats, Words
from fournests.kernel.bits import count_bits, words_from
from fournests.kernel.chance import FACES
from fournests.kernel.plays import list_plays, play_node
from fournests.kernel.position import IN_PLAY, NOBODY, WINNER, copy_position
from fournests.kernel.throw import MOVER
from fournests.kernel.turn import finish_race
from fournests.kernel.types import Moment, Node, PositionBuffer, RulesBuffer, SearchBuffer, ThrowBuffer
from fournests.players.network import scratch
from fournests.players.network.candidates import best_candidate, count_within, first_candidates, shortlist
from fournests.players.network.scratch import (
    CANDIDATES,
    MOST_BATCHES,
    MOST_ROLLS,
    POSITIONS_LEFT,
    ROLLOUTS,
    WORTH,
)
from fournests.players.network.value import evaluate, play_throw

MOST_ROLLED_OUT = 4
FIRST_MARGIN = 0.018
"""How far behind the best a play may be at first sight, and still be rolled out."""
LATER_MARGIN = 0.004
"""The same for the sum of its batches."""
FIRST_SIGHT_WEIGHT = 0.2
"""Beside one batch."""


def rolled_out_play(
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
    """The last node of the best play. Batches after the first must fit into ``budget`` positions in all."""
    plays = list_plays(rules, position, throw, search, moment)
    if plays == 1:
        return play_node(search, 0)
    work[POSITIONS_LEFT] = budget
    kept = first_candidates(rules, position, throw, search, weights, work, numbers, plays)
    kept, cost_each = count_within(numbers, min(kept, MOST_ROLLED_OUT), FIRST_MARGIN), 0
    for rank in range(kept):
        numbers[WORTH + rank] *= FIRST_SIGHT_WEIGHT
    for batch in range(MOST_BATCHES):
        left = int(work[POSITIONS_LEFT])
        if kept == 1 or (batch > 0 and kept * cost_each > left):
            break
        for rank in range(kept):
            end = int(work[CANDIDATES + rank])
            chance = mean_chance(rules, position, throw, search, weights, work, numbers, end, batch)
            shortlist(work, numbers, rank, end, numbers[WORTH + rank] + chance)
        cost_each = (left - int(work[POSITIONS_LEFT])) // kept
        kept = count_within(numbers, kept, LATER_MARGIN)
    return best_candidate(search, work, list_plays(rules, position, throw, search, moment))


def mean_chance(
    rules: RulesBuffer,
    position: PositionBuffer,
    throw: ThrowBuffer,
    search: SearchBuffer,
    weights: Floats,
    work: Words,
    numbers: Floats,
    end: Moment,
    batch: int,
) -> float:
    """The mover's chance at the ends of a batch of rollouts from a play."""
    later: PositionBuffer = words_from(work, scratch.LINE)
    rolls, total = min(count_bits(position[IN_PLAY]) + 1, MOST_ROLLS), 0.0
    for rollout in range(ROLLOUTS):
        copy_position(rules, position, later)
        finish_race(rules, later, throw, end)
        for roll in range(rolls):
            if later[WINNER] == NOBODY:
                dice = int(work[scratch.DICE + (batch * MOST_ROLLS + roll) * ROLLOUTS + rollout])
                play_throw(rules, later, search, weights, work, numbers, dice // FACES + 1, dice % FACES + 1)
        evaluate(rules, later, weights, work, numbers)
        total += numbers[scratch.CHANCES + throw[MOVER]]
    return total / ROLLOUTS

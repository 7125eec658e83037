"""How each level chooses its play, in the kernel's style so that it compiles."""

from fournests.compiled import Floats, Words
from fournests.kernel.bits import count_bits, words_from
from fournests.kernel.chance import pick
from fournests.kernel.moment import captured
from fournests.kernel.plays import list_plays, play_end, play_node
from fournests.kernel.position import IN_PLAY
from fournests.kernel.search import MOMENT
from fournests.kernel.steps import is_won
from fournests.kernel.types import Moment, Node, PositionBuffer, RulesBuffer, SearchBuffer, ThrowBuffer
from fournests.players.network.expectimax import searched_play
from fournests.players.network.rollouts import rolled_out_play
from fournests.players.network.value import best_play, chance_after

EASY, MEDIUM, EXPERT, MASTER = range(4)

SEARCH_BUDGET, ROLLOUT_BUDGET = 20_000, 6000
"""Positions looked at in one roll."""
EASY_NOTICES = 2
"""How many plays come to mind."""
EASY_SEES_CAPTURES = 60
"""In a hundred rolls."""
MEDIUM_MISJUDGES = 0.042
"""The most by which it is wrong about its chance after a play."""


def level_play(
    rules: RulesBuffer,
    position: PositionBuffer,
    throw: ThrowBuffer,
    search: SearchBuffer,
    weights: Floats,
    work: Words,
    numbers: Floats,
    moment: Moment,
    level: int,
    seed: int,
) -> Node:
    """The last node of the play that a level makes. ``seed`` is its own chance for this roll."""
    if level == MASTER and count_bits(position[IN_PLAY]) == 2:
        return searched_play(rules, position, throw, search, weights, work, numbers, moment, SEARCH_BUDGET)
    if level == MASTER:
        return rolled_out_play(rules, position, throw, search, weights, work, numbers, moment, ROLLOUT_BUDGET)
    if level == EXPERT:
        return best_play(rules, position, throw, search, weights, work, numbers, moment)
    plays = list_plays(rules, position, throw, search, moment)
    best, top = play_node(search, 0), -1.0
    for play in range(plays if plays > 1 else 0):
        end = play_end(search, play)
        if level == MEDIUM or is_noticed(throw, end, play, plays, seed):
            chance = chance_after(rules, position, throw, weights, work, numbers, end)
            chance += MEDIUM_MISJUDGES * (pick(seed, -play - 1, 2001) - 1000) / 1000
            if chance > top:
                best, top = play_node(search, play), chance
    return best


def is_noticed(throw: ThrowBuffer, end: Moment, play: int, plays: int, seed: int) -> bool:
    """Like a beginner, ``easy`` thinks of a couple of plays, and of most captures, and overlooks the rest."""
    for thought in range(EASY_NOTICES):
        if pick(seed, thought + 1, plays) == play:
            return True
    return is_won(throw, end) or (captured(end) != 0 and pick(seed, 0, 100) < EASY_SEES_CAPTURES)


def chosen_end(
    rules_array: Words,
    position_array: Words,
    throw_array: Words,
    search_array: Words,
    weights: Floats,
    work: Words,
    numbers: Floats,
    moment: Moment,
    level: int,
    seed: int,
) -> Moment:
    """The moment in which a level's play ends: `level_play` for a caller that has arrays."""
    rules: RulesBuffer = words_from(rules_array, 0)
    position: PositionBuffer = words_from(position_array, 0)
    throw: ThrowBuffer = words_from(throw_array, 0)
    search: SearchBuffer = words_from(search_array, 0)
    return int(
        search[
            level_play(rules, position, throw, search, weights, work, numbers, moment, level, seed) + MOMENT
        ]
    )

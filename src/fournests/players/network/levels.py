"""How each level chooses its play, in the kernel's style so that it compiles."""

from fournests.compiled import Floats, Words
from fournests.kernel.bits import Buffer, words_from
from fournests.kernel.chance import pick
from fournests.kernel.moment import captured
from fournests.kernel.plays import list_plays, play_end
from fournests.kernel.search import MOMENT
from fournests.kernel.steps import is_won
from fournests.players.network.expectimax import searched_play
from fournests.players.network.value import best_play, chance_after

EASY, MEDIUM, EXPERT, MASTER = range(4)

MASTER_BUDGET = 20_000
"""Positions looked at in one roll."""
EASY_NOTICES = 2
"""How many plays come to mind."""
EASY_SEES_CAPTURES = 60
"""In a hundred rolls."""
MEDIUM_MISJUDGES = 0.03
"""The most by which it is wrong about its chance after a play."""


def level_play(
    rules: Buffer,
    state: Buffer,
    search: Buffer,
    weights: Floats,
    work: Words,
    numbers: Floats,
    moment: int,
    level: int,
    seed: int,
) -> int:
    """The last node of the play that a level makes. ``seed`` is its own chance for this roll."""
    if level == MASTER:
        return searched_play(rules, state, search, weights, work, numbers, moment, MASTER_BUDGET)
    if level == EXPERT:
        return best_play(rules, state, search, weights, work, numbers, moment)
    plays = list_plays(rules, state, search, moment)
    best, top = play_end(search, 0), -1.0
    for play in range(plays if plays > 1 else 0):
        end = search[play_end(search, play) + MOMENT]
        if level == MEDIUM or is_noticed(state, end, play, plays, seed):
            chance = chance_after(rules, state, weights, work, numbers, end)
            chance += MEDIUM_MISJUDGES * (pick(seed, -play - 1, 2001) - 1000) / 1000
            if chance > top:
                best, top = play_end(search, play), chance
    return best


def is_noticed(state: Buffer, end: int, play: int, plays: int, seed: int) -> bool:
    """Like a beginner, ``easy`` thinks of a couple of plays, and of most captures, and overlooks the rest."""
    for thought in range(EASY_NOTICES):
        if pick(seed, thought + 1, plays) == play:
            return True
    return is_won(state, end) or (captured(end) != 0 and pick(seed, 0, 100) < EASY_SEES_CAPTURES)


def chosen_end(
    rules_array: Words,
    state_array: Words,
    search_array: Words,
    weights: Floats,
    work: Words,
    numbers: Floats,
    moment: int,
    level: int,
    seed: int,
) -> int:
    """The moment in which a level's play ends: `level_play` for a caller that has arrays."""
    rules, state = words_from(rules_array, 0), words_from(state_array, 0)
    search = words_from(search_array, 0)
    return int(search[level_play(rules, state, search, weights, work, numbers, moment, level, seed) + MOMENT])

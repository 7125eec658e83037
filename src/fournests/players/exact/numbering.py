"""Numbers for the positions of a solved game.

A player's two pawns are a *pair*, numbered from 0, for both home, upwards as they have further to go. A game
of one pawn numbers them by that pawn alone. What a turn carries from one throw to the next is its *streak*. A
table has the thrower's chance to win by streak, by which of the two throws, by the thrower's pair and by the
rival's. Players who sit opposite are alike, and count as one.
"""

from fournests.kernel import switch
from fournests.kernel.geometry import HOME, NEST
from fournests.kernel.turn import MOST_TRIES
from fournests.kernel.types import RulesBuffer

NONE_MOVED, LEADER_MOVED, REAR_MOVED, LAST_MOVED_KINDS = range(4)


def pair_number(rules: RulesBuffer, one: int, other: int) -> int:
    """From the progress of two pawns, in either order."""
    nearer, further = rules[HOME] - max(one, other), rules[HOME] - min(one, other)
    return further if rules[switch.PAWN_COUNT] == 1 else further * (further + 1) // 2 + nearer


def streak_count(rules: RulesBuffer) -> int:
    return streak_number(rules, 2, 1, 2, (MOST_TRIES - 1) * rules[switch.THREE_TRIES]) + 1


def streak_number(rules: RulesBuffer, doubles: int, last_moved: int, leader: int, tries: int) -> int:
    kinds_of_tries = MOST_TRIES if rules[switch.THREE_TRIES] else 1
    return repeats_number(rules, doubles, last_moved, leader) * kinds_of_tries + tries


def repeats_number(rules: RulesBuffer, doubles: int, last_moved: int, leader: int) -> int:
    """``last_moved`` and ``leader`` are progress. Only what the penalty for a third repeat needs is told."""
    if doubles == 0 or rules[switch.THIRD_DOUBLES] == switch.THIRD_DOUBLES_PLAY:
        return 0
    if rules[switch.THIRD_DOUBLES] != switch.THIRD_DOUBLES_LAST_MOVED:
        return doubles
    kind = NONE_MOVED if last_moved == NEST else LEADER_MOVED if last_moved == leader else REAR_MOVED
    return 1 + (doubles - 1) * LAST_MOVED_KINDS + kind

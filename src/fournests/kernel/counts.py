"""A throw's counts: how far each carries a pawn, and which of them bring one out."""

from fournests.kernel import field, switch
from fournests.kernel.bits import Buffer
from fournests.kernel.moment import BOTTOM, CAPTURE_BONUS, FIRST, HOME_BONUS, SECOND, TOTAL, unspent_set

ALL_SIX = 0b111111

# DISTANCES has a lane of seven bits for each count, of which the top one is left free.
LANE = 7
LANE_VALUE = 0b111111
EACH_LANE = sum(1 << count * LANE for count in range(6))
LANE_TOPS = EACH_LANE << LANE - 1
GATHER_AT = 5 * (LANE - 1)
GATHER = sum(1 << GATHER_AT - count * (LANE - 1) for count in range(6))
"""Multiplying by this brings the lowest bits of the six lanes side by side, at GATHER_AT."""


def set_counts(rules: Buffer, state: Buffer, first: int, second: int, bottom: int) -> None:
    """Set out the counts of a throw. ``second`` is 0 with one die, and ``bottom`` if those do not count."""
    capture_bonus, home_bonus, total = rules[switch.CAPTURE_BONUS], rules[switch.HOME_BONUS], first + second
    state[field.DISTANCES] = (
        first << FIRST * LANE
        | second << SECOND * LANE
        | bottom << BOTTOM * LANE
        | total << TOTAL * LANE
        | capture_bonus << CAPTURE_BONUS * LANE
        | home_bonus << HOME_BONUS * LANE
    )
    state[field.LONGEST] = max(total, bottom, capture_bonus, home_bonus)
    state[field.IS_DOUBLES] = int(first == second)
    face = rules[switch.ENTRY_FACE]
    state[field.ENTERING] = (first == face) << FIRST | (second == face) << SECOND | (total == face) << TOTAL


def unpacked_distance(distances: int, count: int) -> int:
    return distances >> count * LANE & LANE_VALUE


def distance_of(state: Buffer, count: int) -> int:
    return state[field.DISTANCES] >> count * LANE & LANE_VALUE


def counts_within(state: Buffer, room: int) -> int:
    """The set of counts of at most ``room``: those that, taken from it, leave the top of their lane set."""
    if room >= state[field.LONGEST]:
        return ALL_SIX
    tops = (room * EACH_LANE + LANE_TOPS - state[field.DISTANCES]) & LANE_TOPS
    return (tops >> LANE - 1) * GATHER >> GATHER_AT & ALL_SIX


def spendable_counts(state: Buffer, moment: int) -> int:
    """The set of counts that are unspent. Of two equal dice, the first stands for both."""
    counts = unspent_set(moment)
    return counts & ~((counts >> FIRST & state[field.IS_DOUBLES]) << SECOND)


def can_enter_with(state: Buffer, count: int) -> bool:
    return state[field.ENTERING] >> count & 1 != 0

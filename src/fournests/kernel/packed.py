"""A number below 128 for each of the mover's pawns, a byte each, so that all four are compared at once.

A comparison gives 1 in the byte of each pawn for which it holds. A `StepSet` too has a byte for each pawn, so
that result times a set of counts is the set of those pawns' steps with those counts.
"""

from fournests.kernel.moment import PROGRESS_BITS, PROGRESS_MASK
from fournests.kernel.types import Moment, Packed

BYTE_BITS = 8
BYTE = 0xFF
ONES = 0x01010101
"""A number times this is that number for every pawn."""
TOPS = 0x80 * ONES
BELOW_TOPS = 0x7F * ONES
"""Adding this sets the top bit of each byte that is not 0."""
PAWN_1, PAWN_2, PAWN_3 = (PROGRESS_MASK << pawn * PROGRESS_BITS for pawn in (1, 2, 3))


def packed_progress(moment: Moment) -> Packed:
    return moment & PROGRESS_MASK | (moment & PAWN_1) << 1 | (moment & PAWN_2) << 2 | (moment & PAWN_3) << 3


def at_most(numbers: Packed, limits: Packed) -> Packed:
    """A number may be 128 or more here, if it is over its limit by no more than that."""
    return limits + TOPS - numbers >> 7 & ONES


def among_others(numbers: Packed, others: Packed) -> Packed:
    """Whether a pawn's number is in ``others`` for any pawn but itself."""
    twice = others | (others & 0xFFFFFF) << 32
    all_differ = (
        (numbers ^ twice >> 8) + BELOW_TOPS
        & (numbers ^ twice >> 16) + BELOW_TOPS
        & (numbers ^ twice >> 24) + BELOW_TOPS
    )
    return ~all_differ >> 7 & ONES


def on_the_way(progress: Packed, home: int) -> Packed:
    """Whether a pawn is between its nest and home."""
    return (progress + BELOW_TOPS & home * ONES + BELOW_TOPS - progress) >> 7 & ONES


def has_pair(progress: Packed, home: int) -> bool:
    """Whether two pawns share a square. Of any two, one is the next or the next but one after the other."""
    twice = progress | (progress & 0xFFFF) << 32
    both_differ = (progress ^ twice >> 8) + BELOW_TOPS & (progress ^ twice >> 16) + BELOW_TOPS
    return ~both_differ >> 7 & on_the_way(progress, home) != 0


def short_of(limits: Packed, origins: Packed, obstacle: int) -> Packed:
    """The limits, lowered to just before an obstacle for each pawn that has it ahead and within its limit."""
    obstacles = obstacle * ONES
    in_the_way = (obstacles + BELOW_TOPS - origins & limits + TOPS - obstacles) >> 7 & ONES
    return limits ^ (limits ^ obstacles - ONES) & in_the_way * BYTE

"""A *moment*: how far a roll has been played, packed into one integer.

A roll changes only three things: where the mover's four pawns stand, which counts are unspent and which
rivals are captured. As one integer, they need no copying to look ahead and no undoing to look back, and
two orders of steps that come to the same thing compare equal.

    bits  0 to 27   the progress of the mover's pawns 0 to 3, seven bits each
    bits 28 to 36   how many are left of each count
    bits 37 and 38  the pawn last moved, in a roll where that matters
    bits 39 to 62   the set of captured pawns
"""

from fournests.kernel.bits import lowest_bit
from fournests.kernel.types import CountNumber, Moment, PawnSet

# The counts that a step can spend. TOTAL is FIRST and SECOND together.
FIRST, SECOND, BOTTOM, TOTAL, CAPTURE_BONUS, HOME_BONUS = range(6)
DIE_COUNTS = 1 << FIRST | 1 << SECOND | 1 << BOTTOM | 1 << TOTAL

PROGRESS_BITS = 7
PROGRESS_MASK = 0b1111111
EACH_PAWN = 1 | 1 << 7 | 1 << 14 | 1 << 21
ALL_PAWNS = PROGRESS_MASK * EACH_PAWN
LOW_BITS = 0b0111111 * EACH_PAWN
ALL_AGREE = 0b1000000 * EACH_PAWN

ONE_FIRST = 1 << 28
ONE_SECOND = 1 << 29
ONE_BOTTOM = 1 << 30
ONE_CAPTURE_BONUS = 1 << 32
ONE_HOME_BONUS = 1 << 35
BOTH_DICE = ONE_FIRST | ONE_SECOND
BOTTOMS = 0b11 * ONE_BOTTOM
CAPTURE_BONUSES = 0b111 * ONE_CAPTURE_BONUS
HOME_BONUSES = 0b11 * ONE_HOME_BONUS  # a fourth would find no pawn to move
ALL_BONUSES = CAPTURE_BONUSES | HOME_BONUSES
ALL_COUNTS = BOTH_DICE | BOTTOMS | ALL_BONUSES

COUNTS_SHIFT = 28
LAST_MOVED_SHIFT = 37
CAPTURED_SHIFT = 39

# By count: its bits, and what spending it takes from them. A table of bytes compiles to a single load.
COUNT_BITS = ONE_FIRST, ONE_SECOND, BOTTOMS, BOTH_DICE, CAPTURE_BONUSES, HOME_BONUSES
ONE_OF_COUNT = ONE_FIRST, ONE_SECOND, ONE_BOTTOM, BOTH_DICE, ONE_CAPTURE_BONUS, ONE_HOME_BONUS
COSTS = bytes(one // ONE_FIRST for one in ONE_OF_COUNT)


def progress_of(moment: Moment, pawn: int) -> int:
    return moment >> pawn * PROGRESS_BITS & PROGRESS_MASK


def each_progress(moment: Moment) -> tuple[int, int, int, int]:
    pawns = moment & ALL_PAWNS
    return pawns & PROGRESS_MASK, pawns >> 7 & PROGRESS_MASK, pawns >> 14 & PROGRESS_MASK, pawns >> 21


def from_each_progress(a: int, b: int, c: int, d: int) -> int:
    return a | b << 7 | c << 14 | d << 21


def advanced(moment: Moment, pawn: int, squares: int) -> Moment:
    return moment + (squares << pawn * PROGRESS_BITS)


def agreeing(pawns: int, others: int) -> int:
    """A mask with one bit for each pawn whose progress is the same in both, all four compared at once."""
    differences = (pawns ^ others) & ALL_PAWNS
    return ((differences & LOW_BITS) + LOW_BITS | differences | LOW_BITS) ^ ALL_PAWNS


def pawns_on(moment: Moment, progress: int) -> int:
    """A mask with one bit for each of the mover's pawns at this progress."""
    return agreeing(moment, progress * EACH_PAWN)


def first_pawn(pawns: int) -> int:
    """The lowest pawn in a mask from `pawns_on`."""
    return lowest_bit(pawns) // PROGRESS_BITS


def captured(moment: Moment) -> PawnSet:
    return moment >> CAPTURED_SHIFT


def last_moved(moment: Moment) -> int:
    return moment >> LAST_MOVED_SHIFT & 0b11


def with_last_moved(moment: Moment, pawn: int) -> Moment:
    return moment & ~(0b11 << LAST_MOVED_SHIFT) | pawn << LAST_MOVED_SHIFT


def with_bonuses(moment: Moment, kind: int, one: int, number: int) -> Moment:
    """The moment with so many more of a kind of bonus, as far as its bits can count them."""
    return moment & ~kind | min((moment & kind) + number * one, kind)


def has_counts(moment: Moment) -> bool:
    return moment & ALL_COUNTS != 0


def unspent(moment: Moment, count: CountNumber) -> int:
    """How many times this count can still be spent."""
    return (moment & COUNT_BITS[count]) // ONE_OF_COUNT[count]


UNSPENT_SETS = bytes(
    sum((unspent(counts << COUNTS_SHIFT, count) > 0) << count for count in range(len(COSTS)))
    for counts in range((ALL_COUNTS >> COUNTS_SHIFT) + 1)
)
"""By the bits of a moment's counts: the set of those that can still be spent."""


def dice_left(moment: Moment) -> int:
    return (moment & ONE_FIRST != 0) + (moment & ONE_SECOND != 0) + (moment & BOTTOMS) // ONE_BOTTOM


def outcome(moment: Moment, punishable: int) -> Moment:
    """What is equal for two moments just when they leave the same position: no counts, pawns in order.

    The pawn last moved is told from the others only below the ``punishable`` progress.
    """
    a, b, c, d = each_progress(moment)
    a, b, c, d = min(a, b), max(a, b), min(c, d), max(c, d)
    a, c, b, d = min(a, c), max(a, c), min(b, d), max(b, d)
    result = captured(moment) << CAPTURED_SHIFT | from_each_progress(a, min(b, c), max(b, c), d)
    if punishable:
        last = min(progress_of(moment, last_moved(moment)), punishable)
        return with_last_moved(result, int(a < last) + int(b < last) + int(c < last))
    return result

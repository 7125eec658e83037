"""A *moment*: how far a roll has been played, packed into one integer.

A roll changes only three things: where the mover's four pawns stand, which counts are unspent and which
rivals are captured. As one integer, they need no copying to look ahead and no undoing to look back, and
two orders of steps that come to the same thing compare equal.

    bits  0 to 27   the progress of the mover's pawns 0 to 3, seven bits each
    bits 28 to 37   how many are left of each count
    bits 38 to 61   the set of captured pawns
"""

from fournests.kernel.bits import lowest_bit

# The counts that a step can spend. TOTAL is FIRST and SECOND together.
FIRST, SECOND, BOTTOM, TOTAL, CAPTURE_BONUS, HOME_BONUS = range(6)

PROGRESS_BITS = 7
PROGRESS_MASK = 0b1111111
EACH_PAWN = 1 | 1 << 7 | 1 << 14 | 1 << 21
ALL_PAWNS = PROGRESS_MASK * EACH_PAWN

ONE_FIRST = 1 << 28
ONE_SECOND = 1 << 29
ONE_BOTTOM = 1 << 30
ONE_CAPTURE_BONUS = 1 << 32
ONE_HOME_BONUS = 1 << 35
BOTH_DICE = ONE_FIRST | ONE_SECOND
BOTTOMS = 0b11 * ONE_BOTTOM
CAPTURE_BONUSES = 0b111 * ONE_CAPTURE_BONUS
HOME_BONUSES = 0b111 * ONE_HOME_BONUS
ALL_COUNTS = BOTH_DICE | BOTTOMS | CAPTURE_BONUSES | HOME_BONUSES
COST = (ONE_FIRST, ONE_SECOND, ONE_BOTTOM, BOTH_DICE, ONE_CAPTURE_BONUS, ONE_HOME_BONUS)
"""What spending each count takes from a moment."""

CAPTURED_SHIFT = 38


def progress_of(moment: int, pawn: int) -> int:
    return moment >> pawn * PROGRESS_BITS & PROGRESS_MASK


def advanced(moment: int, pawn: int, squares: int) -> int:
    return moment + (squares << pawn * PROGRESS_BITS)


def pawns_on(moment: int, progress: int) -> int:
    """A mask with one bit for each of the mover's pawns at this progress, all four compared at once."""
    low_bits = 0b0111111 * EACH_PAWN
    differences = moment ^ progress * EACH_PAWN
    return ~((differences & low_bits) + low_bits | differences | low_bits) & ALL_PAWNS


def first_pawn(pawns: int) -> int:
    """The lowest pawn in a mask from `pawns_on`."""
    return lowest_bit(pawns) // PROGRESS_BITS


def captured(moment: int) -> int:
    return moment >> CAPTURED_SHIFT


def has_counts(moment: int) -> bool:
    return moment & ALL_COUNTS != 0


def unspent(moment: int, count: int) -> int:
    """How many times this count can still be spent."""
    if count == TOTAL:
        return int(moment & BOTH_DICE == BOTH_DICE)
    return (moment & (ONE_FIRST, ONE_SECOND, BOTTOMS, 0, CAPTURE_BONUSES, HOME_BONUSES)[count]) // COST[count]


def dice_left(moment: int) -> int:
    return unspent(moment, FIRST) + unspent(moment, SECOND) + unspent(moment, BOTTOM)


def outcome(moment: int) -> int:
    """What is equal for two moments just when they leave the same position: no counts, pawns in order."""
    a, b = progress_of(moment, 0), progress_of(moment, 1)
    c, d = progress_of(moment, 2), progress_of(moment, 3)
    a, b, c, d = min(a, b), max(a, b), min(c, d), max(c, d)
    a, c, b, d = min(a, c), max(a, c), min(b, d), max(b, d)
    b, c = min(b, c), max(b, c)
    in_order = a | b << PROGRESS_BITS | c << 2 * PROGRESS_BITS | d << 3 * PROGRESS_BITS
    return captured(moment) << CAPTURED_SHIFT | in_order

"""Sets of pawns and of steps are bit masks; these are the operations on them."""

from typing import Any


def lowest_bit(mask: int) -> int:
    """The smallest member of a set that is not empty."""
    return (mask & -mask).bit_length() - 1


def count_bits(mask: int) -> int:
    """The size of a set."""
    return mask.bit_count()


def without_lowest(mask: int) -> int:
    """The set less its smallest member."""
    return mask & (mask - 1)


def if_several(mask: int) -> int:
    """The set if it has two members or more, and otherwise the empty set."""
    return mask if mask & (mask - 1) else 0


def nth_bit(mask: int, index: int) -> int:
    """The member that has this many smaller ones, in a set of numbers below 32. Found by halving."""
    start = 0
    for halving in range(5):
        further = start + (16 >> halving)
        start = further if count_bits(mask & (1 << further) - 1) <= index else start
    return start


def words_from(array: Any, start: int) -> Any:
    """The part of an array that begins here, as a buffer of any type. Compiled, it is a bare pointer.

    Of a list it is a copy. Unlike NumPy's, a memoryview's integers are Python's own.
    """
    return (array if type(array) is list else memoryview(array))[start:]

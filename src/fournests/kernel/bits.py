"""Sets of pawns and of steps are bit masks; these are the operations on them."""

from typing import TypeAlias

Buffer: TypeAlias = list[int]
"""A list in the interpreter; in compiled code, a pointer to 64-bit integers."""


def lowest_bit(mask: int) -> int:
    """The smallest member of a set that is not empty."""
    return (mask & -mask).bit_length() - 1


def count_bits(mask: int) -> int:
    """The size of a set."""
    return mask.bit_count()


def without_lowest(mask: int) -> int:
    """The set less its smallest member."""
    return mask & (mask - 1)


def has_several(mask: int) -> bool:
    """Whether the set has two members or more."""
    return mask & (mask - 1) != 0

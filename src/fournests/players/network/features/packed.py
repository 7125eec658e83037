"""Four progresses in one word, a byte each, so that all four can be compared at once."""

from fournests.kernel.packed import ONES, TOPS


def packed_bytes(a: int, b: int, c: int, d: int) -> int:
    return a | b << 8 | c << 16 | d << 24


def bytes_below(packed: int, progress: int) -> int:
    """A mask with one bit for each of the four that is less than this."""
    return (TOPS + (max(progress, 0) - 1) * ONES - packed) & TOPS

"""Four progresses in one word, a byte each, so that all four can be compared at once."""

EACH_BYTE = 0x01010101
BYTE_TOPS = 0x80808080


def packed_bytes(a: int, b: int, c: int, d: int) -> int:
    return a | b << 8 | c << 16 | d << 24


def bytes_below(packed: int, progress: int) -> int:
    """A mask with one bit for each of the four that is less than this."""
    return (BYTE_TOPS + (max(progress, 0) - 1) * EACH_BYTE - packed) & BYTE_TOPS

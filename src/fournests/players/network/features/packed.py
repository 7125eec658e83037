"""Four progresses in one word, a byte each, so that all four can be compared at once."""

EACH_LANE = 0x01010101
LANE_TOPS = 0x80808080


def in_lanes(a: int, b: int, c: int, d: int) -> int:
    return a | b << 8 | c << 16 | d << 24


def lanes_below(lanes: int, progress: int) -> int:
    """A mask with one bit for each of the four that is less than this."""
    return (LANE_TOPS + (max(progress, 0) - 1) * EACH_LANE - lanes) & LANE_TOPS

"""Value iteration: a position is worth the average, over the throws, of its best play."""

from fournests.compiled import Doubles, Floats, Ints, Words
from fournests.kernel.bits import words_from
from fournests.kernel.geometry import NEST
from fournests.kernel.types import RulesBuffer
from fournests.players.exact.numbering import pair_number, streak_count
from fournests.players.exact.transitions import (
    BOTH,
    CAPTURE_SHIFT,
    LAST_PLAY,
    PAIR_MASK,
    STREAK_MASK,
    STREAK_SHIFT,
    THROWS_AGAIN,
)

CHANGE_SCALE = 1 << 40


def improve(
    rules_array: Words,
    pairs_array: Words,
    blocks_array: Ints,
    starts: Words,
    chances: Doubles,
    values_array: Floats,
    repeating: int,
    furthest: int,
) -> int:
    """Renew the positions whose higher pair is ``furthest``; returns the largest change, in CHANGE_SCALEths.

    Taken for each pair in turn, only a capture leads to a value that has yet to be renewed. ``starts`` has
    each block's, by thrower and pair. A row's throws, with their ``chances``, are those that do not repeat,
    and then for each streak the ``repeating`` ones.
    """
    rules: RulesBuffer = words_from(rules_array, 0)
    pairs, blocks, values = (
        words_from(pairs_array, 0),
        words_from(blocks_array, 0),
        words_from(values_array, 0),
    )
    count, streaks, change = len(pairs_array) // 2, streak_count(rules), 0.0
    throwers, plain = len(starts) // count, len(chances) - streaks * repeating
    for step in range((2 * furthest - 1) * throwers):
        place, thrower = divmod(step, throwers)
        own, other = (furthest, place + 1) if place < furthest - 1 else (place + 2 - furthest, furthest)
        block = int(starts[thrower * count + own])
        row, common = block + int(blocks[block + other]), 0.0
        for number in range(plain):
            plays = block + int(blocks[row + number])
            common += chances[number] * best(
                rules, pairs, blocks, values, plays, thrower, throwers, count, other
            )
        for streak in range(streaks):
            value = common
            for number in range(plain + streak * repeating, plain + (streak + 1) * repeating):
                plays = block + int(blocks[row + number])
                value += chances[number] * best(
                    rules, pairs, blocks, values, plays, thrower, throwers, count, other
                )
            at = ((streak * throwers + thrower) * count + own) * count + other
            change, values[at] = max(change, abs(value - values[at])), value
    return int(change * CHANGE_SCALE)


def best(
    rules: RulesBuffer,
    pairs: Words,
    blocks: Ints,
    values: Floats,
    plays: int,
    thrower: int,
    throwers: int,
    count: int,
    other: int,
) -> float:
    """The thrower's chance after the best play of a list."""
    top, play = 0.0, 0
    while not play & LAST_PLAY:
        play, plays = int(blocks[plays]), plays + 1
        own, capture, rival = play & PAIR_MASK, play >> CAPTURE_SHIFT & BOTH, other
        if capture:
            spared = int(pairs[2 * other] + pairs[2 * other + 1]) - capture
            rival = pair_number(rules, NEST, NEST if capture == BOTH else spared)
        if play & THROWS_AGAIN:
            streak = play >> STREAK_SHIFT & STREAK_MASK
            top = max(top, values[((streak * throwers + thrower) * count + own) * count + rival])
        else:
            top = max(top, 1.0 - values[((throwers - 1 - thrower) * count + rival) * count + own])
    return top

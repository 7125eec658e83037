"""Writing the position and the roll into an observation, in the kernel's style so that it compiles."""

from typing import Any, TypeAlias

from fournests.kernel import field, switch
from fournests.kernel.bits import Buffer, lowest_bit, without_lowest
from fournests.kernel.counts import distance_of
from fournests.kernel.geometry import HOME, NEST, OFF_RING, PAWNS_PER_SEAT, SEATS, progress_at
from fournests.kernel.moment import (
    BOTTOM,
    CAPTURE_BONUS,
    FIRST,
    HOME_BONUS,
    SECOND,
    TOTAL,
    captured,
    dice_left,
    each_progress,
    unspent,
)
from fournests.kernel.path import pair_blocks, wall_ahead
from fournests.kernel.position import is_in_play, square_of
from fournests.lab.envs import layout
from fournests.lab.envs.actions import by_size
from fournests.players.network.features.summary import seat_after
from fournests.simulate.run import BETWEEN_ROLLS

Cells: TypeAlias = list[Any]
"""One observation, all zeros to begin with; in compiled code, a pointer to 32-bit floats."""

MOST_DOUBLES = 2
MOST_DICE = 4


def write_position(rules: Buffer, state: Buffer, moment: int, observer: int, cells: Cells) -> None:
    """The pawns as they stand now, with the seats counted on from the observer's."""
    per_square = 1 / rules[HOME]
    for place in range(rules[SEATS]):
        seat = seat_after(rules, observer, place)
        if is_in_play(state, seat):
            cells[layout.IN_PLAY + place] = 1
            for rank, progress in enumerate(in_order(pawns_now(state, moment, seat))):
                cells[layout.PROGRESS + place * PAWNS_PER_SEAT + rank] = progress * per_square
            cells[layout.TURN + place] = seat == state[field.TURN]
    cells[layout.LAST_MOVED] = state[field.LAST_MOVED] * per_square
    cells[layout.DOUBLES] = min(state[field.DOUBLES], MOST_DOUBLES) / MOST_DOUBLES


def write_roll(rules: Buffer, state: Buffer, moment: int, cells: Cells) -> None:
    """The counts, and what was settled at the throw."""
    cells[layout.FOR_PARTNER] = state[field.MOVER] != state[field.TURN]
    cells[layout.LAST_RESORT] = is_last_resort(rules, state)
    cells[layout.DICE_OWED] = max(dice_left(moment) - state[field.DICE_TO_SPARE], 0) / MOST_DICE
    write_count(state, moment, FIRST, cells)
    write_count(state, moment, BOTTOM, cells)
    if rules[switch.DICE] == 2:
        write_count(state, moment, SECOND, cells)
        write_count(state, moment, TOTAL, cells)
    write_count(state, moment, CAPTURE_BONUS, cells)
    write_count(state, moment, HOME_BONUS, cells)


def write_count(state: Buffer, moment: int, count: int, cells: Cells) -> None:
    """Given a constant count, and not one from a loop, the compiler folds away the divisions."""
    column = by_size(state, count)
    cells[layout.DISTANCES + column] = distance_of(state, count) * (1 / layout.LONGEST[count])
    cells[layout.UNSPENT + column] += unspent(moment, count) * (1 / layout.MOST_UNSPENT[count])


def pawns_now(state: Buffer, moment: int, seat: int) -> tuple[int, int, int, int]:
    if moment != BETWEEN_ROLLS and seat == state[field.MOVER]:
        return each_progress(moment)
    first = seat * PAWNS_PER_SEAT
    taken, at = 0 if moment == BETWEEN_ROLLS else captured(moment) >> first, field.PAWNS + first
    return (
        NEST if taken & 1 else state[at],
        NEST if taken & 2 else state[at + 1],
        NEST if taken & 4 else state[at + 2],
        NEST if taken & 8 else state[at + 3],
    )


def in_order(values: tuple[int, int, int, int]) -> tuple[int, int, int, int]:
    a, b, c, d = values
    a, b, c, d = min(a, b), max(a, b), min(c, d), max(c, d)
    a, c, b, d = min(a, c), max(a, c), min(b, d), max(b, d)
    return a, min(b, c), max(b, c), d


def is_last_resort(rules: Buffer, state: Buffer) -> bool:
    """Whether a rival's blockade stands on the mover's path, and yet is no wall."""
    blockaders = state[field.PAIRED] & state[field.RIVALS] if rules[switch.LAST_RESORT] else 0
    while blockaders:
        square = square_of(rules, state, lowest_bit(blockaders))
        progress = progress_at(rules, state[field.MOVER], square)
        if progress != OFF_RING and pair_blocks(rules, square):
            return wall_ahead(rules, state, progress - 1) != progress
        blockaders = without_lowest(blockaders)
    return False

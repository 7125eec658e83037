"""Writing an observation: the position, the roll, each pawn and each action, in the kernel's style."""

from typing import Any, TypeAlias

from fournests.kernel import switch
from fournests.kernel.bits import count_bits, lowest_bit, without_lowest
from fournests.kernel.geometry import (
    ENTRY,
    HOME,
    NEST,
    OFF_RING,
    PAWNS_PER_SEAT,
    SEATS,
    is_safety,
    pawns_of_seat,
    progress_at,
    square_at,
)
from fournests.kernel.moment import (
    BOTTOM,
    CAPTURE_BONUS,
    FIRST,
    HOME_BONUS,
    PROGRESS_BITS,
    PROGRESS_MASK,
    SECOND,
    TOTAL,
    captured,
    dice_left,
    each_progress,
    pawns_on,
    progress_of,
    unspent,
)
from fournests.kernel.path import pair_blocks, victims
from fournests.kernel.position import (
    DOUBLES,
    IN_PLAY,
    LAST_MOVED,
    OCCUPANTS,
    PAIRED,
    PAWNS,
    TURN,
    is_in_play,
    square_of,
)
from fournests.kernel.steps import target_of
from fournests.kernel.throw import DICE_TO_SPARE, MOVER, PARTNERS, RIVALS, distance_of, fixed_blockade_ahead
from fournests.kernel.types import CountNumber, Moment, PositionBuffer, RulesBuffer, StepNumber, ThrowBuffer
from fournests.lab.envs import layout
from fournests.lab.envs.actions import by_size, paired_at
from fournests.players.network.features.packed import bytes_below, packed_bytes
from fournests.players.network.features.pawns import ONE_DIE
from fournests.players.network.features.summary import seat_after
from fournests.simulate.run import BETWEEN_ROLLS

Cells: TypeAlias = list[Any]
"""One observation, all zeros to begin with; in compiled code, a pointer to 32-bit floats."""

MOST_DOUBLES = 2
MOST_DICE = 4
NEAR_EXPOSURE, FAR_EXPOSURE = 0.75, 0.25

PackedRivals: TypeAlias = tuple[int, int, int, int, int, int]
"""By seat, its pawns in `packed_bytes`. A seat that is no rival has them all in the nest.

An observation asks for an `exposure` about ten times, so they are packed once and compared four at a time.
"""


def write_position(
    rules: RulesBuffer,
    position: PositionBuffer,
    throw: ThrowBuffer,
    moment: Moment,
    observer: int,
    cells: Cells,
) -> None:
    """The pawns as they stand now, with the seats counted on from the observer's."""
    per_square = 1 / rules[HOME]
    for place in range(rules[SEATS]):
        seat = seat_after(rules, observer, place)
        if is_in_play(position, seat):
            cells[layout.IN_PLAY + place] = 1
            for rank, progress in enumerate(in_order(pawns_now(position, throw, moment, seat))):
                cells[layout.PROGRESS + place * PAWNS_PER_SEAT + rank] = progress * per_square
            cells[layout.TURN + place] = seat == position[TURN]
    cells[layout.LAST_MOVED] = position[LAST_MOVED] * per_square
    cells[layout.DOUBLES] = min(position[DOUBLES], MOST_DOUBLES) / MOST_DOUBLES


def write_roll(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, moment: Moment, cells: Cells
) -> None:
    """The counts, and what was settled at the throw."""
    cells[layout.FOR_PARTNER] = throw[MOVER] != position[TURN]
    cells[layout.LAST_RESORT] = is_last_resort(rules, position, throw)
    cells[layout.DICE_OWED] = max(dice_left(moment) - throw[DICE_TO_SPARE], 0) / MOST_DICE
    write_count(throw, moment, FIRST, cells)
    write_count(throw, moment, BOTTOM, cells)
    if rules[switch.DICE] == 2:
        write_count(throw, moment, SECOND, cells)
        write_count(throw, moment, TOTAL, cells)
    write_count(throw, moment, CAPTURE_BONUS, cells)
    write_count(throw, moment, HOME_BONUS, cells)


def write_count(throw: ThrowBuffer, moment: Moment, count: CountNumber, cells: Cells) -> None:
    """Given a constant count, and not one from a loop, the compiler folds away the divisions."""
    column = by_size(throw, count)
    cells[layout.DISTANCES + column] = distance_of(throw, count) * (1 / layout.LONGEST[count])
    cells[layout.UNSPENT + column] += unspent(moment, count) * (1 / layout.MOST_UNSPENT[count])


def pawns_now(
    position: PositionBuffer, throw: ThrowBuffer, moment: Moment, seat: int
) -> tuple[int, int, int, int]:
    if moment != BETWEEN_ROLLS and seat == throw[MOVER]:
        return each_progress(moment)
    first = seat * PAWNS_PER_SEAT
    taken, at = 0 if moment == BETWEEN_ROLLS else captured(moment) >> first, PAWNS + first
    return (
        NEST if taken & 1 else position[at],
        NEST if taken & 2 else position[at + 1],
        NEST if taken & 4 else position[at + 2],
        NEST if taken & 8 else position[at + 3],
    )


def in_order(values: tuple[int, int, int, int]) -> tuple[int, int, int, int]:
    a, b, c, d = values
    a, b, c, d = min(a, b), max(a, b), min(c, d), max(c, d)
    a, c, b, d = min(a, c), max(a, c), min(b, d), max(b, d)
    return a, min(b, c), max(b, c), d


def is_last_resort(rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer) -> bool:
    """Whether a rival's blockade stands on the mover's path, and yet does not stop it."""
    blockaders = position[PAIRED] & throw[RIVALS] if rules[switch.LAST_RESORT] else 0
    while blockaders:
        square = square_of(rules, position, lowest_bit(blockaders))
        progress = progress_at(rules, throw[MOVER], square)
        if progress != OFF_RING and pair_blocks(rules, square):
            return fixed_blockade_ahead(rules, throw, progress - 1) != progress
        blockaders = without_lowest(blockaders)
    return False


def write_pawns(
    rules: RulesBuffer,
    position: PositionBuffer,
    throw: ThrowBuffer,
    moment: Moment,
    rivals: PackedRivals,
    cells: Cells,
) -> None:
    keys = (
        rank_key(rules, throw, moment, 0),
        rank_key(rules, throw, moment, 1),
        rank_key(rules, throw, moment, 2),
        rank_key(rules, throw, moment, 3),
    )
    per_square = 1 / rules[HOME]
    for rank, key in enumerate(in_order(keys)):
        at, progress = layout.BY_PAWN + rank * layout.PAWN_FEATURES, key >> PROGRESS_BITS
        is_safe = is_protected(rules, position, throw, progress) | (
            count_bits(pawns_on(moment, progress)) > 1
        )
        cells[at + layout.PAWN_PROGRESS] = progress * per_square
        cells[at + layout.PAWN_PAIRED_AT] = (key & PROGRESS_MASK) * per_square
        cells[at + layout.PAWN_IS_SAFE] = is_safe
        cells[at + layout.PAWN_DANGER] = 0.0 if is_safe else exposure(rules, throw, rivals, progress)


def write_action(
    rules: RulesBuffer,
    position: PositionBuffer,
    throw: ThrowBuffer,
    moment: Moment,
    rivals: PackedRivals,
    step: StepNumber,
    action: int,
    cells: Cells,
) -> None:
    at, target = layout.BY_ACTION + action * layout.ACTION_FEATURES, target_of(rules, throw, moment, step)
    per_square = 1 / rules[HOME]
    is_safe = is_protected(rules, position, throw, target) | (pawns_on(moment, target) != 0)
    cells[at + layout.IS_LEGAL] = 1
    cells[at + layout.TARGET] = target * per_square
    cells[at + layout.CAPTURED] = (
        furthest(position, victims(rules, position, throw, moment, target)) * per_square
    )
    cells[at + layout.TARGET_IS_SAFE] = is_safe
    cells[at + layout.TARGET_DANGER] = 0.0 if is_safe else exposure(rules, throw, rivals, target)


def rank_key(rules: RulesBuffer, throw: ThrowBuffer, moment: Moment, pawn: int) -> int:
    return progress_of(moment, pawn) << PROGRESS_BITS | paired_at(rules, throw, pawn)


def furthest(position: PositionBuffer, pawns: int) -> int:
    """The greatest progress in a set of pawns, or 0."""
    most = NEST
    while pawns:
        most = max(most, position[PAWNS + lowest_bit(pawns)])
        pawns = without_lowest(pawns)
    return most


def packed_rivals(position: PositionBuffer, throw: ThrowBuffer, moment: Moment) -> PackedRivals:
    return (
        packed_rival(position, throw, moment, 0),
        packed_rival(position, throw, moment, 1),
        packed_rival(position, throw, moment, 2),
        packed_rival(position, throw, moment, 3),
        packed_rival(position, throw, moment, 4),
        packed_rival(position, throw, moment, 5),
    )


def packed_rival(position: PositionBuffer, throw: ThrowBuffer, moment: Moment, seat: int) -> int:
    if not throw[RIVALS] & pawns_of_seat(seat) or not position[IN_PLAY] >> seat & 1:
        return 0
    a, b, c, d = pawns_now(position, throw, moment, seat)
    return packed_bytes(a, b, c, d)


def exposure(rules: RulesBuffer, throw: ThrowBuffer, rivals: PackedRivals, progress: int) -> float:
    """For a lone pawn here, if it is not protected: whether rivals are 1 to 6 squares behind, and 7 to 12."""
    square, near, far = square_at(rules, throw[MOVER], progress), 0, 0
    for seat in range(rules[SEATS]):
        there = progress_at(rules, seat, square)
        beyond_one_die = bytes_below(rivals[seat], max(there - ONE_DIE, ENTRY))
        near |= bytes_below(rivals[seat], there) & ~beyond_one_die
        far |= beyond_one_die & ~bytes_below(rivals[seat], max(there - 2 * ONE_DIE, ENTRY))
    return NEAR_EXPOSURE * (near != 0) + FAR_EXPOSURE * (far != 0)


def is_protected(rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, progress: int) -> bool:
    """Whether this point is off the ring, a safety square, or beside a partner."""
    square = square_at(rules, throw[MOVER], progress)
    partners = position[OCCUPANTS + square] & throw[PARTNERS]
    return (square == OFF_RING) | is_safety(rules, square) | (partners != 0)

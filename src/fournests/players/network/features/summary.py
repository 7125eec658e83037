"""What the features about any one pawn draw on, noted once for a position."""

from fournests.compiled import Floats, Words
from fournests.kernel import switch
from fournests.kernel.bits import lowest_bit
from fournests.kernel.geometry import HOME, NEST, PARTNER, PAWNS_PER_SEAT, SEATS, SIDE, progress_at, seat_of
from fournests.kernel.path import own_side_stops, pair_blocks
from fournests.kernel.position import OCCUPANTS, PAIRED, PAWNS, TURN, is_in_play, square_of
from fournests.kernel.types import PositionBuffer, RulesBuffer
from fournests.players.network import scratch
from fournests.players.network.features import index
from fournests.players.network.features.packed import packed_bytes

WINDOW = 32
TWO_DICE = 12
NO_BLOCKADE = 1 << 10


def are_rivals(rules: RulesBuffer, seat: int, other: int) -> bool:
    return other != seat and other != rules[PARTNER + seat]


def seat_after(rules: RulesBuffer, seat: int, later: int) -> int:
    return seat + later if seat + later < rules[SEATS] else seat + later - rules[SEATS]


def summarise(rules: RulesBuffer, position: PositionBuffer, work: Words, numbers: Floats) -> None:
    waited = 0
    for later in range(rules[SEATS]):
        seat = seat_after(rules, position[TURN], later)
        if is_in_play(position, seat):
            summarise_seat(rules, position, work, seat)
            work[scratch.TURNS_TO_WAIT + seat], waited = waited, waited + 1
            work[scratch.QUARTER + seat] = (
                later if rules[SEATS] == 4 else later * index.QUARTERS // rules[SEATS]
            )
    for total in range(rules[SEATS] * index.TOTAL_KINDS):
        numbers[scratch.TOTALS + total] = 0
    paired, blockades = position[PAIRED], 0
    while paired:
        pawn = lowest_bit(paired)
        square = square_of(rules, position, pawn)
        work[scratch.BLOCKADES + blockades], blockades = pawn, blockades + pair_blocks(rules, square)
        paired &= ~(position[OCCUPANTS + square] & rules[SIDE + seat_of(pawn)])
    work[scratch.BLOCKADE_COUNT] = blockades


def summarise_seat(rules: RulesBuffer, position: PositionBuffer, work: Words, seat: int) -> None:
    """A window is a set of pawns, counted back from the end of a part of the path, over two such parts."""
    first, windows = seat * PAWNS_PER_SEAT, scratch.PAWN_WINDOWS + seat * scratch.WINDOWS
    at, waiting, spare = PAWNS + first, 0, 0
    for window in range(scratch.WINDOWS):
        work[windows + window] = 0
    for pawn in range(PAWNS_PER_SEAT):
        progress = position[at + pawn]
        window, back, is_out = progress >> 5, ~progress & WINDOW - 1, int(progress > NEST)
        work[windows + window] |= is_out << back
        work[windows + window + 1] |= (is_out << back & (1 << WINDOW - 1) - 1) << WINDOW
        waiting += 1 - is_out
        spare += (rules[HOME] - progress) * (is_out & ~(position[PAIRED] >> first + pawn))
    work[scratch.PACKED_PAWNS + seat] = packed_bytes(
        position[at], position[at + 1], position[at + 2], position[at + 3]
    )
    work[scratch.WAITING + seat], work[scratch.SPARE + seat] = waiting, spare


def distances_behind(work: Words, seat: int, progress: int) -> int:
    """The set of distances, less one, at which a seat has pawns behind a point of its path."""
    window = int(work[scratch.PAWN_WINDOWS + seat * scratch.WINDOWS + (progress >> 5)])
    return window >> WINDOW - (progress & WINDOW - 1)


def stops(rules: RulesBuffer, blockader: int, seat: int) -> bool:
    """Whether the blockade that this pawn is in stops a seat."""
    return own_side_stops(rules) or are_rivals(rules, seat, seat_of(blockader))


def blockade_behind(
    rules: RulesBuffer, position: PositionBuffer, work: Words, seat: int, progress: int
) -> int:
    """How far behind this point of a seat's path the nearest blockade that stops it stands."""
    nearest = NO_BLOCKADE
    for number in range(work[scratch.BLOCKADE_COUNT]):
        blockader = int(work[scratch.BLOCKADES + number])
        there = progress_at(rules, seat, square_of(rules, position, blockader))
        if NEST < there < progress and stops(rules, blockader, seat):
            nearest = min(nearest, progress - there)
    return nearest


def holding_time(rules: RulesBuffer, work: Words, seat: int) -> float:
    """From 0 to 1: for how long a seat can keep a blockade, by what else it has to move."""
    spare = min(int(work[scratch.SPARE + seat]), 60) / 60
    return spare / 2 if rules[switch.OPEN_BLOCKADE] else spare

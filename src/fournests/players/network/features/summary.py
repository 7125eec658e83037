"""What the facts about any one pawn draw on, noted once for a position."""

from fournests.compiled import Floats, Words
from fournests.kernel import field, switch
from fournests.kernel.bits import Buffer, lowest_bit
from fournests.kernel.geometry import HOME, NEST, PARTNER, PAWNS_PER_SEAT, SEATS, SIDE, progress_at, seat_of
from fournests.kernel.path import own_side_stops, pair_blocks
from fournests.kernel.position import is_in_play, square_of
from fournests.players.network import scratch
from fournests.players.network.features import index
from fournests.players.network.features.packed import in_lanes

WINDOW = 32
TWO_DICE = 12
NO_WALL = 1 << 10


def are_rivals(rules: Buffer, seat: int, other: int) -> bool:
    return other != seat and other != rules[PARTNER + seat]


def seat_after(rules: Buffer, seat: int, later: int) -> int:
    return seat + later if seat + later < rules[SEATS] else seat + later - rules[SEATS]


def survey(rules: Buffer, state: Buffer, work: Words, numbers: Floats) -> None:
    waited = 0
    for later in range(rules[SEATS]):
        seat = seat_after(rules, state[field.TURN], later)
        if is_in_play(state, seat):
            survey_seat(rules, state, work, seat)
            work[scratch.TURNS_TO_WAIT + seat], waited = waited, waited + 1
            work[scratch.QUARTER + seat] = (
                later if rules[SEATS] == 4 else later * index.QUARTERS // rules[SEATS]
            )
    for total in range(rules[SEATS] * index.TOTAL_KINDS):
        numbers[scratch.TOTALS + total] = 0
    paired, walls = state[field.PAIRED], 0
    while paired:
        pawn = lowest_bit(paired)
        square = square_of(rules, state, pawn)
        work[scratch.WALLS + walls], walls = pawn, walls + pair_blocks(rules, square)
        paired &= ~(state[field.OCCUPANTS + square] & rules[SIDE + seat_of(pawn)])
    work[scratch.WALL_COUNT] = walls


def survey_seat(rules: Buffer, state: Buffer, work: Words, seat: int) -> None:
    """A window is a set of pawns, counted back from the end of a part of the path, over two such parts."""
    first, windows = seat * PAWNS_PER_SEAT, scratch.HUNTERS + seat * scratch.WINDOWS
    at, waiting, spare = field.PAWNS + first, 0, 0
    for window in range(scratch.WINDOWS):
        work[windows + window] = 0
    for pawn in range(PAWNS_PER_SEAT):
        progress = state[at + pawn]
        window, back, is_out = progress >> 5, ~progress & WINDOW - 1, int(progress > NEST)
        work[windows + window] |= is_out << back
        work[windows + window + 1] |= (is_out << back & (1 << WINDOW - 1) - 1) << WINDOW
        waiting += 1 - is_out
        spare += (rules[HOME] - progress) * (is_out & ~(state[field.PAIRED] >> first + pawn))
    work[scratch.LANES + seat] = in_lanes(state[at], state[at + 1], state[at + 2], state[at + 3])
    work[scratch.WAITING + seat], work[scratch.SPARE + seat] = waiting, spare


def distances_behind(work: Words, seat: int, progress: int) -> int:
    """The set of distances, less one, at which a seat has pawns behind a point of its path."""
    window = int(work[scratch.HUNTERS + seat * scratch.WINDOWS + (progress >> 5)])
    return window >> WINDOW - (progress & WINDOW - 1)


def stops(rules: Buffer, wall: int, seat: int) -> bool:
    """Whether the blockade that this pawn is in stops a seat."""
    return own_side_stops(rules) or are_rivals(rules, seat, seat_of(wall))


def wall_behind(rules: Buffer, state: Buffer, work: Words, seat: int, progress: int) -> int:
    """How far behind this point of a seat's path the nearest blockade that stops it stands."""
    nearest = NO_WALL
    for number in range(work[scratch.WALL_COUNT]):
        wall = int(work[scratch.WALLS + number])
        there = progress_at(rules, seat, square_of(rules, state, wall))
        if NEST < there < progress and stops(rules, wall, seat):
            nearest = min(nearest, progress - there)
    return nearest


def firmness(rules: Buffer, work: Words, seat: int) -> float:
    """From 0 to 1: for how long a seat can keep a blockade, by what else it has to move."""
    spare = min(int(work[scratch.SPARE + seat]), 60) / 60
    return spare / 2 if rules[switch.OPEN_BLOCKADE] else spare

"""The ``position`` buffer: the game between two rolls. A roll leaves it as it was at the throw."""

from fournests.kernel import switch
from fournests.kernel.bits import if_several, lowest_bit
from fournests.kernel.geometry import (
    ENTRY,
    FINISH,
    FURTHEST,
    MAX_SEATS,
    NEST,
    OFF_RING,
    PARTNER,
    PATH_SIZE,
    PAWNS_PER_SEAT,
    RING,
    SEATS,
    SIDE,
    allows_pairs,
    seat_of,
    square_at,
)
from fournests.kernel.layout import Layout
from fournests.kernel.types import PositionBuffer, RulesBuffer, SeatSet

NOBODY = -1

_layout = Layout()
IN_PLAY = _layout.field()  # the set of seats that are still racing
TURN = _layout.field()
DOUBLES = _layout.field()  # how many throws in a row have repeated
WINNER = _layout.field()  # a seat of the winning side, or NOBODY
LAST_MOVED = _layout.field()  # the progress of the pawn that a third repeat would send back, or NEST
TRIES = _layout.field()  # how many throws in a row have failed to enter, where a seat has three
ARRIVED_LAST = _layout.field()  # by the seat whose entry square it is, a seat; packed as in `carry_over`
PLACED = _layout.field()  # the set of seats that have a place, in a game played on for places
PLACES = _layout.field()  # a seat of each of their sides, in finishing order; packed likewise
# `place_pawn` keeps the rest true to one another.
PAIRED = _layout.field()  # the set of pawns on the ring that share a square with another of their side
PAWNS = _layout.field(MAX_SEATS * PAWNS_PER_SEAT)  # progress, by pawn
OCCUPANTS = _layout.field(PATH_SIZE)  # the set of pawns, by ring square; a buffer may end with its ring
LARGEST_POSITION = _layout.size


def position_size(rules: RulesBuffer) -> int:
    return OCCUPANTS + rules[RING] + 1


def copy_position(rules: RulesBuffer, position: PositionBuffer, copy: PositionBuffer) -> None:
    for index in range(position_size(rules)):
        copy[index] = position[index]


def set_start(rules: RulesBuffer, position: PositionBuffer, in_play: SeatSet, first: int) -> None:
    """Set out a new game for this set of seats."""
    for index in range(position_size(rules)):
        position[index] = 0
    position[IN_PLAY] = in_play
    position[TURN] = first
    position[WINNER] = NOBODY
    for pawn in range(rules[SEATS] * PAWNS_PER_SEAT):
        if is_in_play(position, seat_of(pawn)):
            place_pawn(rules, position, pawn, starting_progress(rules, pawn % PAWNS_PER_SEAT))


def starting_progress(rules: RulesBuffer, pawn: int) -> int:
    if pawn >= rules[switch.PAWN_COUNT]:
        return max(rules[FINISH], rules[FURTHEST] - (PAWNS_PER_SEAT - 1 - pawn))
    return ENTRY if pawn < rules[switch.HEAD_START] else NEST


def place_pawn(rules: RulesBuffer, position: PositionBuffer, pawn: int, progress: int) -> None:
    """Take a pawn from wherever it is and stand it at this progress."""
    note_move(rules, position, pawn, position[PAWNS + pawn], progress)
    position[PAWNS + pawn] = progress


def note_move(rules: RulesBuffer, position: PositionBuffer, pawn: int, origin: int, target: int) -> None:
    """Keep OCCUPANTS and PAIRED true to a pawn's new progress."""
    seat = seat_of(pawn)
    left, reached = square_at(rules, seat, origin), square_at(rules, seat, target)
    position[OCCUPANTS + left] &= ~(1 << pawn)
    position[OCCUPANTS + reached] |= (reached != OFF_RING) << pawn
    if not allows_pairs(rules):
        return
    side = rules[SIDE + seat]
    stayed, joined = position[OCCUPANTS + left] & side, position[OCCUPANTS + reached] & side
    elsewhere = position[PAIRED] & ~(stayed | joined | 1 << pawn)
    position[PAIRED] = elsewhere | if_several(stayed) | if_several(joined)


def square_of(rules: RulesBuffer, position: PositionBuffer, pawn: int) -> int:
    return square_at(rules, seat_of(pawn), position[PAWNS + pawn])


def is_in_play(position: PositionBuffer, seat: int) -> bool:
    return position[IN_PLAY] >> seat & 1 != 0


def seat_is_home(rules: RulesBuffer, position: PositionBuffer, seat: int) -> bool:
    for pawn in range(PAWNS_PER_SEAT):
        if position[PAWNS + seat * PAWNS_PER_SEAT + pawn] < rules[FINISH]:
            return False
    return True


def side_is_home(rules: RulesBuffer, position: PositionBuffer, seat: int) -> bool:
    return seat_is_home(rules, position, seat) and seat_is_home(rules, position, rules[PARTNER + seat])


def next_seat(rules: RulesBuffer, position: PositionBuffer, seat: int) -> int:
    later = position[IN_PLAY] & -2 << seat
    return lowest_bit(later if later else position[IN_PLAY])

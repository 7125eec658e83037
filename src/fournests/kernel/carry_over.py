"""What some rules carry over between rolls: the pawn last moved, who came last to an entry square, places."""

from fournests.kernel import switch
from fournests.kernel.bits import count_bits, lowest_bit
from fournests.kernel.geometry import ENTRY, NEST, PARTNER, SEATS, progress_at, square_at
from fournests.kernel.moment import last_moved, pawns_on, progress_of
from fournests.kernel.position import ARRIVED_LAST, IN_PLAY, LAST_MOVED, NOBODY, PLACED, PLACES, WINNER
from fournests.kernel.throw import AT_THROW, FIRST_MOMENT, MOVER, PUNISHABLE
from fournests.kernel.types import Moment, PositionBuffer, RulesBuffer, ThrowBuffer

SEAT_BITS = 4
SEAT_MASK = 0b1111


def seat_in(seats: int, index: int) -> int:
    """One of a list of seats that is packed into a word."""
    return seats >> index * SEAT_BITS & SEAT_MASK


def with_seat(seats: int, index: int, seat: int) -> int:
    return seats & ~(SEAT_MASK << index * SEAT_BITS) | seat << index * SEAT_BITS


def note_carry_over(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, moment: Moment, repeats: bool
) -> None:
    """Keep what a later roll will need to know of this one."""
    if rules[switch.ENTRY_CAPTURE] == switch.ENTRY_CAPTURE_FULL:
        note_arrivals(rules, position, throw, moment)
    if not repeats:
        position[LAST_MOVED] = NEST
    elif moment != throw[FIRST_MOMENT]:
        last = progress_of(moment, last_moved(moment))
        position[LAST_MOVED] = last if last < throw[PUNISHABLE] else NEST


def note_arrivals(rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, moment: Moment) -> None:
    """The mover is now the last to have come to each entry square that it did not stand on at the throw."""
    mover = throw[MOVER]
    for seat in range(rules[SEATS]):
        there = progress_at(rules, mover, square_at(rules, seat, ENTRY))
        if pawns_on(moment, there) and not pawns_on(throw[AT_THROW], there):
            position[ARRIVED_LAST] = with_seat(position[ARRIVED_LAST], seat, mover)


def give_place(rules: RulesBuffer, position: PositionBuffer, seat: int) -> None:
    """Put a side next in the finishing order, and out of play."""
    side = 1 << seat | 1 << rules[PARTNER + seat]
    position[PLACES] = with_seat(position[PLACES], sides_in(rules, position[PLACED]), seat)
    position[PLACED] |= side
    position[IN_PLAY] &= ~side


def sides_in(rules: RulesBuffer, seats: int) -> int:
    """How many sides a set of seats makes."""
    return count_bits(seats) >> rules[switch.TEAMS]


def settle_places(rules: RulesBuffer, position: PositionBuffer) -> None:
    """When one side is left it takes the last place, and the game is over. Until then nobody has won."""
    position[WINNER] = NOBODY
    if sides_in(rules, position[IN_PLAY]) == 1:
        give_place(rules, position, lowest_bit(position[IN_PLAY]))
        position[WINNER] = seat_in(position[PLACES], 0)

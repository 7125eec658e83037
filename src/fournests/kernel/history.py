"""What some rules remember besides the pawns: who came last to an entry square, and who has finished."""

from fournests.kernel import field, switch
from fournests.kernel.bits import Buffer, count_bits, lowest_bit
from fournests.kernel.geometry import ENTRY, PARTNER, SEATS, progress_at, square_at
from fournests.kernel.moment import pawns_on

SEAT_BITS = 4
SEAT_MASK = 0b1111


def seat_in(seats: int, index: int) -> int:
    """One of a list of seats that is packed into a word."""
    return seats >> index * SEAT_BITS & SEAT_MASK


def with_seat(seats: int, index: int, seat: int) -> int:
    return seats & ~(SEAT_MASK << index * SEAT_BITS) | seat << index * SEAT_BITS


def note_arrivals(rules: Buffer, state: Buffer, moment: int) -> None:
    """The mover is now the last to have come to each entry square that it did not stand on at the throw."""
    mover = state[field.MOVER]
    for seat in range(rules[SEATS]):
        there = progress_at(rules, mover, square_at(rules, seat, ENTRY))
        if pawns_on(moment, there) and not pawns_on(state[field.AT_THROW], there):
            state[field.ARRIVED_LAST] = with_seat(state[field.ARRIVED_LAST], seat, mover)


def give_place(rules: Buffer, state: Buffer, seat: int) -> None:
    """Put a side next in the finishing order, and out of play."""
    side = 1 << seat | 1 << rules[PARTNER + seat]
    state[field.PLACES] = with_seat(state[field.PLACES], sides_in(rules, state[field.PLACED]), seat)
    state[field.PLACED] |= side
    state[field.IN_PLAY] &= ~side


def sides_in(rules: Buffer, seats: int) -> int:
    """How many sides a set of seats makes."""
    return count_bits(seats) >> rules[switch.TEAMS]


def settle_places(rules: Buffer, state: Buffer) -> None:
    """When one side is left it takes the last place, and the game is over. Until then nobody has won."""
    state[field.WINNER] = field.NOBODY
    if sides_in(rules, state[field.IN_PLAY]) == 1:
        give_place(rules, state, lowest_bit(state[field.IN_PLAY]))
        state[field.WINNER] = seat_in(state[field.PLACES], 0)

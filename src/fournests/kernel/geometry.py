"""The board's part of the ``rules`` buffer, and the questions that it answers.

Pawns are numbered across the board, four to a seat, so that any set of them is one bit mask.
"""

from fournests.kernel import switch
from fournests.kernel.bits import Buffer

MAX_SEATS = 6
PAWNS_PER_SEAT = 4
EVERY_PAWN = (1 << MAX_SEATS * PAWNS_PER_SEAT) - 1
PLACES = 128
"""More than any progress and any square number."""

NEST = 0
ENTRY = 1
OFF_RING = 0
"""The square of a pawn in the nest, a home row or home; also the progress of a square off a seat's path."""

SEATS = switch.SEATS
CHECKS_LANDINGS = switch.END  # whether more than a wall or a pair of the mover's could forbid a landing
SOME_PAIRS_OPEN = CHECKS_LANDINGS + 1  # whether there are pairs that are no blockade
REMEMBERS = SOME_PAIRS_OPEN + 1  # whether the end of a roll does more than pass the dice unless it repeats
RING = REMEMBERS + 1
LAST_RING = RING + 1
HOME = LAST_RING + 1
PARTNER = HOME + 1  # by seat; a seat with no partner has itself
SIDE = PARTNER + MAX_SEATS  # by seat: the set of its pawns and its partner's
IS_SAFETY = SIDE + MAX_SEATS  # by square
SQUARE = IS_SAFETY + PLACES  # by seat and progress
PROGRESS = SQUARE + MAX_SEATS * PLACES  # by seat and square
RULES_SIZE = PROGRESS + MAX_SEATS * PLACES


def square_at(rules: Buffer, seat: int, progress: int) -> int:
    return rules[SQUARE + seat * PLACES + progress]


def progress_at(rules: Buffer, seat: int, square: int) -> int:
    return rules[PROGRESS + seat * PLACES + square]


def is_safety(rules: Buffer, square: int) -> bool:
    return rules[IS_SAFETY + square] != 0


def seat_of(pawn: int) -> int:
    return pawn // PAWNS_PER_SEAT


def pawns_of_seat(seat: int) -> int:
    return 0b1111 << seat * PAWNS_PER_SEAT

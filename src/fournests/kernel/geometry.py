"""The board's part of the ``rules`` buffer, and the questions that it answers.

Pawns are numbered across the board, four to a seat, so that any set of them is one bit mask.
"""

from fournests.kernel import switch
from fournests.kernel.layout import Layout
from fournests.kernel.types import PawnSet, RulesBuffer

MAX_SEATS = 6
PAWNS_PER_SEAT = 4
EVERY_PAWN = (1 << MAX_SEATS * PAWNS_PER_SEAT) - 1
PATH_SIZE = 128
"""More than any progress and any square number."""

NEST = 0
ENTRY = 1
OFF_RING = 0
"""The square of a pawn in the nest, a home row or home; also the progress of a square off a seat's path."""

SEATS = switch.SEATS

_layout = Layout(switch.END)
CHECKS = _layout.field()  # the set of checks that these switches call for in every roll
COUNTS = _layout.field()  # the set of counts that these switches can give
RING = _layout.field()
LAST_RING = _layout.field()
HOME = _layout.field()  # where a board has goal squares and no centre, no pawn comes so far
FINISH = _layout.field()  # the least progress of a pawn that is home: HOME, or the first goal square
FURTHEST = _layout.field()  # that a pawn can go: HOME, or the last goal square
PARTNER = _layout.field(MAX_SEATS)  # by seat; a seat with no partner has itself
SIDE = _layout.field(MAX_SEATS)  # by seat: the set of its pawns and its partner's
IS_SAFETY = _layout.field(PATH_SIZE)  # by square
SQUARE = _layout.field(MAX_SEATS * PATH_SIZE)  # by seat and progress
PROGRESS = _layout.field(MAX_SEATS * PATH_SIZE)  # by seat and square
RULES_SIZE = _layout.size


def allows_pairs(rules: RulesBuffer) -> bool:
    """Whether two pawns of a side can share a square."""
    return rules[switch.STACKING] != switch.STACKING_ONE


def square_at(rules: RulesBuffer, seat: int, progress: int) -> int:
    return rules[SQUARE + seat * PATH_SIZE + progress]


def progress_at(rules: RulesBuffer, seat: int, square: int) -> int:
    return rules[PROGRESS + seat * PATH_SIZE + square]


def is_safety(rules: RulesBuffer, square: int) -> bool:
    return rules[IS_SAFETY + square] != 0


def seat_of(pawn: int) -> int:
    return pawn // PAWNS_PER_SEAT


def pawns_of_seat(seat: int) -> PawnSet:
    return 0b1111 << seat * PAWNS_PER_SEAT

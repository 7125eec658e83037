"""Between values and the kernel's buffers."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from fournests.kernel import field
from fournests.kernel import search as search_field
from fournests.kernel.bits import Buffer
from fournests.kernel.geometry import PAWNS_PER_SEAT, SEATS
from fournests.kernel.position import is_in_play, place_pawn
from fournests.rules.validity import Pawns

FIRST_CAPACITY = 32
GROWTH = 8

Answer = TypeVar("Answer")
Arguments = TypeVarTuple("Arguments")


def new_state(rules: Buffer, pawns: Pawns, turn: int, doubles: int) -> Buffer:
    """A ``state`` buffer with these pawns and no winner."""
    state = [0] * field.STATE_SIZE
    state[field.TURN], state[field.DOUBLES], state[field.WINNER] = turn, doubles, field.NOBODY
    for seat, row in enumerate(pawns):
        for index, progress in enumerate(row or ()):
            state[field.IN_PLAY] |= 1 << seat
            place_pawn(rules, state, seat * PAWNS_PER_SEAT + index, progress)
    return state


def ordered_copy(rules: Buffer, state: Buffer, pawns: Pawns) -> Buffer:
    """A copy with each seat's pawns numbered from the rearmost, whatever moves brought them there.

    The kernel finds plays in the order of the pawns' numbers. Without this, equal positions would list
    their plays differently, and a seeded player would choose differently in a resumed game.
    """
    state = state.copy()
    for seat, row in enumerate(pawns):
        for pawn, progress in enumerate(row or (), seat * PAWNS_PER_SEAT):
            if state[field.PAWNS + pawn] != progress:
                place_pawn(rules, state, pawn, progress)
    return state


def read_pawns(rules: Buffer, state: Buffer) -> Pawns:
    """The pawns in a ``state`` buffer."""
    starts = range(field.PAWNS, field.PAWNS + rules[SEATS] * PAWNS_PER_SEAT, PAWNS_PER_SEAT)
    return tuple(
        tuple(sorted(state[start : start + PAWNS_PER_SEAT])) if is_in_play(state, seat) else None
        for seat, start in enumerate(starts)
    )


def with_room(
    question: Callable[[Buffer, Buffer, Buffer, *Arguments], Answer],
    rules: Buffer,
    state: Buffer,
    *arguments: *Arguments,
) -> tuple[Answer, Buffer]:
    """Ask the kernel something that looks ahead, with a ``search`` buffer that grows until it suffices."""
    capacity = FIRST_CAPACITY
    while True:
        search = [0] * search_field.search_size(capacity)
        search[search_field.CAPACITY] = capacity
        answer = question(rules, state, search, *arguments)
        if not search[search_field.OVERFLOWED]:
            return answer, search
        capacity *= GROWTH

"""Between values and the kernel's buffers."""

import threading
from collections.abc import Callable
from typing import NamedTuple, TypeVar, TypeVarTuple

from fournests.kernel import field
from fournests.kernel import search as search_field
from fournests.kernel.bits import Buffer
from fournests.kernel.geometry import PAWNS_PER_SEAT, SEATS
from fournests.kernel.plays import list_plays, offered_steps, play_end
from fournests.kernel.position import place_pawn, state_size
from fournests.kernel.turn import begin_roll
from fournests.rules.state.validity import Pawns

FIRST_CAPACITY = 256
GROWTH = 8

Answer = TypeVar("Answer")
Arguments = TypeVarTuple("Arguments")


class Path(NamedTuple):
    """A play in the kernel's terms: each step after the moment that it starts from, and the last moment."""

    steps: list[tuple[int, int]]
    end: int


def new_search(capacity: int) -> Buffer:
    """An empty ``search`` buffer."""
    search = [0] * search_field.search_size(capacity)
    search[search_field.CAPACITY] = capacity
    return search


class _Scratch(threading.local):
    def __init__(self) -> None:
        self.search = new_search(FIRST_CAPACITY)


_scratch = _Scratch()


def new_state(rules: Buffer, pawns: Pawns, turn: int, doubles: int) -> Buffer:
    """A ``state`` buffer with these pawns and no winner."""
    state = [0] * state_size(rules)
    state[field.TURN], state[field.DOUBLES], state[field.WINNER] = turn, doubles, field.NOBODY
    for seat, row in enumerate(pawns):
        for index, progress in enumerate(row or ()):
            state[field.IN_PLAY] |= 1 << seat
            place_pawn(rules, state, seat * PAWNS_PER_SEAT + index, progress)
    return state


def read_pawns(rules: Buffer, state: Buffer) -> Pawns:
    """The pawns in a ``state`` buffer."""
    starts = range(field.PAWNS, field.PAWNS + rules[SEATS] * PAWNS_PER_SEAT, PAWNS_PER_SEAT)
    rows = [tuple(sorted(state[start : start + PAWNS_PER_SEAT])) for start in starts]
    seated = state[field.IN_PLAY] | state[field.PLACED]
    return tuple([row if seated >> seat & 1 else None for seat, row in enumerate(rows)])


def in_order(rules: Buffer, state: Buffer) -> Buffer:
    """The same position, with each seat's pawns numbered from the rearmost."""
    ordered = new_state(rules, read_pawns(rules, state), state[field.TURN], state[field.DOUBLES])
    ordered[field.IN_PLAY : field.PAIRED] = state[field.IN_PLAY : field.PAIRED]
    return ordered


def with_room(
    question: Callable[[Buffer, Buffer, Buffer, *Arguments], Answer],
    rules: Buffer,
    state: Buffer,
    *arguments: *Arguments,
) -> Answer:
    """Ask the kernel something that looks ahead, with a ``search`` buffer that grows until it suffices."""
    while True:
        search = _scratch.search
        answer = question(rules, state, search, *arguments)
        if not search[search_field.OVERFLOWED]:
            return answer
        _scratch.search = new_search(search[search_field.CAPACITY] * GROWTH)


# Each roll asks these two. Trying them directly first saves a Python loop a twentieth of its time.


def first_moment(rules: Buffer, state: Buffer, first: int, second: int) -> int:
    """`begin_roll`, with room."""
    search = _scratch.search
    moment = begin_roll(rules, state, search, first, second)
    return with_room(begin_roll, rules, state, first, second) if search[search_field.OVERFLOWED] else moment


def offered_set(rules: Buffer, state: Buffer, moment: int) -> int:
    """`offered_steps`, with room."""
    search = _scratch.search
    steps = offered_steps(rules, state, search, moment)
    return with_room(offered_steps, rules, state, moment) if search[search_field.OVERFLOWED] else steps


def traced_plays(rules: Buffer, state: Buffer, search: Buffer, moment: int) -> list[Path]:
    """Every play from this moment, copied out of the search."""
    plays = []
    for play in range(list_plays(rules, state, search, moment)):
        node = end = play_end(search, play)
        steps = []
        while (parent := search[node + search_field.PARENT]) != search_field.NO_NODE:
            steps.append((search[parent + search_field.MOMENT], search[node + search_field.STEP]))
            node = parent
        plays.append(Path(steps[::-1], search[end + search_field.MOMENT]))
    return plays

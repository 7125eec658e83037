"""Between values and the kernel's buffers."""

import threading
from collections.abc import Callable
from typing import NamedTuple, TypeVar, TypeVarTuple

from fournests.kernel import search as search_field
from fournests.kernel.geometry import PAWNS_PER_SEAT, SEATS
from fournests.kernel.plays import list_plays, offered_steps, play_node
from fournests.kernel.position import (
    DOUBLES,
    IN_PLAY,
    NOBODY,
    PAIRED,
    PAWNS,
    PLACED,
    TURN,
    WINNER,
    place_pawn,
    position_size,
)
from fournests.kernel.throw import THROW_SIZE
from fournests.kernel.turn import begin_roll
from fournests.kernel.types import (
    Moment,
    PositionBuffer,
    RulesBuffer,
    SearchBuffer,
    StepNumber,
    StepSet,
    ThrowBuffer,
)
from fournests.rules.state.validity import Pawns

FIRST_CAPACITY = 256
GROWTH = 8

Answer = TypeVar("Answer")
Arguments = TypeVarTuple("Arguments")


class Path(NamedTuple):
    """A play in the kernel's terms: each step after the moment that it starts from, and the last moment."""

    steps: list[tuple[Moment, StepNumber]]
    end: Moment


def new_search(capacity: int) -> SearchBuffer:
    """An empty ``search`` buffer."""
    search = SearchBuffer([0] * search_field.search_size(capacity))
    search[search_field.CAPACITY] = capacity
    return search


class _Scratch(threading.local):
    def __init__(self) -> None:
        self.search = new_search(FIRST_CAPACITY)


_scratch = _Scratch()


def new_throw() -> ThrowBuffer:
    """A ``throw`` buffer for `begin_roll` to fill."""
    return ThrowBuffer([0] * THROW_SIZE)


def new_position(rules: RulesBuffer, pawns: Pawns, turn: int, doubles: int) -> PositionBuffer:
    """A ``position`` buffer with these pawns and no winner."""
    position = PositionBuffer([0] * position_size(rules))
    position[TURN], position[DOUBLES], position[WINNER] = turn, doubles, NOBODY
    for seat, row in enumerate(pawns):
        for index, progress in enumerate(row or ()):
            position[IN_PLAY] |= 1 << seat
            place_pawn(rules, position, seat * PAWNS_PER_SEAT + index, progress)
    return position


def read_pawns(rules: RulesBuffer, position: PositionBuffer) -> Pawns:
    """The pawns in a ``position`` buffer."""
    starts = range(PAWNS, PAWNS + rules[SEATS] * PAWNS_PER_SEAT, PAWNS_PER_SEAT)
    rows = [tuple(sorted(position[start : start + PAWNS_PER_SEAT])) for start in starts]
    seated = position[IN_PLAY] | position[PLACED]
    return tuple([row if seated >> seat & 1 else None for seat, row in enumerate(rows)])


def in_order(rules: RulesBuffer, position: PositionBuffer) -> PositionBuffer:
    """The same position, with each seat's pawns numbered from the rearmost."""
    ordered = new_position(rules, read_pawns(rules, position), position[TURN], position[DOUBLES])
    ordered[:PAIRED] = position[:PAIRED]
    return ordered


def with_search(
    question: Callable[[RulesBuffer, PositionBuffer, ThrowBuffer, SearchBuffer, *Arguments], Answer],
    rules: RulesBuffer,
    position: PositionBuffer,
    throw: ThrowBuffer,
    *arguments: *Arguments,
) -> Answer:
    """Ask the kernel something that looks ahead, with a ``search`` buffer that grows until it suffices."""
    while True:
        search = _scratch.search
        answer = question(rules, position, throw, search, *arguments)
        if not search[search_field.OVERFLOWED]:
            return answer
        _scratch.search = new_search(search[search_field.CAPACITY] * GROWTH)


# Each roll asks these two. Trying them directly first saves a Python loop a twentieth of its time.


def first_moment(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, first: int, second: int
) -> Moment:
    """`begin_roll`, with a search that suffices."""
    search = _scratch.search
    moment = begin_roll(rules, position, throw, search, first, second)
    if search[search_field.OVERFLOWED]:
        return with_search(begin_roll, rules, position, throw, first, second)
    return moment


def offered_set(rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, moment: Moment) -> StepSet:
    """`offered_steps`, with a search that suffices."""
    search = _scratch.search
    steps = offered_steps(rules, position, throw, search, moment)
    if search[search_field.OVERFLOWED]:
        return with_search(offered_steps, rules, position, throw, moment)
    return steps


def traced_plays(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, search: SearchBuffer, moment: Moment
) -> list[Path]:
    """Every play from this moment, copied out of the search."""
    plays = []
    for play in range(list_plays(rules, position, throw, search, moment)):
        node = end = play_node(search, play)
        steps = []
        while (parent := search[node + search_field.PARENT]) != search_field.NO_NODE:
            steps.append((search[parent + search_field.MOMENT], search[node + search_field.STEP]))
            node = parent
        plays.append(Path(steps[::-1], search[end + search_field.MOMENT]))
    return plays

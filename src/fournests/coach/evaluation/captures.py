"""Which pawns each throw could capture."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeAlias

from fournests.coach.evaluation.throws import throws_of
from fournests.kernel.moment import captured
from fournests.kernel.plays import list_plays, play_end
from fournests.kernel.turn import begin_roll
from fournests.kernel.types import PawnSet, PositionBuffer, RulesBuffer, SearchBuffer, ThrowBuffer
from fournests.rules.state.buffers import new_throw, with_search
from fournests.rules.switches.ruleset import Rules

CaptureFinder: TypeAlias = Callable[[Rules, PositionBuffer], list[PawnSet]]
"""For each throw of the seat whose turn it is, the set of pawns that it could capture."""


def interpreted_captures(rules: Rules, buffer: PositionBuffer) -> list[PawnSet]:
    """A `CaptureFinder` that needs no compiler."""
    return _cached_captures(rules, tuple(buffer))


@lru_cache(maxsize=256)
def _cached_captures(rules: Rules, buffer: tuple[int, ...]) -> list[PawnSet]:
    faces, position = throws_of(rules).faces, PositionBuffer(list(buffer))
    return [
        with_search(_capturable, rules._buffer, position, new_throw(), first, second)
        for first, second in zip(faces[::2], faces[1::2], strict=True)
    ]


def _capturable(
    rules: RulesBuffer,
    position: PositionBuffer,
    throw: ThrowBuffer,
    search: SearchBuffer,
    first: int,
    second: int,
) -> PawnSet:
    pawns, moment = 0, begin_roll(rules, position, throw, search, first, second)
    for play in range(list_plays(rules, position, throw, search, moment)):
        pawns |= captured(play_end(search, play))
    return pawns

"""A roll as the kernel holds it, with its numbered counts and steps as `Count` and `Step` values.

A Python loop over rolls spends much of its time here, so values that come up again and again are cached.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache, partial
from typing import Literal

from fournests.kernel.bits import lowest_bit, without_lowest
from fournests.kernel.geometry import ENTRY, OFF_RING, seat_of
from fournests.kernel.moment import (
    BOTTOM,
    CAPTURE_BONUS,
    FIRST,
    HOME_BONUS,
    SECOND,
    TOTAL,
    each_progress,
    progress_of,
    unspent,
)
from fournests.kernel.order import STEPS_PER_PAWN
from fournests.kernel.path import progress_at_throw, victims
from fournests.kernel.position import OCCUPANTS
from fournests.kernel.shortcuts import legal_steps
from fournests.kernel.steps import ONE_PAWNS_STEPS, count_of, pawn_of
from fournests.kernel.throw import (
    AT_THROW,
    DISTANCES,
    HAD_PAIR,
    MOVER,
    RIVALS,
    distance_of,
    unpacked_distance,
)
from fournests.kernel.types import (
    CountNumber,
    CountSet,
    Moment,
    PositionBuffer,
    RulesBuffer,
    StepNumber,
    StepSet,
    ThrowBuffer,
)
from fournests.rules.state.board import Board
from fournests.rules.state.buffers import offered_set
from fournests.rules.state.step import Count, Step
from fournests.rules.switches.ruleset import Rules

KINDS: dict[int, Literal["die", "bottom", "bonus"]] = {
    FIRST: "die",
    SECOND: "die",
    BOTTOM: "bottom",
    CAPTURE_BONUS: "bonus",
    HOME_BONUS: "bonus",
}


class RollState:
    """The part of a `Roll` that needs no `Position`. Steps are matched and explained from this alone."""

    __slots__ = ("_buffer", "_known_steps", "_moment", "_rules", "_throw")
    _rules: Rules
    _buffer: PositionBuffer
    _throw: ThrowBuffer
    _moment: Moment
    _known_steps: dict[StepNumber, Step] | None

    @property
    def mover(self) -> int:
        """The seat whose pawns move: the thrower's, or the partner's once the thrower's are all home."""
        return self._throw[MOVER]

    @property
    def unspent(self) -> tuple[Count, ...]:
        """The counts not spent so far, whether or not they can be."""
        return tuple(count for _, count in unspent_counts(self._throw, self._moment))

    def steps(self) -> tuple[Step, ...]:
        """The steps that may be taken next. Each leads on to a legal end; none means the roll is over."""
        known = self._known_steps
        return tuple((self._steps() if known is None else known).values())

    @property
    def _buffers(self) -> tuple[RulesBuffer, PositionBuffer, ThrowBuffer]:
        """The first three arguments of most of the kernel's functions."""
        return self._rules._buffer, self._buffer, self._throw

    def _steps(self) -> dict[StepNumber, Step]:
        """The offered steps, by the kernel's number for each."""
        steps = self._known_steps
        if steps is None:
            rules, position = self._rules, self._buffer
            offered = offered_set(rules._buffer, position, self._throw, self._moment)
            steps = steps_by_number(rules, position, self._throw, self._moment, offered) if offered else {}
            self._known_steps = steps
        return steps


def members(mask: int) -> Iterator[int]:
    """The members of one of the kernel's sets, smallest first."""
    while mask:
        yield lowest_bit(mask)
        mask = without_lowest(mask)


def unspent_counts(throw: ThrowBuffer, moment: Moment) -> Iterator[tuple[int, Count]]:
    """Each count that is left, with the kernel's number for it."""
    for number, kind in KINDS.items():
        for _ in range(unspent(moment, number)):
            yield number, Count(distance_of(throw, number), kind)


def steps_by_number(
    rules: Rules, position: PositionBuffer, throw: ThrowBuffer, moment: Moment, steps: StepSet
) -> dict[int, Step]:
    """A set of legal steps as values, from the rearmost pawn's shortest step up."""
    rivals, found = throw[RIVALS], {}
    quiet_steps = _quiet_steps(rules.board, throw[MOVER], throw[DISTANCES])
    progress = a, b, c, d = each_progress(moment)
    pawns = [(a, 0), (b, STEPS_PER_PAWN), (c, 2 * STEPS_PER_PAWN), (d, 3 * STEPS_PER_PAWN)]
    if not a <= b <= c <= d:
        pawns.sort()
    for origin, first_number in pawns:
        if counts := steps >> first_number & ONE_PAWNS_STEPS:
            for count, by_origin in quiet_steps[counts]:
                step, occupants = by_origin[origin]
                found[first_number + count] = (
                    _with_captures(rules, position, throw, moment, step)
                    if position[occupants] & rivals
                    else step
                )
    if throw[HAD_PAIR] and _have_met(progress, each_progress(throw[AT_THROW])):
        return _told_apart(rules._buffer, position, throw, moment, found)
    return found


class _QuietSteps(dict[int, list[tuple[int, list[tuple[Step, int]]]]]):
    """By a set of counts: each of them, the shortest first, with its `_steps_by_origin`."""

    def __init__(self, board: Board, seat: int, distances: int) -> None:
        self._board, self._seat, self._distances = board, seat, distances

    def __missing__(self, counts: CountSet) -> list[tuple[int, list[tuple[Step, int]]]]:
        self[counts] = [
            (count, _steps_by_origin(self._board, self._seat, self._spends(count)))
            for count in sorted(members(counts), key=partial(unpacked_distance, self._distances))
        ]
        return self[counts]

    def _spends(self, count: CountNumber) -> tuple[Count, ...]:
        parts = (FIRST, SECOND) if count == TOTAL else (count,)
        return tuple(Count(unpacked_distance(self._distances, part), KINDS[part]) for part in parts)


_quiet_steps = lru_cache(maxsize=1024)(_QuietSteps)


@cache
def _steps_by_origin(board: Board, seat: int, spends: tuple[Count, ...]) -> list[tuple[Step, int]]:
    """By origin: the step that spends this and captures nothing, and where its square's occupants are."""
    distance = sum(count.value for count in spends)
    targets = [
        ENTRY,
        *(board.home - abs(origin + distance - board.home) for origin in range(ENTRY, board.home)),
    ]
    return [
        (
            Step(seat, origin, target, spends, (), None, board),
            OCCUPANTS + (board.square(seat, target) or OFF_RING),
        )
        for origin, target in enumerate(targets)
    ]


def _with_captures(
    rules: Rules, position: PositionBuffer, throw: ThrowBuffer, moment: Moment, step: Step
) -> Step:
    taken = victims(rules._buffer, position, throw, moment, step.target)
    return _made(step.seat, step.origin, step.target, step.spends, _owners(taken), None, rules.board)


_made = lru_cache(maxsize=1 << 14)(Step)


@cache
def _owners(pawns: int) -> tuple[int, ...]:
    return tuple(map(seat_of, members(pawns)))


def _have_met(now: tuple[int, ...], at_throw: tuple[int, ...]) -> bool:
    """Whether two pawns have come together during the roll."""
    return now != at_throw and len(set(now)) < len(set(zip(now, at_throw, strict=True)))


def _told_apart(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, moment: Moment, steps: dict[int, Step]
) -> dict[int, Step]:
    """Where both pawns on a square have the same step as a choice of their own, say which is which."""
    legal = [
        (progress_of(moment, pawn_of(n)), count_of(n))
        for n in members(legal_steps(rules, position, throw, moment))
    ]
    for number, step in steps.items():
        if legal.count((step.origin, count_of(number))) > 1:
            steps[number] = replace(step, came_from=progress_at_throw(throw, pawn_of(number)))
    return dict(sorted(steps.items(), key=lambda item: _reading_order(item[1])))


def _reading_order(step: Step) -> tuple[int, bool, int, bool, int]:
    return step.origin, step.bounces, step.target, step.is_bonus, step.came_from or 0

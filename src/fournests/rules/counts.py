"""The kernel's numbered counts and steps, as `Count` and `Step` values."""

from collections.abc import Iterator
from typing import Literal

from fournests.kernel import field
from fournests.kernel.bits import Buffer, has_several, lowest_bit, without_lowest
from fournests.kernel.geometry import NEST, seat_of
from fournests.kernel.moment import (
    BOTTOM,
    CAPTURE_BONUS,
    FIRST,
    HOME_BONUS,
    SECOND,
    TOTAL,
    pawns_on,
    progress_of,
    unspent,
)
from fournests.kernel.path import progress_at_throw, victims
from fournests.kernel.steps import count_of, legal_steps, pawn_of, target_of
from fournests.rules.ruleset import Rules
from fournests.rules.step import Count, Step

KINDS: dict[int, Literal["die", "bottom", "bonus"]] = {
    FIRST: "die",
    SECOND: "die",
    BOTTOM: "bottom",
    CAPTURE_BONUS: "bonus",
    HOME_BONUS: "bonus",
}


def members(mask: int) -> Iterator[int]:
    """The members of one of the kernel's sets, smallest first."""
    while mask:
        yield lowest_bit(mask)
        mask = without_lowest(mask)


def unspent_counts(state: Buffer, moment: int) -> Iterator[tuple[int, Count]]:
    """Each count that is left, with the kernel's number for it."""
    for number, kind in KINDS.items():
        for _ in range(unspent(moment, number)):
            yield number, Count(state[field.DISTANCE + number], kind)


def steps_by_number(rules: Rules, state: Buffer, moment: int, steps: int) -> dict[int, Step]:
    """A set of legal steps as values, from the rearmost pawn's shortest step up."""
    found = [(number, _step(rules, state, moment, number)) for number in members(steps)]
    found.sort(key=lambda item: (item[1].origin, item[1].target, item[1].is_bonus, item[1].came_from))
    return dict(found)


def _step(rules: Rules, state: Buffer, moment: int, number: int) -> Step:
    pawn, count, target = pawn_of(number), count_of(number), target_of(state, moment, number)
    origin = progress_of(moment, pawn)
    spent = (FIRST, SECOND) if count == TOTAL else (count,)
    spends = tuple(Count(state[field.DISTANCE + each], KINDS[each]) for each in spent)
    captures = tuple(map(seat_of, members(victims(rules._buffer, state, moment, target))))
    shares_square = origin != NEST and has_several(pawns_on(moment, origin))
    has_twin = shares_square and _has_twin(rules._buffer, state, moment, number)
    came_from = progress_at_throw(state, pawn) if has_twin else None
    return Step(state[field.MOVER], origin, target, spends, captures, came_from, rules.board)


def _has_twin(rules: Buffer, state: Buffer, moment: int, number: int) -> bool:
    """Whether the other pawn on the square has the same step, as a choice of its own."""
    return any(
        count_of(other) == count_of(number)
        and target_of(state, moment, other) == target_of(state, moment, number)
        for other in members(legal_steps(rules, state, moment) & ~(1 << number))
    )

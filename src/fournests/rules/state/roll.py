"""A roll: one throw, being played."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from typing import TYPE_CHECKING, Any

from fournests.errors import IllegalStep, OutOfOrder
from fournests.kernel.bits import lowest_bit
from fournests.kernel.moment import each_progress, has_counts, outcome
from fournests.kernel.position import NOBODY, WINNER
from fournests.kernel.steps import after_step
from fournests.kernel.throw import AT_THROW, PUNISHABLE
from fournests.kernel.turn import apply_moment, finish_roll
from fournests.kernel.types import Moment, PositionBuffer, StepNumber, ThrowBuffer
from fournests.rules.explanations.reasons import LostCount, lost_counts
from fournests.rules.notation.attempt import find_step
from fournests.rules.state.buffers import (
    Path,
    first_moment,
    in_order,
    new_throw,
    offered_set,
    read_pawns,
    traced_plays,
    with_search,
)
from fournests.rules.state.roll_state import RollState, steps_by_number
from fournests.rules.state.step import Step
from fournests.rules.state.validity import Pawns, checked_dice
from fournests.text import Message

if TYPE_CHECKING:
    from fournests.rules.state.position import Position


@dataclass(frozen=True, slots=True, repr=False)
class Play:
    """One way to play a roll to its end."""

    steps: tuple[Step, ...]
    position: Position
    """The position afterwards."""

    def __str__(self) -> str:
        return " ".join(map(str, self.steps)) or "no move"

    def __repr__(self) -> str:
        return f"<Play {self}>"


class Roll(RollState):
    """A throw and the steps taken with it so far. `Position.throw` makes one."""

    # Read-only properties, since a frozen dataclass takes four times as long to make.
    __slots__ = ("_dice", "_pawns", "_played", "_position")

    def __init__(
        self,
        position: Position,
        dice: tuple[int, ...],
        played: tuple[Step, ...],
        throw: ThrowBuffer,
        moment: Moment,
    ) -> None:
        self._position, self._dice, self._played = position, dice, played
        self._rules, self._buffer = position._rules, position._buffer
        self._throw, self._moment = throw, moment
        self._pawns: Pawns | None = None
        self._known_steps = None if has_counts(moment) else {}

    @property
    def position(self) -> Position:
        """The position at the throw."""
        return self._position

    @property
    def dice(self) -> tuple[int, ...]:
        """The top faces."""
        return self._dice

    @property
    def played(self) -> tuple[Step, ...]:
        """The steps taken so far."""
        return self._played

    @property
    def pawns(self) -> Pawns:
        """Where the pawns stand now, in the form of `Position.pawns`."""
        if self._pawns is None:
            rules, now = self._rules._buffer, PositionBuffer(self._buffer.copy())
            apply_moment(rules, now, self._throw, self._moment)
            self._pawns = read_pawns(rules, now) if now != self._buffer else self._position.pawns
        return self._pawns

    def move(self, step: Step | str) -> Roll:
        """The roll after a step, given as a `Step` or written as ``"14-19"``. `IllegalStep` says why not."""
        for number, offered in (self._known_steps or self._steps()).items():
            if offered is step:
                return self._after(number, offered)
        found = find_step(self, step)
        if not isinstance(found, int):
            raise IllegalStep(found, str(self.position), self.dice)
        return self._after(found, self._steps()[found])

    def lost(self) -> tuple[LostCount, ...]:
        """Each count that could not be spent, and why. Empty until the roll is over, and for a win."""
        return () if self._steps() else lost_counts(self)

    def finish(self) -> Position:
        """The next position, once no step is left."""
        if self._steps():
            raise OutOfOrder(f"The roll is not over: {' or '.join(map(str, self.steps()))} can be played.")
        return self._position_at(self._moment)

    def plays(self) -> tuple[Play, ...]:
        """One way, from here, to each position that the roll can end in. There is always at least one."""
        roll = self._in_order()
        return tuple(map(roll._play_along, roll._paths()))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Roll) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __repr__(self) -> str:
        played = "".join(f" {step}" for step in self.played)
        return f"<Roll {'-'.join(map(str, self.dice))}{played} in {self.position}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return _replayed, self._identity()

    def _identity(self) -> tuple[Position, tuple[int, ...], tuple[Step, ...]]:
        return self._position, self._dice, self._played

    @classmethod
    def _begin(cls, position: Position, dice: tuple[int, ...]) -> Roll:
        rules = position._rules
        dice = checked_dice(dice, rules.dice)
        if position._buffer[WINNER] != NOBODY:
            raise OutOfOrder(Message("record.game_is_over"))
        throw = new_throw()
        moment = first_moment(rules._buffer, position._buffer, throw, dice[0], dice[-1])
        return cls(position, dice, (), throw, moment)

    def _after(self, number: StepNumber, step: Step) -> Roll:
        moment = after_step(self._rules._buffer, self._buffer, self._throw, self._moment, number)
        return Roll(self._position, self._dice, (*self._played, step), self._throw, moment)

    def _moment_after(self, step: Step) -> Moment:
        for number, offered in self._steps().items():
            if offered is step:
                return after_step(self._rules._buffer, self._buffer, self._throw, self._moment, number)
        return self.move(step)._moment

    def _position_at(self, moment: Moment) -> Position:
        rules, after = self._rules, PositionBuffer(self._buffer.copy())
        finish_roll(rules._buffer, after, self._throw, moment)
        return self._position._from_buffer(rules, after)

    def _in_order(self) -> Roll:
        """The same roll with the pawns numbered from the rearmost, whatever moves brought them there.

        The kernel finds plays in the order of the pawns' numbers. Without this, equal positions would list
        their plays differently, and a seeded player would choose differently in a resumed game.
        """
        at_throw, position = each_progress(self._throw[AT_THROW]), self._position
        if list(at_throw) == sorted(at_throw):
            return self
        ordered = in_order(position.rules._buffer, position._buffer)
        return _replayed(position._from_buffer(position.rules, ordered), self._dice, self._played)

    def _paths(self) -> list[Path]:
        return with_search(traced_plays, *self._buffers, self._moment)

    def _play_along(self, path: Path) -> Play:
        rules, position, throw = self._rules, self._buffer, self._throw
        steps = (
            steps_by_number(rules, position, throw, moment, 1 << number)[number]
            for moment, number in path.steps
        )
        return Play(tuple(steps), self._position_at(path.end))


def play_by_steps(roll: Roll, next_step: Callable[[Roll], Step]) -> Play:
    """The rest of a roll, for a player that chooses one step at a time."""
    already_played = len(roll.played)
    while roll._steps():
        roll = roll.move(next_step(roll))
    return Play(roll.played[already_played:], roll.finish())


def is_forced(roll: Roll) -> bool:
    """Whether a roll has only one play. Listing them is slow, and two quick ones mostly differ."""
    rules, position, throw = roll._buffers
    ends = set()
    for pick in (min, max):
        moment, step = roll._moment, pick(roll._steps(), default=None)
        while step is not None:
            moment = after_step(rules, position, throw, moment, step)
            steps = offered_set(rules, position, throw, moment) if has_counts(moment) else 0
            step = pick(lowest_bit(steps), steps.bit_length() - 1) if steps else None
        ends.add(outcome(moment, throw[PUNISHABLE]))
    return len(ends) == 1 and len(roll._paths()) == 1


def _replayed(position: Position, dice: tuple[int, ...], played: tuple[Step, ...]) -> Roll:
    return reduce(Roll.move, played, position.throw(*dice))

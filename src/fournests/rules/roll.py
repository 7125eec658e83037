"""A roll: one throw, being played."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import reduce
from typing import TYPE_CHECKING, Any

from fournests.errors import IllegalStep, OutOfOrder
from fournests.kernel import field as state_field
from fournests.kernel import search as node_field
from fournests.kernel.bits import Buffer
from fournests.kernel.plays import list_plays, offered_steps, play_end
from fournests.kernel.steps import after_step
from fournests.kernel.turn import apply_moment, begin_roll, finish_roll
from fournests.rules.attempt import find_step
from fournests.rules.buffers import ordered_copy, read_pawns, with_room
from fournests.rules.counts import steps_by_number, unspent_counts
from fournests.rules.reasons import LostCount, lost_counts
from fournests.rules.step import Count, Step
from fournests.rules.validity import Pawns, checked_dice

if TYPE_CHECKING:
    from fournests.rules.position import Position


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


@dataclass(frozen=True, slots=True, repr=False)
class Roll:
    """A throw and the steps taken with it so far. `Position.throw` makes one."""

    position: Position
    """The position at the throw."""
    dice: tuple[int, ...]
    played: tuple[Step, ...]
    _state: Buffer = field(compare=False)
    _moment: int = field(compare=False)
    _known_steps: dict[int, Step] | None = field(default=None, compare=False)

    @property
    def mover(self) -> int:
        """The seat whose pawns move: the thrower's, or the partner's once the thrower's are all home."""
        return self._state[state_field.MOVER]

    @property
    def pawns(self) -> Pawns:
        """Where the pawns stand now, in the form of `Position.pawns`."""
        rules, state = self.position.rules._buffer, self._state.copy()
        apply_moment(rules, state, self._moment)
        return read_pawns(rules, state)

    @property
    def unspent(self) -> tuple[Count, ...]:
        """The counts not spent so far, whether or not they can be."""
        return tuple(count for _, count in unspent_counts(self._state, self._moment))

    def steps(self) -> tuple[Step, ...]:
        """The steps that may be taken next. Each leads on to a legal end; none means the roll is over."""
        return tuple(self._steps().values())

    def move(self, step: Step | str) -> Roll:
        """The roll after a step, given as a `Step` or written as ``"14-19"``. `IllegalStep` says why not."""
        for number, offered in self._steps().items():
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
        search, ends = self._search_plays()
        return tuple(self._play_to(search, end) for end in ends)

    def __repr__(self) -> str:
        played = "".join(f" {step}" for step in self.played)
        return f"<Roll {'-'.join(map(str, self.dice))}{played} in {self.position}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return _replayed, (self.position, self.dice, self.played)

    @classmethod
    def _begin(cls, position: Position, dice: tuple[int, ...]) -> Roll:
        first, second = checked_dice(dice)
        if position.winner is not None:
            raise OutOfOrder("The game is over.")
        state = ordered_copy(position.rules._buffer, position._state, position.pawns)
        moment, _ = with_room(begin_roll, position.rules._buffer, state, first, second)
        return cls(position, (first, second), (), state, moment)

    def _steps(self) -> dict[int, Step]:
        """The offered steps, by the kernel's number for each."""
        steps = self._known_steps
        if steps is None:
            rules = self.position.rules
            offered, _ = with_room(offered_steps, rules._buffer, self._state, self._moment)
            steps = steps_by_number(rules, self._state, self._moment, offered)
            object.__setattr__(self, "_known_steps", steps)
        return steps

    def _after(self, number: int, step: Step) -> Roll:
        moment = after_step(self.position.rules._buffer, self._state, self._moment, number)
        return Roll(self.position, self.dice, (*self.played, step), self._state, moment)

    def _position_at(self, moment: int) -> Position:
        rules, state = self.position.rules, self._state.copy()
        finish_roll(rules._buffer, state, moment)
        return self.position._from_state(rules, state)

    def _search_plays(self) -> tuple[Buffer, list[int]]:
        """The kernel's search through the rest of the roll, and the node at which each play ends."""
        found, search = with_room(list_plays, self.position.rules._buffer, self._state, self._moment)
        return search, [play_end(search, play) for play in range(found)]

    def _play_to(self, search: Buffer, end: int) -> Play:
        steps: list[Step] = []
        node = end
        while (parent := search[node + node_field.PARENT]) != node_field.NO_NODE:
            moment, number = search[parent + node_field.MOMENT], search[node + node_field.STEP]
            steps += steps_by_number(self.position.rules, self._state, moment, 1 << number).values()
            node = parent
        return Play(tuple(reversed(steps)), self._position_at(search[end + node_field.MOMENT]))


def _replayed(position: Position, dice: tuple[int, ...], played: tuple[Step, ...]) -> Roll:
    return reduce(Roll.move, played, position.throw(*dice))

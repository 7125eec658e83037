"""A position: where every pawn stands, and who throws next."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from fournests.errors import InvalidPosition, InvalidRules
from fournests.kernel import field as state_field
from fournests.kernel.bits import Buffer
from fournests.kernel.position import set_start, side_is_home
from fournests.rules.buffers import new_state, read_pawns
from fournests.rules.position_line import read_position, write_position
from fournests.rules.roll import Roll
from fournests.rules.ruleset import Rules
from fournests.rules.validity import Pawns, check_turn, checked_pawns, checked_seats
from fournests.text.spelling import quoted


@dataclass(frozen=True, slots=True, init=False, repr=False)
class Position:
    """The game between two rolls. `str()` writes it on one line, and `parse` reads that.

    ``pawns`` gives, for each seat, the progress of its four pawns in any order, or None if it is not in
    play. ``doubles`` counts the doubles thrown so far in this turn. An impossible position raises
    `InvalidPosition`.
    """

    rules: Rules = field(hash=False)
    pawns: Pawns
    turn: int
    doubles: int
    _state: Buffer = field(compare=False)

    def __init__(
        self, rules: Rules, pawns: Iterable[Iterable[int] | None], turn: int | None = None, doubles: int = 0
    ) -> None:
        rows = checked_pawns(_checked_rules(rules), pawns)
        seats = [seat for seat, row in enumerate(rows) if row]
        turn = seats[0] if turn is None else turn
        check_turn(rules, rows, turn, doubles)
        state = new_state(rules._buffer, rows, int(turn), int(doubles))
        finished = {rules.side(seat) for seat in seats if side_is_home(rules._buffer, state, seat)}
        if len(finished) > 1:
            raise InvalidPosition("Only one side can have all its pawns home.")
        if finished:
            state[state_field.WINNER] = finished.pop()[0]
        self._fill(rules, state)

    @classmethod
    def start(cls, rules: Rules, players: int | Iterable[int] = 4) -> Position:
        """A new game for this many players, or for these seats. Two sit opposite; the lowest seat starts."""
        seats = checked_seats(_checked_rules(rules), players)
        state = [0] * state_field.STATE_SIZE
        set_start(rules._buffer, state, sum(1 << seat for seat in seats), seats[0])
        return cls._from_state(rules, state)

    @classmethod
    def parse(cls, text: str, rules: Rules | None = None) -> Position:
        """Read a line such as ``red:nest,5,H3 yellow:40,40 turn:red``. Pawns that are left out are home.

        ``rules``, or else ``classic``, apply if the line names none.
        """
        return cls(*read_position(text, Rules.preset() if rules is None else _checked_rules(rules)))

    @property
    def seats(self) -> tuple[int, ...]:
        """The seats in play."""
        return tuple(seat for seat, row in enumerate(self.pawns) if row)

    @property
    def winner(self) -> tuple[int, ...] | None:
        """The seats of the side that has won, or None while the game goes on."""
        seat = self._state[state_field.WINNER]
        return None if seat == state_field.NOBODY else self.rules.side(seat)

    def throw(self, *dice: int) -> Roll:
        """Begin to play these two dice for the seat whose turn it is."""
        return Roll._begin(self, dice)

    def __str__(self) -> str:
        return write_position(self.rules, self.pawns, self.turn, self.doubles)

    def __repr__(self) -> str:
        return f"Position.parse({str(self)!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return Position, (self.rules, self.pawns, self.turn, self.doubles)

    def _repr_svg_(self) -> str:
        from fournests.draw.svg import position_svg

        return position_svg(self)

    @classmethod
    def _from_state(cls, rules: Rules, state: Buffer) -> Position:
        """The position in a buffer that the kernel made, which needs no checking."""
        position = object.__new__(cls)
        position._fill(rules, state)
        return position

    def _fill(self, rules: Rules, state: Buffer) -> None:
        fill = object.__setattr__
        fill(self, "rules", rules)
        fill(self, "pawns", read_pawns(rules._buffer, state))
        fill(self, "turn", state[state_field.TURN])
        fill(self, "doubles", state[state_field.DOUBLES])
        fill(self, "_state", state)


def _checked_rules(rules: object) -> Rules:
    if not isinstance(rules, Rules):
        raise InvalidRules(f"Give a rule set, such as Rules.preset('classic'), not {quoted(rules)}.")
    return rules

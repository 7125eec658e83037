"""A position: where every pawn stands, and who throws next."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from fournests.errors import InvalidPosition, InvalidRules
from fournests.kernel import field
from fournests.kernel.bits import Buffer
from fournests.kernel.position import set_start, side_is_home, state_size
from fournests.rules.buffers import new_state, read_pawns
from fournests.rules.position_line import read_position, write_position
from fournests.rules.roll import Roll
from fournests.rules.ruleset import Rules
from fournests.rules.validity import Pawns, check_turn, checked_pawns, checked_seats
from fournests.text.spelling import quoted


class Position:
    """The game between two rolls. `str()` writes it on one line, and `parse` reads that.

    ``pawns`` gives, for each seat, the progress of its four pawns in any order, or None if it is not in
    play. ``doubles`` counts the doubles thrown so far in this turn. An impossible position raises
    `InvalidPosition`.
    """

    __slots__ = ("_pawns", "_rules", "_state")
    _rules: Rules
    _state: Buffer
    _pawns: Pawns | None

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
            state[field.WINNER] = finished.pop()[0]
        self._rules, self._state, self._pawns = rules, state, rows

    @classmethod
    def start(cls, rules: Rules, players: int | Iterable[int] = 4) -> Position:
        """A new game for this many players, or for these seats. Two sit opposite; the lowest seat starts."""
        seats = checked_seats(_checked_rules(rules), players)
        state = [0] * state_size(rules._buffer)
        set_start(rules._buffer, state, sum(1 << seat for seat in seats), seats[0])
        return cls._from_state(rules, state)

    @classmethod
    def parse(cls, text: str, rules: Rules | None = None) -> Position:
        """Read a line such as ``red:nest,5,H3 yellow:40,40 turn:red``. Pawns that are left out are home.

        ``rules``, or else ``classic``, apply if the line names none.
        """
        return cls(*read_position(text, Rules.preset() if rules is None else _checked_rules(rules)))

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self._rules

    @property
    def pawns(self) -> Pawns:
        """For each seat, the progress of its pawns in rising order, or None if it is not in play."""
        if self._pawns is None:
            self._pawns = read_pawns(self._rules._buffer, self._state)
        return self._pawns

    @property
    def turn(self) -> int:
        """The seat that throws next."""
        return self._state[field.TURN]

    @property
    def doubles(self) -> int:
        """How many doubles it has thrown so far in this turn."""
        return self._state[field.DOUBLES]

    @property
    def seats(self) -> tuple[int, ...]:
        """The seats in play."""
        return tuple(seat for seat, row in enumerate(self.pawns) if row)

    @property
    def winner(self) -> tuple[int, ...] | None:
        """The seats of the side that has won, or None while the game goes on."""
        seat = self._state[field.WINNER]
        return None if seat == field.NOBODY else self.rules.side(seat)

    def throw(self, *dice: int) -> Roll:
        """Begin to play these two dice for the seat whose turn it is."""
        return Roll._begin(self, dice)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash((self.pawns, self.turn, self.doubles))

    def __str__(self) -> str:
        return write_position(*self._identity())

    def __repr__(self) -> str:
        return f"Position.parse({str(self)!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return Position, self._identity()

    def _repr_svg_(self) -> str:
        from fournests.draw.svg import position_svg

        return position_svg(self)

    @classmethod
    def _from_state(cls, rules: Rules, state: Buffer) -> Position:
        """The position in a buffer that the kernel made, which needs no checking."""
        position = object.__new__(cls)
        position._rules, position._state, position._pawns = rules, state, None
        return position

    def _identity(self) -> tuple[Rules, Pawns, int, int]:
        return self._rules, self.pawns, self.turn, self.doubles


def _checked_rules(rules: object) -> Rules:
    if not isinstance(rules, Rules):
        raise InvalidRules(f"Give a rule set, such as Rules.preset('classic'), not {quoted(rules)}.")
    return rules

"""A position: where every pawn stands, and who throws next."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from fournests.errors import InvalidPosition, InvalidRules
from fournests.kernel.position import (
    DOUBLES,
    LAST_MOVED,
    NOBODY,
    TURN,
    WINNER,
    is_in_play,
    position_size,
    set_start,
)
from fournests.kernel.types import PositionBuffer
from fournests.rules.notation.position_line import read_position, write_position
from fournests.rules.state.buffers import new_position, read_pawns
from fournests.rules.state.carry_over import (
    CarryOver,
    read_carry_over,
    set_arrivals,
    set_last_moved,
    set_places,
    set_tries,
)
from fournests.rules.state.roll import Roll
from fournests.rules.state.validity import Pawns, check_turn, checked_pawns, checked_seats, is_whole
from fournests.rules.switches.ruleset import Rules
from fournests.text import Message, colour
from fournests.text.spelling import quoted


class Position:
    """The game between two rolls. `str()` writes it on one line, and `parse` reads that.

    ``pawns`` gives, for each seat, the progress of its four pawns in any order, or None if it is not in
    play. ``doubles`` counts the doubles thrown so far in this turn. An impossible position raises
    `InvalidPosition`. Some rules also ask for `last_moved`, `arrived_last`, `places` or `tries`.
    """

    __slots__ = ("_buffer", "_pawns", "_rules")
    _rules: Rules
    _buffer: PositionBuffer
    _pawns: Pawns | None

    def __init__(
        self,
        rules: Rules,
        pawns: Iterable[Iterable[int] | None],
        turn: int | None = None,
        doubles: int = 0,
        *,
        last_moved: int | None = None,
        arrived_last: Mapping[int, int] | None = None,
        places: Iterable[int | tuple[int, ...]] = (),
        tries: int = 0,
    ) -> None:
        rows = checked_pawns(_checked_rules(rules), pawns)
        seats = [seat for seat, row in enumerate(rows) if row]
        buffer = new_position(rules._buffer, rows, seats[0], 0)
        set_places(rules, seats, buffer, places)
        racing = [seat for seat in seats if is_in_play(buffer, seat)] or seats
        turn = racing[0] if turn is None else turn
        check_turn(rules, rows, turn, doubles)
        if turn not in racing:
            raise InvalidPosition(Message("impossible.turn", colour=colour(rules.board.colours[turn])))
        buffer[TURN], buffer[DOUBLES] = int(turn), int(doubles)
        set_arrivals(rules, rows, buffer, {} if arrived_last is None else arrived_last)
        set_tries(rules, buffer, tries)
        if last_moved is not None:
            set_last_moved(rules, rows, buffer, last_moved)
        self._rules, self._buffer, self._pawns = rules, buffer, rows

    @classmethod
    def start(cls, rules: Rules, players: int | Iterable[int] | None = None) -> Position:
        """A new game for this many players, these seats, or else a full table. The lowest seat starts."""
        seats = checked_seats(_checked_rules(rules), rules.seats if players is None else players)
        buffer = PositionBuffer([0] * position_size(rules._buffer))
        set_start(rules._buffer, buffer, sum(1 << seat for seat in seats), seats[0])
        return cls._from_buffer(rules, buffer)

    @classmethod
    def parse(cls, text: str, rules: Rules | None = None) -> Position:
        """Read a line such as ``red:nest,5,H3 yellow:40,40 turn:red``. Pawns that are left out are home.

        ``rules``, or else ``classic``, apply if the line names none.
        """
        return _position_of(*read_position(text, Rules.preset() if rules is None else _checked_rules(rules)))

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self._rules

    @property
    def pawns(self) -> Pawns:
        """For each seat, the progress of its pawns in rising order, or None if it is not in play."""
        if self._pawns is None:
            self._pawns = read_pawns(self._rules._buffer, self._buffer)
        return self._pawns

    @property
    def turn(self) -> int:
        """The seat that throws next."""
        return self._buffer[TURN]

    @property
    def doubles(self) -> int:
        """How many doubles, or sixes with one die, it has just thrown in a row."""
        return self._buffer[DOUBLES]

    @property
    def tries(self) -> int:
        """How many of its three tries to bring a pawn out it has used, under that rule."""
        return self._carry_over().tries

    @property
    def seats(self) -> tuple[int, ...]:
        """The seats in play."""
        return tuple(seat for seat, row in enumerate(self.pawns) if row)

    @property
    def winner(self) -> tuple[int, ...] | None:
        """The seats of the side that has won, or None while the game goes on."""
        seat = self._buffer[WINNER]
        return None if seat == NOBODY else self.rules.side(seat)

    @property
    def places(self) -> tuple[tuple[int, ...], ...]:
        """The sides that have finished, the first one first. Only under ``play_on`` can there be several."""
        if not self._rules.play_on:
            return () if self.winner is None else (self.winner,)
        return tuple(map(self._rules.side, self._carry_over().places))

    @property
    def last_moved(self) -> int | None:
        """Under ``third_doubles=last_moved``: the progress of the pawn that a third repeat sends back."""
        return self._buffer[LAST_MOVED] or None

    @property
    def arrived_last(self) -> dict[int, int]:
        """Under ``entry_capture=full``: by entry square, which of two rivals there entering would capture."""
        return dict(self._carry_over().arrived_last)

    def throw(self, *dice: int) -> Roll:
        """Begin to play these dice, as many as the rules have, for the seat whose turn it is."""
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
        return _position_of, self._identity()

    def _repr_svg_(self) -> str:
        from fournests.draw.svg import position_svg

        return position_svg(self)

    @classmethod
    def _from_buffer(cls, rules: Rules, buffer: PositionBuffer) -> Position:
        """The position in a buffer that the kernel made, which needs no checking."""
        position = object.__new__(cls)
        position._rules, position._buffer, position._pawns = rules, buffer, None
        return position

    def _with_turn(self, turn: int) -> Position:
        """This position with another seat to throw."""
        if is_whole(turn, self.turn, self.turn):
            return self
        return _position_of(
            self._rules, self.pawns, turn, self.doubles, self._carry_over()._replace(last_moved=None, tries=0)
        )

    def _carry_over(self) -> CarryOver:
        return read_carry_over(self._rules, self.pawns, self._buffer)

    def _identity(self) -> tuple[Rules, Pawns, int, int, CarryOver]:
        return self._rules, self.pawns, self.turn, self.doubles, self._carry_over()


def _position_of(
    rules: Rules, pawns: Pawns, turn: int | None, doubles: int, carry_over: CarryOver
) -> Position:
    last_moved, arrivals, places, tries = carry_over
    return Position(
        rules,
        pawns,
        turn,
        doubles,
        last_moved=last_moved,
        arrived_last=dict(arrivals),
        places=places,
        tries=tries,
    )


def _checked_rules(rules: object) -> Rules:
    if not isinstance(rules, Rules):
        raise InvalidRules(f"Give a rule set, such as Rules.preset('classic'), not {quoted(rules)}.")
    return rules

"""A game: a position with its history."""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from types import MappingProxyType
from typing import Any

from fournests.game import files
from fournests.game.dice import Dice, Segment
from fournests.game.history import History
from fournests.game.opening import OpeningThrow
from fournests.game.reader import read_record
from fournests.game.replay import replay
from fournests.game.seats import Players, Seat
from fournests.game.writer import write_record
from fournests.rules.state.position import Position
from fournests.rules.state.roll import Play, Roll
from fournests.rules.state.step import Step
from fournests.rules.state.validity import checked_dice
from fournests.rules.switches.ruleset import Rules


class Game:
    """One game, from its opening throws on: call `throw`, then `move` while `roll` is not None.

    ``players`` is how many people play, a list such as ``["human", "careful"]``, or a map by colour.
    The dice are committed to a fresh secret, unless a ``seed`` is given. ``first`` names the seat or colour
    that starts, in place of the opening throws. ``start`` is a position to play on from, rules and all.
    """

    def __init__(
        self,
        rules: Rules | None = None,
        players: Players | None = None,
        *,
        seed: int | None = None,
        first: int | str | None = None,
        start: Position | None = None,
    ) -> None:
        self._history = History.begin(rules, players, seed=seed, first=first, start=start)

    @property
    def rules(self) -> Rules:
        """The rules that the game is played under."""
        return self._history.rules

    @property
    def seats(self) -> Mapping[int, Seat]:
        """Who plays each seat that is in play."""
        return MappingProxyType(self._history.seats)

    @property
    def start(self) -> Position:
        """The position before the first roll."""
        return self._history.start

    @property
    def position(self) -> Position:
        """The position after the last whole roll. While a roll is being played, `roll` has its steps."""
        return self._history.position

    @property
    def roll(self) -> Roll | None:
        """The roll that waits for a step, or None when it is time to throw or the game is over."""
        return self._history.roll

    @property
    def rolls(self) -> tuple[Roll, ...]:
        """Every roll so far, each as far as it was played."""
        return tuple(self._history.rolls)

    @property
    def stand_ins(self) -> Mapping[int, str]:
        """By their index in `rolls`: the rolls that a computer played for an absent person, and which."""
        return MappingProxyType(self._history.stand_ins)

    @property
    def opening(self) -> tuple[OpeningThrow, ...]:
        """The throws for who starts."""
        return tuple(self._history.opening.throws)

    @property
    def in_opening(self) -> bool:
        """Whether the next throw is one for who starts."""
        return self._history.in_opening

    @property
    def turn(self) -> int:
        """The seat that throws or moves next."""
        return self._history.turn

    @property
    def segments(self) -> tuple[Segment, ...]:
        """The sources of the throws, in order. A committed one's `commitment` is for players to note down."""
        return tuple(self._history.segments)

    @property
    def is_over(self) -> bool:
        """Whether the game has been won or given up."""
        return self._history.is_over

    @property
    def can_undo(self) -> bool:
        """Whether there is a step to take back: any since the last throw, but never one that won."""
        return self._history.can_undo

    def throw(self, *dice: int) -> Dice:
        """Throw for the seat whose turn it is. Give ``dice`` only for real ones, recorded as typed."""
        history = self._history
        history.check_can_throw()
        thrown = checked_dice(dice, self.rules.dice) if dice else history.next_throw()
        if dice and history.segments[-1].kind != "typed":
            history.begin_segment(Segment("typed"))
        history.add_throw(thrown)
        return thrown

    def move(self, *steps: Step | Play | str) -> None:
        """Take one or more steps, or a whole `Play`. If any step is refused, none is taken."""
        self._history.move(
            step for given in steps for step in (given.steps if isinstance(given, Play) else [given])
        )

    def undo(self) -> Step:
        """Take back the last step, which is returned. The throw stays as it is."""
        return self._history.undo()

    def give_up(self) -> None:
        """End the game and reveal the dice's secret. Those who are home already keep their places."""
        self._history.give_up()

    def commit_dice(self) -> None:
        """Take all further throws from a fresh secret, as a copy of a game that goes its own way must."""
        self._history.check_not_over()
        self._history.begin_segment(Segment.committed())

    def record(self) -> str:
        """The game as text. It never holds a secret that is not yet revealed."""
        return write_record(self._history)

    @classmethod
    def parse(cls, record: str | bytes) -> Game:
        """Read a record and check every step. `InvalidRecord` names the line and the cause."""
        parts = read_record(record)
        history = replay(parts)
        game = cls(parts.rules, parts.seats)
        game._history = history
        return game

    def save(self, path: str | PathLike[str]) -> None:
        """Write the record, whole or not at all. Until the end, the secret is kept in ``PATH.secret``."""
        files.save(Path(path), self.record(), self._history.secrets())

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Game:
        """Read a saved game. If its secret is not beside it, further throws come from a new one."""
        game = cls.parse(files.read_limited(Path(path)))
        game._history.restore_secrets(files.read_secrets(Path(path)))
        return game

    def __repr__(self) -> str:
        return f"<Game after {len(self._history.rolls)} rolls, {self._history.position}>"

    def __setstate__(self, state: dict[str, Any]) -> None:
        # The first release pickled the history's fields as the game's own, each with an underscore.
        self._history = state.get("_history") or History(**{name[1:]: value for name, value in state.items()})

    def _repr_svg_(self) -> str:
        return self._history.position._repr_svg_()


def history_of(game: Game) -> History:
    """A game's state, for the rest of this package. It is no part of the public interface."""
    return game._history


def game_of(history: History) -> Game:
    """The inverse of `history_of`."""
    game = Game.__new__(Game)
    game._history = history
    return game

"""A game: a position with its history."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import reduce
from os import PathLike
from pathlib import Path
from types import MappingProxyType

from fournests.errors import EndlessGame, InvalidValue, OutOfOrder
from fournests.game import files
from fournests.game.dice import Dice, Segment, commitment_to
from fournests.game.opening import Opening, OpeningThrow
from fournests.game.reader import read_record
from fournests.game.record import MOST_THROWS
from fournests.game.replay import replay
from fournests.game.seats import Players, Seat, seated
from fournests.game.writer import write_record
from fournests.rules.notation.places import read_colour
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
        if start is None:
            rules = Rules.preset() if rules is None else rules
            full_table = len(Position.start(rules).seats)
            self._seats = seated(rules, full_table if players is None else players)
            start = Position.start(rules, self._seats)
        else:
            self._seats = seated(start.rules, len(start.seats) if players is None else players, start.seats)
            if rules not in (None, start.rules) or tuple(self._seats) != start.seats:
                raise InvalidValue("The starting position has other rules or other seats than the game.")
            first = start.turn if first is None else first
        if isinstance(first, str):
            first = read_colour(start.rules.board, first)
        self._start = start if first is None else start._with_turn(first)
        self._opening = Opening(self._seats if first is None else [self._start.turn])
        self._position = self._start
        self._rolls: list[Roll] = []
        self._stand_ins: dict[int, str] = {}
        self._settled_lines: list[str] = []
        self._segments = [Segment.committed() if seed is None else Segment.seeded(seed)]
        self._given_up = False

    @property
    def rules(self) -> Rules:
        """The rules that the game is played under."""
        return self._start.rules

    @property
    def seats(self) -> Mapping[int, Seat]:
        """Who plays each seat that is in play."""
        return MappingProxyType(self._seats)

    @property
    def start(self) -> Position:
        """The position before the first roll."""
        return self._start

    @property
    def position(self) -> Position:
        """The position after the last whole roll. While a roll is being played, `roll` has its steps."""
        return self._position

    @property
    def roll(self) -> Roll | None:
        """The roll that waits for a step, or None when it is time to throw or the game is over."""
        waiting = self._rolls and self._rolls[-1].steps() and not self._given_up
        return self._rolls[-1] if waiting else None

    @property
    def rolls(self) -> tuple[Roll, ...]:
        """Every roll so far, each as far as it was played."""
        return tuple(self._rolls)

    @property
    def stand_ins(self) -> Mapping[int, str]:
        """By their index in `rolls`: the rolls that a computer played for an absent person, and which."""
        return MappingProxyType(self._stand_ins)

    @property
    def opening(self) -> tuple[OpeningThrow, ...]:
        """The throws for who starts."""
        return tuple(self._opening.throws)

    @property
    def in_opening(self) -> bool:
        """Whether the next throw is one for who starts."""
        return not self._opening.is_settled

    @property
    def turn(self) -> int:
        """The seat that throws or moves next."""
        return self._opening.seat if self.in_opening else self._position.turn

    @property
    def segments(self) -> tuple[Segment, ...]:
        """The sources of the throws, in order. A committed one's `commitment` is for players to note down."""
        return tuple(self._segments)

    @property
    def is_over(self) -> bool:
        """Whether the game has been won or given up."""
        return self._given_up or self._position.winner is not None

    @property
    def can_undo(self) -> bool:
        """Whether there is a step to take back: any since the last throw, but never one that won."""
        return bool(self._rolls and self._rolls[-1].played) and not self.is_over

    def throw(self, *dice: int) -> Dice:
        """Throw for the seat whose turn it is. Give ``dice`` only for real ones, recorded as typed."""
        self._check_can_throw()
        if dice:
            thrown = checked_dice(dice, self.rules.dice)
            if self._segments[-1].kind != "typed":
                self._begin_segment(Segment("typed"))
        else:
            if not self._segments[-1].can_throw:
                self.commit_dice()
            thrown = self._next_throw()
        self._take_throw(thrown)
        return thrown

    def move(self, *steps: Step | Play | str) -> None:
        """Take one or more steps, or a whole `Play`. If any step is refused, none is taken."""
        self._check_goes_on()
        if not self._rolls:
            raise OutOfOrder("Throw the dice before moving.")
        each = [step for given in steps for step in (given.steps if isinstance(given, Play) else [given])]
        self._set_roll(reduce(Roll.move, each, self._rolls[-1]))

    def undo(self) -> Step:
        """Take back the last step, which is returned. The throw stays as it is."""
        self._check_goes_on()
        if not self.can_undo:
            raise OutOfOrder("There is no step to take back: a throw cannot be undone.")
        roll = self._rolls[-1]
        self._set_roll(reduce(Roll.move, roll.played[:-1], roll.position.throw(*roll.dice)))
        return roll.played[-1]

    def give_up(self) -> None:
        """End the game with no winner, and reveal the dice's secret."""
        self._check_goes_on()
        self._given_up = True
        self._reveal_secrets()

    def commit_dice(self) -> None:
        """Take all further throws from a fresh secret, as a copy of a game that goes its own way must."""
        self._check_goes_on()
        self._begin_segment(Segment.committed())

    def record(self) -> str:
        """The game as text. It never holds a secret that is not yet revealed."""
        return write_record(self)

    @classmethod
    def parse(cls, record: str | bytes) -> Game:
        """Read a record and check every step. `InvalidRecord` names the line and the cause."""
        return replay(read_record(record), cls)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the record, whole or not at all. Until the end, the secret is kept in ``PATH.secret``."""
        files.save(Path(path), self.record(), self._secrets())

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Game:
        """Read a saved game. If its secret is not beside it, further throws come from a new one."""
        game = cls.parse(files.read_limited(Path(path)))
        game._restore_secrets(files.read_secrets(Path(path)))
        return game

    def __repr__(self) -> str:
        return f"<Game after {len(self._rolls)} rolls, {self._position}>"

    def _repr_svg_(self) -> str:
        return self._position._repr_svg_()

    def _check_goes_on(self) -> None:
        if self.is_over:
            raise OutOfOrder("The game is over.")

    def _check_can_throw(self) -> None:
        self._check_goes_on()
        if roll := self.roll:
            name = self.rules.board.colours[self.turn].title()
            raise OutOfOrder(
                f"{name} must move before the next throw: {' or '.join(map(str, roll.steps()))}."
            )
        if len(self._rolls) + len(self._opening.throws) >= MOST_THROWS:
            raise EndlessGame(f"The game has had {MOST_THROWS:,} throws without an end, and is stopped.")

    def _retract_typed_throw(self) -> Dice:
        """Take back a throw of real dice that was mistyped, with any steps of it."""
        self._check_goes_on()
        if not self._rolls or self._segments[-1].kind != "typed" or not self._segments[-1].throws:
            raise OutOfOrder("Only a throw that was typed in can be taken back.")
        self._segments[-1].throws.pop()
        roll = self._rolls.pop()
        self._position = roll.position
        self._stand_ins.pop(len(self._rolls), None)
        del self._settled_lines[max(len(self._rolls) - 1, 0) :]
        return roll.dice

    def _next_throw(self) -> Dice:
        return self._segments[-1]._next_throw()[: self.rules.dice]

    def _take_throw(self, dice: Dice) -> None:
        self._segments[-1].throws.append(dice)
        if self.in_opening:
            self._opening.add(dice)
            if self._opening.is_settled:
                self._start = self._position = self._start._with_turn(self._opening.seat)
        else:
            self._rolls.append(self._position.throw(*dice))
            self._set_roll(self._rolls[-1])

    def _set_roll(self, roll: Roll) -> None:
        self._rolls[-1] = roll
        self._position = roll.position if roll.steps() else roll.finish()
        if self.is_over:
            self._reveal_secrets()

    def _mark_stand_in(self, player: str) -> None:
        """Note that a computer played the latest roll, or the rest of it, for a person."""
        stand_in = Seat(player)
        if stand_in.is_human or not self._seats[self._rolls[-1].position.turn].is_human:
            raise InvalidValue("A stand-in is a computer that plays for a person.")
        self._stand_ins[len(self._rolls) - 1] = stand_in.player

    def _begin_segment(self, segment: Segment) -> None:
        if not self._segments[-1].throws:
            self._segments.pop()
        self._segments.append(segment)

    def _reveal_secrets(self) -> None:
        for segment in self._segments:
            segment._reveal()

    def _secrets(self) -> list[bytes]:
        """What must be stored apart from the record for the dice to go on."""
        return [segment._secret for segment in self._segments if segment._secret is not None]

    def _restore_secrets(self, secrets: Iterable[bytes]) -> None:
        by_commitment = {commitment_to(secret): secret for secret in secrets}
        for segment in self._segments:
            if segment.commitment is not None and segment.revealed is None:
                segment._secret = by_commitment.get(segment.commitment)
        if self.is_over:
            self._reveal_secrets()

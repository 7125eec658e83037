"""The state of a game, and every change that can be made to it.

`Game` is the public face of a `History`. What only the record and the server need is here alone.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache, reduce
from typing import Protocol, Self

from fournests.errors import EndlessGame, InvalidValue, OutOfOrder
from fournests.game.dice import Dice, Segment, commitment_to
from fournests.game.opening import Opening
from fournests.game.record import MOST_THROWS
from fournests.game.seats import Players, Seat, seated
from fournests.rules.notation.places import read_colour
from fournests.rules.state.position import Position
from fournests.rules.state.roll import Roll
from fournests.rules.state.step import Step
from fournests.rules.state.validity import Pawns
from fournests.rules.switches.ruleset import Rules
from fournests.text import Message, joined


class Rolls(Protocol):
    """A list of rolls, or something that keeps them in less memory."""

    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[Roll]: ...
    def __getitem__(self, index: int, /) -> Roll: ...
    def __setitem__(self, index: int, roll: Roll, /) -> None: ...
    def append(self, roll: Roll, /) -> None: ...
    def pop(self) -> Roll: ...


@dataclass(eq=False, repr=False)
class History:
    """A game so far. Where `Game` has a member of the same name, it says what that means."""

    seats: dict[int, Seat]
    start: Position
    position: Position
    opening: Opening
    segments: list[Segment]
    rolls: Rolls = field(default_factory=list[Roll])
    stand_ins: dict[int, str] = field(default_factory=dict)
    given_up: bool = False
    settled_lines: list[str] = field(default_factory=list)
    """A cache of the record's lines for the rolls that can no longer change."""

    @classmethod
    def begin(
        cls,
        rules: Rules | None,
        players: Players | None,
        *,
        seed: int | None = None,
        first: int | str | None = None,
        start: Position | None = None,
    ) -> Self:
        """A game before its first throw, from the arguments of `Game`."""
        if start is None:
            rules = Rules.preset() if rules is None else rules
            full_table = len(Position.start(rules).seats)
            seats = seated(rules, full_table if players is None else players)
            start = Position.start(rules, seats)
        else:
            seats = seated(start.rules, len(start.seats) if players is None else players, start.seats)
            if rules not in (None, start.rules) or tuple(seats) != start.seats:
                raise InvalidValue(Message("record.other_start"))
            first = start.turn if first is None else first
        if isinstance(first, str):
            first = read_colour(start.rules.board, first)
        start = start if first is None else start._with_turn(first)
        opening = Opening(seats if first is None else [start.turn])
        return cls(
            seats, start, start, opening, [Segment.committed() if seed is None else Segment.seeded(seed)]
        )

    @property
    def rules(self) -> Rules:
        return self.start.rules

    @property
    def roll(self) -> Roll | None:
        if self.given_up or not self.rolls:
            return None
        return latest if (latest := self.rolls[-1]).steps() else None

    @property
    def pawns(self) -> Pawns:
        """Where they stand, in the middle of a roll too."""
        return self.rolls[-1].pawns if self.rolls else self.start.pawns

    @property
    def in_opening(self) -> bool:
        return not self.opening.is_settled

    @property
    def turn(self) -> int:
        return self.opening.seat if self.in_opening else self.position.turn

    @property
    def is_over(self) -> bool:
        return self.given_up or self.position.winner is not None

    @property
    def winner(self) -> tuple[int, ...] | None:
        """Once the game is over: the side that came home first, even if the rest gave up."""
        return next(iter(self.position.places), None) if self.is_over else None

    @property
    def is_endless(self) -> bool:
        """Whether a throw is due, and a record has no room for it."""
        return self.throw_count >= MOST_THROWS and self.roll is None and not self.is_over

    @property
    def can_undo(self) -> bool:
        return bool(self.rolls and self.rolls[-1].played) and not self.is_over

    @property
    def throw_count(self) -> int:
        """The opening throws and the rolls."""
        return len(self.opening.throws) + len(self.rolls)

    @property
    def whole_rolls(self) -> int:
        """How many rolls wait for no step."""
        return len(self.rolls) - (self.roll is not None)

    def check_not_over(self) -> None:
        """Refuse what cannot be done after the end."""
        if self.is_over:
            raise OutOfOrder(Message("record.game_is_over"))

    def check_can_throw(self) -> None:
        """Refuse a throw after the end, or before the last one is played."""
        self.check_not_over()
        if roll := self.roll:
            steps = joined("or", (Message("record.step", step=str(step)) for step in roll.steps()))
            name = Message(f"colour.{self.rules.board.colours[self.turn]}")
            raise OutOfOrder(Message("record.must_move", colour=name, steps=steps))
        if self.is_endless:
            raise EndlessGame(f"The game has had {MOST_THROWS:,} throws without an end, and is stopped.")

    def next_throw(self) -> Dice:
        """What the dice will show, without throwing them. Dice that cannot go on get a fresh secret."""
        if not self.segments[-1].can_throw:
            self.begin_segment(Segment.committed())
        return self.segments[-1].next_throw()[: self.rules.dice]

    def add_throw(self, dice: Dice) -> None:
        """Take a throw that has been checked."""
        self.segments[-1].throws.append(dice)
        if self.in_opening:
            self.opening.add(dice)
            if self.opening.is_settled:
                self.start = self.position = self.start._with_turn(self.opening.seat)
        else:
            self.rolls.append(self.position.throw(*dice))
            self._set_roll(self.rolls[-1])

    def move(self, steps: Iterable[Step | str]) -> None:
        self.check_not_over()
        if not self.rolls:
            raise OutOfOrder(Message("record.not_thrown"))
        self._set_roll(reduce(Roll.move, steps, self.rolls[-1]))

    def undo(self) -> Step:
        self.check_not_over()
        if not self.can_undo:
            raise OutOfOrder("There is no step to take back: a throw cannot be undone.")
        roll = self.rolls[-1]
        self._set_roll(reduce(Roll.move, roll.played[:-1], roll.position.throw(*roll.dice)))
        return roll.played[-1]

    def give_up(self) -> None:
        self.check_not_over()
        self.given_up = True
        self._reveal_if_over()

    @property
    def has_real_dice(self) -> bool:
        """Whether it is being played with them. One typed throw is only how a position gets its dice."""
        return self.segments[-1].kind == "typed" and len(self.segments[-1].throws) > 1

    @property
    def can_retract(self) -> bool:
        """Whether the latest throw was typed in and can be typed again, even one that ended the game."""
        latest = self.segments[-1]
        return latest.kind == "typed" and bool(latest.throws) and not self.given_up

    def retract_throw(self) -> Dice:
        """Take back a throw of real dice that was mistyped, with any steps of it."""
        if not self.can_retract:
            self.check_not_over()
            raise OutOfOrder("Only a throw that was typed in can be taken back.")
        dice = self.segments[-1].throws.pop()
        if not self.rolls:
            self.opening = Opening(self.seats, self.opening.throws[:-1])
            self.start = self.position = self.start._with_turn(self.start.seats[0])
            return dice
        self.position = self.rolls.pop().position
        self.stand_ins.pop(len(self.rolls), None)
        del self.settled_lines[max(len(self.rolls) - 1, 0) :]
        return dice

    def mark_stand_in(self, player: str) -> None:
        """Note that a computer played the latest roll, or the rest of it, for a person."""
        stand_in = Seat(player)
        if stand_in.is_human or not self.seats[self.rolls[-1].position.turn].is_human:
            raise InvalidValue(Message("record.stand_in"))
        self.stand_ins[len(self.rolls) - 1] = stand_in.player

    def begin_segment(self, segment: Segment) -> None:
        """Take further throws from another source. One that has given none is dropped."""
        if not self.segments[-1].throws:
            self.segments.pop()
        self.segments.append(segment)

    def secrets(self) -> list[bytes]:
        """What must be stored apart from the record for the dice to go on."""
        return [secret for segment in self.segments if (secret := segment.unrevealed_secret())]

    def restore_secrets(self, secrets: Iterable[bytes]) -> None:
        """Give each segment its own secret back, if it is among these."""
        by_commitment = {commitment_to(secret): secret for secret in secrets}
        for segment in self.segments:
            segment.restore_secret(by_commitment)
        self._reveal_if_over()

    def _set_roll(self, roll: Roll) -> None:
        self.rolls[-1] = roll
        self.position = roll.position if roll.steps() else roll.finish()
        self._reveal_if_over()

    def _reveal_if_over(self) -> None:
        if self.is_over:
            for segment in self.segments:
                segment.reveal()


@lru_cache(256)
def usual_pawns(rules: Rules, seats: tuple[int, ...]) -> Pawns:
    """Where the pawns stand when a game starts from no given position."""
    return Position.start(rules, seats).pawns

"""What a play does, as facts that can be told. Each is read from the positions before and after it."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from fournests.coach.evaluation.danger import Reach, any_of, standing, targets_of, threats_to
from fournests.coach.wording import colours, percent
from fournests.rules.explanations.describe import blockades
from fournests.rules.notation.places import say_place
from fournests.rules.state.board import NEST
from fournests.rules.state.position import Position
from fournests.rules.state.roll import Play, Roll
from fournests.text import Message, Param

NOTICEABLE = 0.04
"""The least change in a risk that is worth a word."""
COMING_OUT = 10
"""What a pawn on the board is worth besides its progress, in squares."""


class Fact(NamedTuple):
    """Something to say. Its weight, roughly in squares, only chooses what is said first."""

    weight: float
    message: Message
    pawn: int | None = None
    """The progress of the pawn whose risk it states, if it does."""


class Journey(NamedTuple):
    """One of the mover's pawns, before and after a play."""

    origin: int
    target: int


class Scene:
    """A position from the side of the seat that moves."""

    def __init__(self, position: Position, seat: int, reach: Reach) -> None:
        self.position, self.seat, self._reach = position, seat, reach

    @classmethod
    def before(cls, roll: Roll, reach: Reach) -> "Scene":
        """As the pawns stand in a roll."""
        return cls(standing(roll), roll.mover, reach)

    def after(self, play: Play) -> "Scene":
        """As a play leaves them."""
        return Scene(play.position, self.seat, self._reach)

    @cached_property
    def threats(self) -> dict[int, dict[int, float]]:
        """By progress and rival."""
        return threats_to(self.position, self.seat, self._reach)

    @cached_property
    def targets(self) -> dict[tuple[int, int], float]:
        """The rivals' pawns that the mover's next throw could capture."""
        return targets_of(self.position, self.seat, self._reach)

    @cached_property
    def walls(self) -> set[int]:
        """The progress of the mover's pawns that are in blockades on the ring."""
        rules = self.position.rules
        squares = {rules.board.square(*place) for place in blockades(rules, self.position.pawns)} - {None}
        return {progress for progress in self.row if rules.board.square(self.seat, progress) in squares}

    @property
    def row(self) -> tuple[int, ...]:
        """The mover's pawns."""
        return self.position.pawns[self.seat] or ()

    def risk(self, progress: int) -> float:
        """That a rival's next throw could capture the mover's pawn here."""
        return any_of(self.threats.get(progress, {}))

    def hunters(self, progress: int) -> Message:
        """The rivals who could."""
        return colours(self.position.rules.board, self.threats[progress])

    def place(self, progress: int) -> Param:
        """The name of a point on the mover's path."""
        return say_place(self.position.rules.board, self.seat, progress)


class Effects:
    """What one play does."""

    def __init__(self, before: Scene, play: Play) -> None:
        self.before, self.after, self.play = before, before.after(play), play
        self._board = play.position.rules.board
        self.journeys = [Journey(progress, progress) for progress in before.row]
        for step in play.steps:
            # Of two pawns on a square, the one that has just arrived is taken to move on.
            here = [journey for journey in self.journeys if journey.target == step.origin]
            moving = min(here)
            self.journeys[self.journeys.index(moving)] = Journey(moving.origin, step.target)
        self.journeys.sort()

    @property
    def moved(self) -> list[Journey]:
        """The pawns that end elsewhere."""
        return [journey for journey in self.journeys if journey.origin != journey.target]

    @property
    def finishes(self) -> bool:
        """Whether the play brings the last pawn of the mover's side home."""
        return any(self.before.seat in side for side in self.play.position.places)

    def gains(self) -> list[Fact]:
        """What else speaks for the play."""
        return [*self._escapes(), *self._arrivals()]

    def risks(self) -> Iterator[Fact]:
        """The pawns that it leaves open to capture."""
        after = self.after
        for progress in after.threats:
            if (risk := after.risk(progress)) >= NOTICEABLE:
                parts = {"place": after.place(progress), "rivals": after.hunters(progress)}
                message = Message("coach.why.open", **parts, risk=percent(risk))
                yield Fact(risk * (progress + COMING_OUT), message, progress)

    def captures(self) -> Iterator[Fact]:
        """The pawns that it sends back."""
        for step in self.play.steps:
            square = self._board.square(step.seat, step.target) or 0
            for seat in step.captures:
                lost = self._board.progress(seat, square) or 0
                rival = colours(self._board, [seat])
                yield Fact(lost + 2 * COMING_OUT, Message("coach.why.captures", colour=rival, place=square))

    def _escapes(self) -> Iterator[Fact]:
        for origin, target in dict.fromkeys(self.journeys):
            was, now = self.before.risk(origin), self.after.risk(target)
            if was - now >= NOTICEABLE:
                how = "protects" if origin == target else "escapes" if now <= was / 2 else "lowers"
                if how == "escapes" and len(self.before.threats[origin]) > 1:
                    how = "escapes_several"
                message = Message(
                    f"coach.why.{how}",
                    colour=self.before.hunters(origin),
                    place=self.before.place(origin),
                    before=percent(was),
                    after=percent(now),
                )
                yield Fact((was - now) * (origin + COMING_OUT) + 3, message, target)

    def _arrivals(self) -> Iterator[Fact]:
        board, after = self._board, self.after
        for origin, target in self.moved:
            place = after.place(target)
            if origin == NEST:
                yield Fact(COMING_OUT, Message("coach.why.enters"))
            if target == board.home:
                yield Fact(8, Message("coach.why.home"))
            elif origin <= board.last_ring < target:
                yield Fact(7, Message("coach.why.home_row"))
            elif target in after.walls - self.before.walls:
                yield Fact(5, Message("coach.why.blockade", place=place))
            elif origin != NEST and board.square(after.seat, target) in board.safeties:
                yield Fact(4 * (not after.risk(target)), Message("coach.why.safety", place=place))

    def aims(self) -> Iterator[Fact]:
        """The rivals' pawns that it comes within reach of."""
        for (seat, progress), chance in self.after.targets.items():
            if chance - self.before.targets.get((seat, progress), 0) >= 2 * NOTICEABLE:
                parts = {
                    "colour": colours(self._board, [seat]),
                    "place": say_place(self._board, seat, progress),
                }
                yield Fact(
                    chance * (progress + COMING_OUT) / 4,
                    Message("coach.why.aims", **parts, chance=percent(chance)),
                )

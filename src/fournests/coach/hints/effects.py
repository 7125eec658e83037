"""What a play does, as remarks that a reason can be made of."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

from fournests.coach.evaluation.captures import CaptureFinder
from fournests.coach.evaluation.danger import any_of, standing, targets_of, threats_to
from fournests.coach.wording import colours, percent
from fournests.kernel.moment import captured, each_progress
from fournests.kernel.types import Moment
from fournests.rules.explanations.describe import blockades
from fournests.rules.notation.places import say_place
from fournests.rules.state.board import NEST
from fournests.rules.state.position import Position
from fournests.rules.state.roll import Play, Roll
from fournests.text import Message, Param

NOTICEABLE = 0.04
"""The least change in a risk that is worth a word."""
TWO_DICE = 12
COMING_OUT = 10
"""What a pawn on the board is worth besides its progress, in squares."""


class Remark(NamedTuple):
    """Something to say. Its weight, roughly in squares, only chooses what is said first."""

    weight: float
    message: Message
    pawn: int | None = None
    """The progress of the pawn whose risk it states, if it does."""
    is_true_of: Callable[[Moment], bool] | None = None
    """Whether it could be said of the play that ends in this moment too."""


class PawnMove(NamedTuple):
    """One of the mover's pawns, before and after a play."""

    origin: int
    target: int


class Situation:
    """A position from the side of the seat that moves."""

    def __init__(self, position: Position, seat: int, find_captures: CaptureFinder) -> None:
        self.position, self.seat, self._find_captures = position, seat, find_captures

    @classmethod
    def before(cls, roll: Roll, find_captures: CaptureFinder) -> "Situation":
        """As the pawns stand in a roll."""
        return cls(standing(roll), roll.mover, find_captures)

    def after(self, play: Play) -> "Situation":
        """As a play leaves them."""
        return Situation(play.position, self.seat, self._find_captures)

    @cached_property
    def threats(self) -> dict[int, dict[int, float]]:
        """By progress and rival."""
        return threats_to(self.position, self.seat, self._find_captures)

    @cached_property
    def targets(self) -> dict[tuple[int, int], float]:
        """The rivals' pawns that the mover's next throw could capture."""
        return targets_of(self.position, self.seat, self._find_captures)

    @cached_property
    def blockaded(self) -> set[int]:
        """The progress of the mover's pawns that are in blockades on the ring."""
        rules = self.position.rules
        squares = {rules.board.square(*place) for place in blockades(rules, self.position.pawns)} - {None}
        return {progress for progress in self.own_pawns if rules.board.square(self.seat, progress) in squares}

    @property
    def own_pawns(self) -> tuple[int, ...]:
        """The mover's pawns."""
        return self.position.pawns[self.seat] or ()

    def held_by(self, progress: int) -> list[int]:
        """The seat of each rival's pawn that is within two dice behind this point, and has to pass it."""
        rules = self.position.rules
        square = rules.board.square(self.seat, progress) or 0
        return [
            rival
            for rival in self.position.seats
            if rival not in rules.side(self.seat) and (there := rules.board.progress(rival, square))
            for pawn in self.position.pawns[rival] or ()
            if 0 < there - pawn <= TWO_DICE
        ]

    def risk(self, progress: int) -> float:
        """That a rival's next throw could capture the mover's pawn here."""
        return any_of(self.threats.get(progress, {}))

    def attackers(self, progress: int) -> Message:
        """The rivals who could."""
        return colours(self.position.rules.board, self.threats[progress])

    def place(self, progress: int) -> Param:
        """The name of a point on the mover's path."""
        return say_place(self.position.rules.board, self.seat, progress)


class Effects:
    """What one play does."""

    def __init__(self, before: Situation, play: Play) -> None:
        self.before, self.after, self.play = before, before.after(play), play
        self._board = play.position.rules.board
        self.pawn_moves = [PawnMove(progress, progress) for progress in before.own_pawns]
        for step in play.steps:
            # Of two pawns on a square, the one that has just arrived is taken to move on.
            here = [move for move in self.pawn_moves if move.target == step.origin]
            moving = min(here)
            self.pawn_moves[self.pawn_moves.index(moving)] = PawnMove(moving.origin, step.target)
        self.pawn_moves.sort()

    @property
    def moved(self) -> list[PawnMove]:
        """The pawns that end elsewhere."""
        return [move for move in self.pawn_moves if move.origin != move.target]

    @property
    def finishes(self) -> bool:
        """Whether the play brings the last pawn of the mover's side home."""
        return any(self.before.seat in side for side in self.play.position.places)

    def gains(self) -> list[Remark]:
        """What else speaks for the play."""
        return [*self._escapes(), *self._arrivals()]

    def keepings(self) -> Iterator[Remark]:
        """What it leaves as it is, where that may be the point of it."""
        after = self.after
        for progress in {origin for origin, target in self.pawn_moves if origin == target}:
            place, as_many = after.place(progress), self._as_many_on(progress)
            if progress in after.blockaded & self.before.blockaded:
                yield Remark(3, Message("coach.why.keeps_blockade", place=place), is_true_of=as_many)
            elif self._board.square(after.seat, progress) in self._board.safeties and not after.risk(
                progress
            ):
                yield Remark(1, Message("coach.why.stays_safe", place=place), is_true_of=as_many)

    def _as_many_on(self, first: int, last: int | None = None) -> Callable[[Moment], bool]:
        """Whether another play leaves as many pawns on these places."""
        places = range(first, (last or first) + 1)
        own = sum(progress in places for progress in self.after.own_pawns)
        return lambda end: sum(progress in places for progress in each_progress(end)) >= own

    def _leaves(self, origin: int) -> Callable[[Moment], bool]:
        return lambda end: each_progress(end).count(origin) < self.before.own_pawns.count(origin)

    def risks(self) -> Iterator[Remark]:
        """The pawns that it leaves open to capture."""
        after = self.after
        for progress in after.threats:
            if (risk := after.risk(progress)) >= NOTICEABLE:
                parts = {"place": after.place(progress), "rivals": after.attackers(progress)}
                message = Message("coach.why.open", **parts, risk=percent(risk))
                yield Remark(risk * (progress + COMING_OUT), message, progress)

    def captures(self) -> Iterator[Remark]:
        """The pawns that it sends back."""
        for step in self.play.steps:
            square = self._board.square(step.seat, step.target) or 0
            for seat in step.captures:
                lost = self._board.progress(seat, square) or 0
                rival = colours(self._board, [seat])
                message = Message("coach.why.captures", colour=rival, place=square)
                yield Remark(lost + 2 * COMING_OUT, message, is_true_of=lambda end: captured(end) != 0)

    def _escapes(self) -> Iterator[Remark]:
        for origin, target in dict.fromkeys(self.pawn_moves):
            was, now = self.before.risk(origin), self.after.risk(target)
            if was - now >= NOTICEABLE:
                how = "protects" if origin == target else "escapes" if now <= was / 2 else "lowers"
                if how == "escapes" and len(self.before.threats[origin]) > 1:
                    how = "escapes_several"
                message = Message(
                    f"coach.why.{how}",
                    colour=self.before.attackers(origin),
                    place=self.before.place(origin),
                    before=percent(was),
                    after=percent(now),
                )
                is_true_of = self._as_many_on(origin) if origin == target else self._leaves(origin)
                yield Remark((was - now) * (origin + COMING_OUT) + 3, message, target, is_true_of)

    def _arrivals(self) -> Iterator[Remark]:
        board, after = self._board, self.after
        for origin, target in self.moved:
            place = after.place(target)
            as_many = self._as_many_on(target)
            if origin == NEST:
                yield Remark(COMING_OUT, Message("coach.why.enters"), is_true_of=self._leaves(NEST))
            if origin < board.finish <= target:
                yield Remark(8, Message("coach.why.home"), is_true_of=as_many)
            elif origin <= board.last_ring < target:
                off_ring = self._as_many_on(board.last_ring + 1, board.home)
                yield Remark(7, Message("coach.why.home_row"), is_true_of=off_ring)
            elif target in after.blockaded - self.before.blockaded:
                message = Message("coach.why.blockade", place=place)
                if held := after.held_by(target):
                    rivals = colours(board, dict.fromkeys(held))
                    message = Message("coach.why.blockade_holds", place=place, rivals=rivals)
                protected = self.before.risk(target) * (target + COMING_OUT)
                yield Remark(5 + 2 * len(held) + protected, message, is_true_of=as_many)
            elif origin != NEST and board.square(after.seat, target) in board.safeties:
                message = Message("coach.why.safety", place=place)
                yield Remark(4 * (not after.risk(target)), message, is_true_of=as_many)

    def attacks(self) -> Iterator[Remark]:
        """The rivals' pawns that it comes within reach of."""
        for (seat, progress), chance in self.after.targets.items():
            if chance - self.before.targets.get((seat, progress), 0) >= 2 * NOTICEABLE:
                parts = {
                    "colour": colours(self._board, [seat]),
                    "place": say_place(self._board, seat, progress),
                }
                yield Remark(
                    chance * (progress + COMING_OUT) / 4,
                    Message("coach.why.aims", **parts, chance=percent(chance)),
                )

"""A short reason for each of a few plays: what it does that the others do not."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from fournests.coach.evaluation.captures import CaptureFinder
from fournests.coach.evaluation.danger import any_of, standing, targets_of, threats_to
from fournests.coach.wording import colours, percent
from fournests.rules.explanations.describe import blockades
from fournests.rules.notation.places import say_place
from fournests.rules.state.board import NEST
from fournests.rules.state.position import Position
from fournests.rules.state.roll import Play, Roll
from fournests.text import Message, Param, joined

NOTICEABLE = 0.04
"""The least change in a risk that is worth a word."""
COMING_OUT = 10
"""What a pawn on the board is worth besides its progress, in squares."""

SMALL = 4
"""The weight of a remark that is not worth adding to an escape."""


class Remark(NamedTuple):
    """Something to say. Its weight, roughly in squares, only chooses what is said first."""

    weight: float
    message: Message
    pawn: int | None = None
    """The progress of the pawn whose risk it states, if it does."""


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
                yield Remark(lost + 2 * COMING_OUT, Message("coach.why.captures", colour=rival, place=square))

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
                yield Remark((was - now) * (origin + COMING_OUT) + 3, message, target)

    def _arrivals(self) -> Iterator[Remark]:
        board, after = self._board, self.after
        for origin, target in self.moved:
            place = after.place(target)
            if origin == NEST:
                yield Remark(COMING_OUT, Message("coach.why.enters"))
            if target == board.home:
                yield Remark(8, Message("coach.why.home"))
            elif origin <= board.last_ring < target:
                yield Remark(7, Message("coach.why.home_row"))
            elif target in after.blockaded - self.before.blockaded:
                yield Remark(5, Message("coach.why.blockade", place=place))
            elif origin != NEST and board.square(after.seat, target) in board.safeties:
                yield Remark(4 * (not after.risk(target)), Message("coach.why.safety", place=place))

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


def reasons_for(roll: Roll, plays: Sequence[Play], find_captures: CaptureFinder) -> list[Message]:
    """A reason for each play. The first, the best, is held against the second, and the rest against it."""
    before = Situation.before(roll, find_captures)
    best, *others = (Effects(before, play) for play in plays)
    for_best = _reason(best, others[0] if others else None, is_best=True)
    return [for_best, *(_reason(other, best, is_best=False) for other in others)]


def _reason(own: Effects, other: Effects | None, *, is_best: bool) -> Message:
    if own.finishes:
        is_first = own.before.seat in own.play.position.places[0]
        return Message("coach.why.wins" if is_first else "coach.why.finishes")
    if other is None:
        return Message("coach.why.only")
    gains = _distinct(own.gains(), other.gains()) or _distinct(_avoided(own, other), ())
    # Whoever sees a capture expects to hear of it, even if the other play makes it too.
    captures = _distinct(own.captures(), other.captures()) or _distinct(own.captures(), ())
    first, *more = (
        [*captures, *gains] or _distinct(own.attacks(), other.attacks()) or [Remark(0, _advance(own, other))]
    )
    risks = _distinct((risk for risk in own.risks() if risk.pawn != first.pawn), other.risks())
    more = [
        remark for remark in more if first.pawn is None or remark.pawn is not None or remark.weight > SMALL
    ]
    if risks and (not is_best or not more):
        return Message("coach.why.but", reason=first.message, drawback=risks[0].message)
    return joined("semicolon", [first.message, *(remark.message for remark in more[:1])])


def _distinct(remarks: Iterable[Remark], others: Iterable[Remark]) -> list[Remark]:
    """The best remark of each kind that the other play does not share, the most important first."""
    shared = {remark.message for remark in others}
    by_kind: dict[str, Remark] = {}
    for remark in sorted(remarks, key=lambda remark: -remark.weight):
        if remark.weight and remark.message not in shared:
            by_kind.setdefault(remark.message.key, remark)
    return list(by_kind.values())


def _avoided(own: Effects, other: Effects) -> Iterator[Remark]:
    """What a play that gains nothing keeps, and the other play gives up."""
    after = own.after
    for progress in (after.blockaded & own.before.blockaded) - other.after.blockaded:
        yield Remark(3, Message("coach.why.keeps_blockade", place=after.place(progress)))
    for (origin, end), (_, other_end) in zip(own.pawn_moves, other.pawn_moves, strict=True):
        here, there = after.risk(end), other.after.risk(other_end)
        if there - here >= NOTICEABLE and end != NEST:
            key = "coach.why.stays" if end == origin else "coach.why.safer"
            message = Message(key, place=after.place(end), risk=percent(here), other=percent(there))
            yield Remark((there - here) * (other_end + COMING_OUT), message, end)


def _advance(own: Effects, other: Effects) -> Message:
    """With nothing else to say: which pawn gets further than in the other play."""
    board = own.play.position.rules.board
    pairs = zip(own.pawn_moves, other.pawn_moves, strict=True)
    leads = [(ours.target - theirs.target, ours) for ours, theirs in pairs if ours in own.moved]
    if not leads:
        return Message("coach.why.waits")
    _, (origin, target) = max(leads)
    racing = [progress for progress in own.before.own_pawns if NEST < progress < board.home]
    which = "on"
    if origin == NEST:
        which = "new"
    elif origin > board.last_ring:
        which = "in_home_row"
    elif len(set(racing)) > 1 and origin in (racing[0], racing[-1]):
        which = "back" if origin == racing[0] else "front"
    return Message(f"coach.why.moves_{which}", count=target - origin, place=own.after.place(target))

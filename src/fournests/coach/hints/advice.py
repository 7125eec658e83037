"""Hints: a roll's plays in the coach's order, each with its chance and a reason."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from fournests.coach.arguments import checked_roll
from fournests.coach.evaluation.captures import CaptureFinder
from fournests.coach.evaluation.evaluator import Evaluator
from fournests.coach.evaluation.judge import JUDGE_ERROR, Judge
from fournests.coach.hints.effects import Effects, Situation
from fournests.coach.hints.reasons import reasons_for
from fournests.coach.wording import moves
from fournests.errors import InvalidValue
from fournests.rules.state.roll import Play, Roll
from fournests.rules.state.validity import is_whole
from fournests.text import Message
from fournests.text.spelling import quoted

COACH_LEVEL = "expert"
"""The level whose opinion the coach gives."""
MOST_PLAYS = 50


@dataclass(frozen=True)
class Rollout:
    """What came of playing on from a play many times. Intervals are at 95%."""

    games: int
    chance: float
    interval: tuple[float, float]
    loss: float
    """How much less it won than the first play, with the same dice. Below zero, it won more."""
    loss_interval: tuple[float, float]


@dataclass(frozen=True)
class Advice:
    """One play, as the coach sees it."""

    play: Play
    chance: float
    """That the mover's side wins after it; when playing on for places, that it is the next one home."""
    loss: float
    """How much less that is than after the best play."""
    moves: Message
    reason: Message
    rollout: Rollout | None = None
    is_exact: bool = False
    """Whether its figures come from a solved table or a race."""

    @property
    def is_close_call(self) -> bool:
        """Whether it is behind the best by no more than the coach could be wrong."""
        return not self.is_exact and 0 < self.loss <= JUDGE_ERROR


class Rated(NamedTuple):
    """A play, and the mover's chance after it."""

    play: Play
    chance: float


def hint(roll: Roll, count: int = 3) -> tuple[Advice, ...]:
    """The best ways to play the rest of a roll, the best first: ``count`` of them, if it has so many."""
    if not is_whole(count, 1, MOST_PLAYS):
        raise InvalidValue(f"Ask for 1 to {MOST_PLAYS} plays, not {quoted(count)}.")
    roll = checked_roll(roll)._in_order()
    evaluator = Evaluator(roll.position, waits=False)
    judge = Judge(roll, evaluator)
    # The second best is needed even for one hint: the reason says what sets the best apart from it.
    rated = [
        Rated(with_total_step(roll, roll._play_along(path)), chances[roll.mover])
        for path, chances in judge.best(max(count, 2))
    ]
    return explained(judge, rated, effects_of(roll, rated, evaluator.find_captures))[:count]


def with_total_step(roll: Roll, play: Play) -> Play:
    """The same play with both dice as one step, where a pawn takes them in turn and may as well not stop."""
    for first, second in pairwise(play.steps):
        for total in roll.steps() if first.target == second.origin else ():
            if (total.origin, total.target) == (first.origin, second.target):
                for rest in roll.move(total).plays():
                    if rest.position == play.position:
                        return Play((total, *rest.steps), play.position)
    return play


def effects_of(roll: Roll, rated: Sequence[Rated], find_captures: CaptureFinder) -> list[Effects]:
    """What each of these plays does."""
    before = Situation.before(roll, find_captures)
    return [Effects(before, play) for play, _ in rated]


def explained(judge: Judge, rated: Sequence[Rated], effects: Sequence[Effects]) -> tuple[Advice, ...]:
    """Advice on these plays, of which the first is the best."""
    board, top = judge.roll.position.rules.board, rated[0].chance
    return tuple(
        Advice(play, chance, top - chance, moves(board, play.steps), reason, is_exact=judge.is_exact)
        for (play, chance), reason in zip(rated, reasons_for(effects, judge.at_first_sight), strict=True)
    )

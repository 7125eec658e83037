"""A costly play beside the better one, for the tutor and the review."""

from dataclasses import dataclass
from typing import Literal

from fournests.coach.arguments import checked_roll
from fournests.coach.evaluation.evaluator import Evaluator
from fournests.coach.evaluation.judge import JUDGE_ERROR, Judge
from fournests.coach.hints.advice import Advice, Rated, effects_of, explained, with_total_step
from fournests.coach.hints.kinds import Kind, kind_of
from fournests.coach.wording import percent, points
from fournests.errors import InvalidValue, OutOfOrder
from fournests.rules.state.roll import Play, Roll
from fournests.text import Message
from fournests.text.spelling import quoted

SLIP, MISTAKE, BLUNDER = 0.01, 0.02, 0.05
"""The least chance that each gives away."""
WORTH_A_LOOK = 0.005
"""A play that seems at first sight to give away less is taken to be the best."""


@dataclass(frozen=True)
class Mistake:
    """A play that gave chance away."""

    roll: Roll
    """As it was thrown, with no step taken."""
    played: Advice
    better: Advice
    index: int | None = None
    """Where it stands in `Game.rolls`, if it comes from a review."""
    kind: Kind = "other"

    @property
    def seat(self) -> int:
        """Who chose it."""
        return self.roll.position.turn

    @property
    def loss(self) -> float:
        """The chance that it gave away."""
        return self.played.loss

    @property
    def size(self) -> Literal["slip", "mistake", "blunder"]:
        """A mistake gives away 2 points or more, and a blunder 5."""
        return "blunder" if self.loss >= BLUNDER else "mistake" if self.loss >= MISTAKE else "slip"

    @property
    def message(self) -> Message:
        """What it cost, and what was better."""
        told = Message(
            "coach.mistake.for_a_place" if self.roll.position.places else "coach.mistake",
            played=self.played.moves,
            loss=points(self.loss),
            better=self.better.moves,
            chance=percent(self.better.chance),
            reason=self.better.reason,
        )
        return Message("coach.is_exact", sentence=told) if self.better.is_exact else told


def tutor(roll: Roll, threshold: float = MISTAKE) -> Mistake | None:
    """The mistake in a roll that has been played to its end, if it gave away ``threshold`` or more.

    A close call is no mistake, whatever the threshold.
    """
    if isinstance(threshold, bool) or not isinstance(threshold, int | float) or not 0 < threshold <= 1:
        raise InvalidValue(f"A threshold is a chance above 0 and up to 1, not {quoted(threshold)}.")
    verdict = Verdict(roll)
    return verdict.mistake() if verdict.is_sure and verdict.loss >= threshold else None


class Verdict:
    """A finished roll's play beside its best one. With an ``evaluator``, it waits for machine code."""

    def __init__(
        self, roll: Roll, evaluator: Evaluator | None = None, *, always_deeper: bool = False
    ) -> None:
        if checked_roll(roll).steps():
            raise OutOfOrder("The roll is not over yet, so there is no play to judge.")
        self._roll, self.thrown = roll, roll.position.throw(*roll.dice)._in_order()
        self._evaluator = evaluator or Evaluator(roll.position, waits=False)
        self._judge = Judge(self.thrown, self._evaluator, waits=evaluator is not None)
        self.best, self.played = self._judge.best_and(roll.finish(), 0 if always_deeper else WORTH_A_LOOK)
        self.loss = self.best.chances[roll.mover] - self.played.chances[roll.mover]

    @property
    def is_sure(self) -> bool:
        """Whether the play was worse than the best by more than the coach could be wrong."""
        return self.loss > (0 if self._judge.is_exact else JUDGE_ERROR)

    def mistake(self, index: int | None = None) -> Mistake:
        """The two plays, explained against each other."""
        roll, thrown = self._roll, self.thrown
        rated = [
            Rated(with_total_step(thrown, thrown._play_along(self.best.path)), self.best.chances[roll.mover]),
            Rated(Play(roll.played, roll.finish()), self.played.chances[roll.mover]),
        ]
        effects = effects_of(thrown, rated, self._evaluator.find_captures)
        better, worse = explained(self._judge, rated, effects)
        return Mistake(thrown, worse, better, index, kind_of(*effects))

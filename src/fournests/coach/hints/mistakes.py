"""A costly play beside the better one, for the tutor and the review."""

from dataclasses import dataclass
from typing import Literal

from fournests.coach.arguments import checked_roll
from fournests.coach.evaluation.captures import CaptureFinder
from fournests.coach.hints.advice import Advice, Rated, explained, with_total_step
from fournests.coach.wording import percent, points
from fournests.errors import InvalidValue, OutOfOrder
from fournests.players.network.inference import ranked
from fournests.rules.state.roll import Play, Roll
from fournests.text import Message
from fournests.text.spelling import quoted

SLIP, MISTAKE, BLUNDER = 0.01, 0.02, 0.05
"""The least chance that each gives away."""


@dataclass(frozen=True)
class Mistake:
    """A play that gave chance away."""

    roll: Roll
    """As it was thrown, with no step taken."""
    played: Advice
    better: Advice
    index: int | None = None
    """Where it stands in `Game.rolls`, if it comes from a review."""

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
        return Message(
            "coach.mistake.for_a_place" if self.roll.position.places else "coach.mistake",
            played=self.played.moves,
            loss=points(self.loss),
            better=self.better.moves,
            chance=percent(self.better.chance),
            reason=self.better.reason,
        )


def tutor(roll: Roll, threshold: float = MISTAKE) -> Mistake | None:
    """The mistake in a roll that has been played to its end, if it gave away ``threshold`` or more."""
    if isinstance(threshold, bool) or not isinstance(threshold, int | float) or not 0 < threshold <= 1:
        raise InvalidValue(f"A threshold is a chance above 0 and up to 1, not {quoted(threshold)}.")
    thrown, best, played = best_and_played(roll)
    return mistake(thrown, best, played) if best.chance - played.chance >= threshold else None


def best_and_played(roll: Roll) -> tuple[Roll, Rated, Rated]:
    """A finished roll as it was thrown, its best play, and the play that was made."""
    if checked_roll(roll).steps():
        raise OutOfOrder("The roll is not over yet, so there is no play to judge.")
    thrown = roll.position.throw(*roll.dice)._in_order()
    path, top = ranked(thrown)[0]
    [(_, chance)] = ranked(roll)
    return (
        thrown,
        Rated(with_total_step(thrown, thrown._play_along(path)), top),
        Rated(Play(roll.played, roll.finish()), chance),
    )


def mistake(
    thrown: Roll,
    best: Rated,
    played: Rated,
    index: int | None = None,
    find_captures: CaptureFinder | None = None,
) -> Mistake:
    """Two plays of a roll, explained against each other."""
    better, worse = explained(thrown, [best, played], find_captures)
    return Mistake(thrown, worse, better, index)

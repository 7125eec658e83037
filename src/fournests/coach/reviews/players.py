"""Luck and skill: one player's share of a game's sums, with a grade and a sentence."""

from collections import defaultdict
from dataclasses import dataclass, replace
from math import fsum
from typing import Literal, TypeAlias

from fournests.coach.hints.advice import COACH_LEVEL
from fournests.coach.reviews.breakdown import GameBreakdown
from fournests.game.seats import Seat
from fournests.players import LEVELS, PERFECT
from fournests.text import Message, colour

Grade: TypeAlias = Literal["strong", "good", "fair", "learning"]

AS_STRONG_AS_THE_COACH = 0.05
GRADES: tuple[tuple[float, Grade], ...] = ((0.15, "strong"), (0.3, "good"), (0.55, "fair"))
"""By a player's error as a share of a random player's, which makes any rules and any table comparable."""
FEWEST_DECISIONS = 10
MOSTLY = 2
"""One cause is named if it is so many times the other."""


@dataclass(frozen=True)
class PlayerReview:
    """One seat's game, in its side's chance to win: start + luck - error + others + remainder = result."""

    seat: int
    start: float
    luck: float
    """What every throw, anyone's, did against the average throw."""
    error: float
    """What its own choices gave away. Never below zero."""
    others: float
    """What the other players' choices did, a partner's and a stand-in's too."""
    remainder: float
    """What the coach cannot account for: how far its opinions of one roll and the next disagree."""
    result: float
    """1 or 0; in a game that is not decided, the chance at the end."""
    decisions: int
    """The rolls that could end in more than one way."""
    grade: Grade | None
    """None for a player as strong as the coach, or with too few decisions."""
    grade_message: Message
    summary: Message
    costs: tuple[tuple[str, float], ...] = ()
    """What its mistakes gave away, by `Mistake.kind`."""

    @property
    def cost_by_kind(self) -> dict[str, float]:
        """The same, to be looked up."""
        return dict(self.costs)

    @property
    def error_per_decision(self) -> float:
        """The mean error of a roll that left a choice."""
        return self.error / self.decisions if self.decisions else 0.0


def player_review(breakdown: GameBreakdown, seat: int, who: Seat) -> PlayerReview:
    """Add up a seat's part of the breakdown."""
    own = [part for part in breakdown.rolls if part.chooser == seat]
    error = fsum(part.error for part in own)
    random_error = fsum(part.random_error for part in own)
    grade, grade_message = _graded(who, breakdown.judge, error, random_error, len(own))
    cost_by_kind: dict[str, float] = defaultdict(float)
    for mistake in filter(None, (part.mistake for part in own)):
        cost_by_kind[mistake.kind] += mistake.loss
    sums = PlayerReview(
        seat=seat,
        start=breakdown.start[seat],
        luck=fsum([breakdown.opening_luck[seat], *(part.luck[seat] for part in breakdown.rolls)]),
        error=error,
        others=fsum(part.choice[seat] for part in breakdown.rolls) + error,
        remainder=fsum(part.remainder[seat] for part in breakdown.rolls),
        result=breakdown.result[seat],
        decisions=len(own),
        grade=grade,
        grade_message=grade_message,
        summary=grade_message,
        costs=tuple(cost_by_kind.items()),
    )
    name = colour(breakdown.end.rules.board.colours[seat])
    return replace(sums, summary=summary_of(sums, name, bool(breakdown.end.places)))


def summary_of(sums: PlayerReview, name: Message, decided: bool) -> Message:
    """The result, its main cause, and the figures."""
    luck, error, others = (round(100 * share) for share in (sums.luck, sums.error, sums.others))
    ending = "won" if sums.result == 1 else "lost"
    verdict = f"{ending}.{_cause(sums)}" if decided else "undecided"
    return Message(
        "coach.summary",
        verdict=Message(f"coach.verdict.{verdict}", colour=name),
        luck=Message("coach.luck.good" if luck >= 0 else "coach.luck.bad", count=abs(luck)),
        error=Message("coach.error", count=error) if error else Message("coach.no_error"),
        others=Message(
            f"coach.others.{'gave' if others > 0 else 'took' if others else 'even'}", count=abs(others)
        ),
    )


def _cause(sums: PlayerReview) -> str:
    towards = 1 if sums.result == 1 else -1
    dice, choices = towards * sums.luck, towards * (sums.others - sums.error)
    if max(dice, choices) <= max(towards * sums.remainder, 0):
        return "unclear"
    if dice >= MOSTLY * choices:
        return "dice"
    if choices < MOSTLY * dice:
        return "both"
    return "others" if towards < 0 and -sums.others > sums.error else "choices"


def _graded(
    who: Seat, judged_by: str, error: float, random_error: float, decisions: int
) -> tuple[Grade | None, Message]:
    judge = Message(f"coach.judge.{judged_by}")
    if judged_by != PERFECT and who.player in (*LEVELS[LEVELS.index(COACH_LEVEL) :], PERFECT):
        return None, Message("coach.grade.equal", judge=judge)
    if decisions < FEWEST_DECISIONS or random_error <= 0:
        return None, Message("coach.grade.too_few")
    share = error / random_error
    if judged_by != PERFECT and share <= AS_STRONG_AS_THE_COACH:
        return None, Message("coach.grade.equal", judge=judge)
    grade: Grade = next((name for most, name in GRADES if share <= most), "learning")
    return grade, Message("coach.grade.given", grade=Message(f"coach.grade.{grade}"), judge=judge)

"""Getting better: a player's error over their games, and puzzles from their own mistakes."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import fsum, hypot, sqrt
from typing import NamedTuple, Protocol

from fournests.coach.hints.advice import Advice, hint
from fournests.coach.hints.mistakes import MISTAKE, Mistake, Verdict
from fournests.coach.reviews.review import Review
from fournests.coach.wording import points
from fournests.rules.state.roll import Roll
from fournests.text import Message

CLOSE_ENOUGH = 0.005
"""A puzzle is solved by a close call, or by a play that is exactly within this of the best."""
FEWEST_GAMES = 6
SURE = 2.5
"""Standard errors by which the later games must differ from the earlier before a trend is claimed."""


class GameErrors(Protocol):
    """A person's choices in one game: a `PlayerReview`, or what was kept of one."""

    @property
    def error(self) -> float: ...

    @property
    def decisions(self) -> int: ...


class KindCost(NamedTuple):
    """What one kind of mistake has cost."""

    kind: str
    cost: float
    """The chance given away in a game, on average."""
    message: Message


@dataclass(frozen=True)
class Progress:
    """Error per decision, over some games."""

    by_game: tuple[float, ...]
    decisions: int
    error_per_decision: float
    message: Message
    kinds: tuple[KindCost, ...] = ()
    """The costliest first."""


@dataclass(frozen=True)
class Answer:
    """A try at a puzzle."""

    is_right: bool
    played: Advice
    best: Advice
    message: Message


def progress(games: Iterable[GameErrors]) -> Progress:
    """One person's games, the oldest first. Those with no decision are left out."""
    played = [game for game in games if game.decisions]
    if not played:
        return Progress((), 0, 0.0, Message("coach.progress.none"))
    rate, _ = _rate(played)
    figure = Message("coach.progress.rate", count=len(played), error=points(rate, 2))
    message = Message("join.sentence", first=figure, second=_trend(played))
    by_game = tuple(game.error / game.decisions for game in played)
    return Progress(by_game, sum(game.decisions for game in played), rate, message, _kinds(played))


def puzzles(review: Review, seats: Iterable[int] | None = None) -> tuple[Mistake, ...]:
    """The mistakes of these seats, or else of the people, the costliest first. Each `roll` is a puzzle."""
    own = [seat for seat, who in review.seats.items() if who.is_human] if seats is None else list(seats)
    found = (each for each in review.mistakes if each.seat in own and each.loss >= MISTAKE)
    return tuple(sorted(found, key=lambda each: -each.loss))


def check_answer(roll: Roll) -> Answer:
    """Mark a puzzle's roll, once it has been played to its end."""
    verdict = Verdict(roll, always_deeper=True)
    if verdict.best.path is verdict.played.path:
        best = hint(verdict.thrown, 1)[0]
        return Answer(True, best, best, Message("coach.answer.best", reason=best.reason))
    both = verdict.mistake()
    best, played = both.better, both.played
    is_right = not verdict.is_sure or played.loss <= CLOSE_ENOUGH
    key = "wrong" if not is_right else "close" if best.is_exact else "close_call"
    message = Message(f"coach.answer.{key}", loss=points(played.loss), better=best.moves, reason=best.reason)
    return Answer(is_right, played, best, message)


def _kinds(games: Sequence[GameErrors]) -> tuple[KindCost, ...]:
    """A caller's own kind of game need not have ``cost_by_kind``."""
    totals: Counter[str] = Counter()
    for game in games:
        totals.update(getattr(game, "cost_by_kind", {}))
    costs = ((kind, total / len(games)) for kind, total in totals.most_common())
    return tuple(
        KindCost(
            kind, cost, Message("coach.kind.cost", kind=Message(f"coach.kind.{kind}"), cost=points(cost))
        )
        for kind, cost in costs
    )


def _rate(games: Sequence[GameErrors]) -> tuple[float, float]:
    """The error per decision, and its standard error from the scatter between games."""
    decisions = sum(game.decisions for game in games)
    rate = fsum(game.error for game in games) / decisions
    scatter = fsum((game.error - rate * game.decisions) ** 2 for game in games)
    return rate, sqrt(scatter * len(games) / max(len(games) - 1, 1)) / decisions


def _trend(games: Sequence[GameErrors]) -> Message:
    if len(games) < FEWEST_GAMES:
        return Message("coach.progress.too_few")
    half = len(games) // 2
    (earlier, earlier_doubt), (later, later_doubt) = _rate(games[:half]), _rate(games[half:])
    is_clear = abs(later - earlier) > SURE * hypot(earlier_doubt, later_doubt)
    trend = "steady" if not is_clear else "better" if later < earlier else "worse"
    return Message(f"coach.progress.{trend}", earlier=points(earlier, 2), later=points(later, 2))

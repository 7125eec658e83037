"""The review of a game: how the chances ran, where it turned, each mistake, and luck against skill."""

from dataclasses import dataclass
from typing import Literal

from fournests.coach.arguments import checked_game
from fournests.coach.evaluation.evaluator import Chances
from fournests.coach.hints.mistakes import Mistake
from fournests.coach.reviews.breakdown import RollBreakdown, breaking_down
from fournests.coach.reviews.players import PlayerReview, player_review
from fournests.coach.wording import colours, percent
from fournests.game.events import StepEvent, roll_events
from fournests.game.game import Game
from fournests.game.seats import Seat
from fournests.players import PERFECT
from fournests.resumable import ProgressCallback, Resumable, run_to_end
from fournests.rules.state.position import Position
from fournests.rules.state.roll import Roll
from fournests.text import Message, joined

MOST_TURNING_POINTS = 5
LEAST_SWING = 0.05


@dataclass(frozen=True)
class JudgedRoll:
    """One roll as it was played. Chances and luck are by seat; partners have the same."""

    index: int
    """Where it stands in `Game.rolls`."""
    roll: Roll
    before: dict[int, float]
    after: dict[int, float]
    luck: dict[int, float]
    error: float
    """What the thrower's choice gave away."""
    plays: int
    """In how many ways it could have ended."""
    is_exact: bool = False
    """Whether its figures come from a solved table or a race."""


@dataclass(frozen=True)
class TurningPoint:
    """A roll that changed the game, told for the side whose chance it changed most."""

    index: int
    seat: int
    before: float
    after: float
    cause: Literal["dice", "choice"]
    message: Message


@dataclass(frozen=True)
class Review:
    """A game as the coach sees it, up to the roll that brings the first side home."""

    start: Position
    seats: dict[int, Seat]
    judge: str
    players: tuple[PlayerReview, ...]
    rolls: tuple[JudgedRoll, ...]
    turning_points: tuple[TurningPoint, ...]
    mistakes: tuple[Mistake, ...]
    """Every play that surely gave away a point or more, in the order of the game."""

    @property
    def chances(self) -> dict[int, list[float]]:
        """By seat, the chance before each roll and after the last: the lines of a graph."""
        return {
            player.seat: [*(each.before[player.seat] for each in self.rolls), player.result]
            for player in self.players
        }

    @property
    def judge_message(self) -> Message:
        """Who judged, and what the figures mean."""
        if self.judge == PERFECT:
            return Message("coach.judged_exactly")
        told = Message("coach.judged_by", judge=Message(f"coach.judge.{self.judge}"))
        exact = sum(each.is_exact for each in self.rolls)
        return Message("coach.partly_exact", sentence=told, count=exact) if exact else told


def review(game: Game, progress: ProgressCallback | None = None) -> Review:
    """Review a game, even unfinished. ``progress`` gets ``(done, total)`` rolls, and may raise to stop."""
    return run_to_end(reviewing(checked_game(game)), progress)


def reviewing(game: Game) -> Resumable[Review]:
    """The work of `review`."""
    breakdown = yield from breaking_down(game)
    rolls = [_judged_roll(index, part) for index, part in enumerate(breakdown.rolls)]
    mistakes = tuple(part.mistake for part in breakdown.rolls if part.mistake)
    players = tuple(player_review(breakdown, seat, who) for seat, who in game.seats.items())
    points = _turning_points(rolls, breakdown.rolls)
    return Review(game.start, dict(game.seats), breakdown.judge, players, tuple(rolls), points, mistakes)


def _judged_roll(index: int, part: RollBreakdown) -> JudgedRoll:
    roll, evaluated = part.roll, part.evaluated

    def by_seat(chances: Chances) -> dict[int, float]:
        return {seat: chances[seat] for seat in roll.position.seats}

    before, after, luck = map(by_seat, (evaluated.before, part.after, part.luck))
    return JudgedRoll(index, roll, before, after, luck, part.error, evaluated.plays, part.is_exact)


def _turning_points(rolls: list[JudgedRoll], parts: tuple[RollBreakdown, ...]) -> tuple[TurningPoint, ...]:
    def swing(judged: JudgedRoll) -> float:
        return max(abs(judged.after[seat] - before) for seat, before in judged.before.items())

    largest = sorted(rolls, key=swing, reverse=True)[:MOST_TURNING_POINTS]
    points = (
        _turning_point(each, parts[each.index].choice) for each in largest if swing(each) >= LEAST_SWING
    )
    return tuple(sorted(points, key=lambda point: point.index))


def _turning_point(judged: JudgedRoll, choice: Chances) -> TurningPoint:
    roll, rules = judged.roll, judged.roll.position.rules
    changes = {seat: judged.after[seat] - before for seat, before in judged.before.items()}
    # Two sides change by the same amount; then it is told for the thrower's.
    seat = max(changes, key=lambda each: (round(abs(changes[each]), 4), each == roll.position.turn))
    by_dice = not judged.error or choice[seat] / changes[seat] <= max(judged.luck[seat] / changes[seat], 0)
    cause: Literal["dice", "choice"] = "dice" if by_dice else "choice"
    thrown, *later = roll_events(roll)
    steps = [part for event in later if isinstance(event, StepEvent) for part in event.text]
    message = Message(
        f"coach.turning.{cause}",
        throw=thrown.sentences[0],
        play=joined("semicolon", steps) if steps else Message("coach.no_move"),
        colour=colours(rules.board, [seat]),
        before=percent(judged.before[seat]),
        after=percent(judged.after[seat]),
    )
    return TurningPoint(judged.index, seat, judged.before[seat], judged.after[seat], cause, message)

"""A game broken down: what each throw and each choice did to every seat's chance.

From the chance before a roll to the chance after it there are three moves. *Luck* leads from the average
over all throws, each played as well as the coach can, to the best play of the real throw; so its mean is
zero however poor the coach. The *choice* leads from the best play to the one that was made, and is looked
into more deeply if it seems costly. The *remainder* is the rest, and a perfect coach would have none.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from operator import sub
from statistics import fmean

from fournests.coach.evaluation.evaluator import (
    BATCH,
    Chances,
    EvaluatedThrow,
    Evaluator,
    by_seat,
    chances_to_win,
)
from fournests.coach.hints.advice import COACH_LEVEL
from fournests.coach.hints.mistakes import SLIP, WORTH_A_LOOK, Mistake, Verdict
from fournests.game.game import Game
from fournests.players import PERFECT, win_chances
from fournests.players.exact.chances import exact_chances, exact_ranking
from fournests.resumable import Resumable
from fournests.rules.state.position import Position
from fournests.rules.state.roll import Roll

ROUNDING = 1e-5
"""Less than this comes of adding the same 32-bit numbers in another order."""


@dataclass(frozen=True)
class RollBreakdown:
    """One roll."""

    roll: Roll
    evaluated: EvaluatedThrow
    after: Chances
    choice: Chances
    chooser: int | None
    """The seat whose player had a choice to make; None if there was none, or a stand-in made it."""
    is_exact: bool
    mistake: Mistake | None

    @cached_property
    def luck(self) -> Chances:
        return _less(self.evaluated.best, self.evaluated.average)

    @cached_property
    def remainder(self) -> Chances:
        return _less(_less(_less(self.after, self.evaluated.before), self.luck), self.choice)

    @cached_property
    def error(self) -> float:
        """What the choice took from the side that made it."""
        return 0.0 - self.choice[self.roll.mover]

    @cached_property
    def random_error(self) -> float:
        """What a play picked at random would have taken, on average."""
        return self.evaluated.best[self.roll.mover] - self.evaluated.mean


@dataclass(frozen=True)
class GameBreakdown:
    """A game's whole rolls, up to the one that brings the first side home."""

    start: Chances
    """Before the throws for who starts."""
    opening_luck: Chances
    rolls: tuple[RollBreakdown, ...]
    end: Position
    result: Chances

    @property
    def judge(self) -> str:
        """The player whose opinion it is."""
        return PERFECT if self.rolls and all(part.is_exact for part in self.rolls) else COACH_LEVEL


def breaking_down(game: Game) -> Resumable[GameBreakdown]:
    """Weigh every throw, which counts as half of the work, and then every choice."""
    rolls = list(takewhile(lambda roll: not roll.steps() and not roll.position.places, game.rolls))
    estimated: list[EvaluatedThrow] = []
    exact: list[EvaluatedThrow | None] = []
    evaluator = Evaluator(game.start)
    for first in range(0, len(rolls), BATCH):
        batch = rolls[first : first + BATCH]
        thrown = [evaluator.throws.number_of(roll.dice) for roll in batch]
        estimated += evaluator.evaluate([roll.position for roll in batch], thrown)
        exact += map(_exactly, batch)
        yield len(estimated) // 2, len(rolls)
    end = rolls[-1].finish() if rolls else game.start
    evaluated = [known or guess for known, guess in zip(exact, estimated, strict=True)]
    chances = [*(each.before for each in evaluated), by_seat(chances_to_win(end))]
    guesses = [*(each.before for each in estimated), by_seat(win_chances(end))]
    parts = []
    for index, (roll, throw) in enumerate(zip(rolls, evaluated, strict=True)):
        is_exact, mistake = exact[index] is not None, None
        chooser = roll.position.turn if throw.plays > 1 and index not in game.stand_ins else None
        choice = _less((chances if is_exact else guesses)[index + 1], throw.best)
        if -choice[roll.mover] >= WORTH_A_LOOK:
            verdict = Verdict(roll, evaluator)
            choice = _less(verdict.played.chances, verdict.best.chances)
            if chooser is not None and verdict.is_sure and verdict.loss >= SLIP:
                mistake = verdict.mistake(index)
        if max(map(abs, choice)) <= ROUNDING:
            choice = (0.0,) * len(choice)
        parts.append(RollBreakdown(roll, throw, chances[index + 1], choice, chooser, is_exact, mistake))
        yield (len(rolls) + index + 1) // 2, len(rolls)
    start = _before_opening(game.start) if game.opening and not game.in_opening else chances[0]
    return GameBreakdown(start, _less(chances[0], start), tuple(parts), end, chances[-1])


def _exactly(roll: Roll) -> EvaluatedThrow | None:
    """An exact chance is its own average over the throws."""
    if exact_chances(roll.position, waits=True) is None:
        return None
    if (ranking := exact_ranking(roll.position.throw(*roll.dice))) is None:
        return None
    before, (path, best) = by_seat(chances_to_win(roll.position)), ranking[0]
    mean = fmean(chances[roll.mover] for _, chances in ranking)
    return EvaluatedThrow(before, before, by_seat(best), roll._position_at(path.end), len(ranking), mean)


def _before_opening(start: Position) -> Chances:
    """The opening throws give every seat the same chance to go first."""
    each = [by_seat(chances_to_win(start._with_turn(seat))) for seat in start.seats]
    return tuple(sum(by_starter) / len(each) for by_starter in zip(*each, strict=True))


def _less(chances: Chances, others: Chances) -> Chances:
    return tuple(map(sub, chances, others))

"""A game broken down: what each throw and each choice did to every seat's chance.

From the chance before a roll to the chance after it there are three moves. The *remainder* leads to the
average over all throws, each played as well as the coach can; a perfect coach would have none. *Luck* leads
on to the best play of the real throw, so its mean is zero however poor the coach. The *choice* leads from
there to the play that was made.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from operator import sub

from fournests.coach.evaluation.evaluator import BATCH, Chances, EvaluatedThrow, Evaluator, chances_of
from fournests.game.game import Game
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
    chooser: int | None
    """The seat whose player had a choice to make; None if there was none, or a stand-in made it."""

    @cached_property
    def luck(self) -> Chances:
        return _less(_less(self.after, self.choice), self.evaluated.average)

    @cached_property
    def choice(self) -> Chances:
        change = _less(self.after, self.evaluated.best)
        return change if max(map(abs, change)) > ROUNDING else (0.0,) * len(change)

    @cached_property
    def remainder(self) -> Chances:
        return _less(self.evaluated.average, self.evaluated.before)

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


def breaking_down(game: Game) -> Resumable[GameBreakdown]:
    """Weigh every throw and choice of a game. Explaining them takes about as long, so this counts as half."""
    rolls = list(takewhile(lambda roll: not roll.steps() and not roll.position.places, game.rolls))
    evaluated: list[EvaluatedThrow] = []
    evaluator = Evaluator(game.start)
    for first in range(0, len(rolls), BATCH):
        batch = rolls[first : first + BATCH]
        thrown = [evaluator.throws.number_of(roll.dice) for roll in batch]
        evaluated += evaluator.evaluate([roll.position for roll in batch], thrown)
        yield len(evaluated) // 2, len(rolls)
    end = rolls[-1].finish() if rolls else game.start
    first_chances, *later = [*(each.before for each in evaluated), chances_of(end)]
    start = _before_opening(game.start) if game.opening and not game.in_opening else first_chances
    choosers = (
        roll.position.turn if evaluated[index].plays > 1 and index not in game.stand_ins else None
        for index, roll in enumerate(rolls)
    )
    parts = tuple(map(RollBreakdown, rolls, evaluated, later, choosers))
    return GameBreakdown(start, _less(first_chances, start), parts, end, chances_of(end))


def _before_opening(start: Position) -> Chances:
    """The opening throws give every seat the same chance to go first."""
    each = [chances_of(start._with_turn(seat)) for seat in start.seats]
    return tuple(sum(by_starter) / len(each) for by_starter in zip(*each, strict=True))


def _less(chances: Chances, others: Chances) -> Chances:
    return tuple(map(sub, chances, others))

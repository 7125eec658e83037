"""The coach's opinion of a roll's plays: exact where it is known, and else the network's a throw deeper."""

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

from fournests.coach.evaluation.evaluator import Chances, Evaluator, by_seat
from fournests.kernel.types import Moment
from fournests.players.exact.chances import exact_ranking
from fournests.rules.state.buffers import Path
from fournests.rules.state.position import Position
from fournests.rules.state.roll import Roll

JUDGE_ERROR = 0.016
"""In short classic, 19 times in 20 the judge has the gap between two plays within this. Less is close."""
UNSETTLED = 0.02
"""A play whose chance rises so much with one more throw may rise further, and gets a second."""
MOST_CONTENDERS = 4
CONTENDERS_MARGIN = 0.025
"""How far behind at first sight a play may be, and still turn out the best."""


class Judged(NamedTuple):
    """A play, and everyone's chance to be next home after it."""

    path: Path
    chances: Chances


class Judge:
    """For the rest of one roll."""

    def __init__(self, roll: Roll, evaluator: Evaluator, *, waits: bool = False) -> None:
        self.roll, self._evaluator, self._known = roll, evaluator, dict[Moment, Chances]()
        exact = exact_ranking(roll, waits=waits)
        self.is_exact = exact is not None
        self._known |= {path.end: by_seat(chances) for path, chances in exact or ()}
        own_chances = [(path, chances[roll.mover]) for path, chances in exact or ()]
        self.at_first_sight = own_chances or evaluator.ranked(roll)
        """Every play with the mover's chance, the best first."""

    def best(self, count: int) -> list[Judged]:
        """So many plays, the best first. Which that is does not depend on how many are asked for."""
        paths, (_, top) = [path for path, _ in self.at_first_sight], self.at_first_sight[0]
        contenders = sum(
            top - chance <= CONTENDERS_MARGIN for _, chance in self.at_first_sight[:MOST_CONTENDERS]
        )
        looked_at = self._deeper(paths[: max(count, contenders)])
        best = max(looked_at[:contenders], key=self._chance)
        others = (self._at_most(each, best) for each in looked_at if each is not best)
        return [best, *sorted(others, key=self._chance, reverse=True)][:count]

    def best_and(self, position: Position, margin: float) -> tuple[Judged, Judged]:
        """The best play, and the one to this position, which is both if at first sight within ``margin``."""
        path, chance = next(
            each for each in self.at_first_sight if self.roll._position_at(each[0].end) == position
        )
        [own] = self._deeper([path])
        if not self.is_exact and self.at_first_sight[0][1] - chance < margin:
            return own, own
        [best] = self.best(1)
        return best, self._at_most(own, best)

    def _chance(self, judged: Judged) -> float:
        return judged.chances[self.roll.mover]

    def _at_most(self, judged: Judged, best: Judged) -> Judged:
        return judged._replace(chances=best.chances) if self._chance(judged) > self._chance(best) else judged

    def _deeper(self, paths: Sequence[Path]) -> list[Judged]:
        """The average, over the next throw, of what its best play leaves."""
        roll, first_sight = self.roll, {path.end: chance for path, chance in self.at_first_sight}
        new = {path.end: roll._position_at(path.end) for path in paths if path.end not in self._known}
        for (end, after), chances in zip(new.items(), self._averages([*new.values()]), strict=True):
            is_unsettled = chances[roll.mover] - first_sight[end] > UNSETTLED and not self._is_decided(after)
            self._known[end] = self._two_throws_on(after) if is_unsettled else chances
        return [Judged(path, self._known[path.end]) for path in paths]

    def _two_throws_on(self, position: Position) -> Chances:
        shares = self._evaluator.throws.chances
        by_throw = self._averages(self._evaluator.after_best_plays(position))
        return tuple(min(sum(map(mul, shares, own)), 1.0) for own in zip(*by_throw, strict=True))

    def _averages(self, positions: Sequence[Position]) -> list[Chances]:
        going_on = iter(self._evaluator.averages([each for each in positions if not self._is_decided(each)]))
        place = len(self.roll.position.places)
        return [
            by_seat(dict.fromkeys(each.places[place], 1.0)) if self._is_decided(each) else next(going_on)
            for each in positions
        ]

    def _is_decided(self, position: Position) -> bool:
        """Whether a side has taken the place that the roll is played for."""
        return len(position.places) > len(self.roll.position.places)

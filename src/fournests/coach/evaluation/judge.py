"""The coach's opinion of a roll's plays: exact where it is known, and else the network's a throw deeper."""

from collections.abc import Sequence
from typing import NamedTuple

from fournests.coach.evaluation.evaluator import Chances, Evaluator, by_seat
from fournests.kernel.types import Moment
from fournests.players.exact.chances import exact_ranking
from fournests.players.network.inference import ranked
from fournests.rules.state.buffers import Path
from fournests.rules.state.position import Position
from fournests.rules.state.roll import Roll

JUDGE_ERROR = 0.01
"""Nineteen times in twenty, the judge has the gap between two plays to within this. Less is a close call."""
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
        self.at_first_sight = [(path, chances[roll.mover]) for path, chances in exact or ()] or ranked(roll)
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
        roll, going_on = self.roll, {}
        for end in (path.end for path in paths if path.end not in self._known):
            after = roll._position_at(end)
            if len(after.places) > len(roll.position.places):
                self._known[end] = by_seat(dict.fromkeys(after.rules.side(roll.mover), 1.0))
            else:
                going_on[end] = after
        self._known |= zip(going_on, self._evaluator.averages(list(going_on.values())), strict=True)
        return [Judged(path, self._known[path.end]) for path in paths]

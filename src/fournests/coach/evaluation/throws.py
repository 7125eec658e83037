"""Every throw that a rule set's dice can make, in the forms that the coach needs."""

from bisect import bisect
from functools import lru_cache
from itertools import accumulate

from fournests.compiled import Words
from fournests.compiled.arrays import words
from fournests.kernel.chance import LARGEST_SEED, draw
from fournests.rules.switches.ruleset import Rules


class Throws:
    """The distinct throws, numbered from 0."""

    def __init__(self, rules: Rules) -> None:
        chances = dict(rules.throws)
        self._numbers = {tuple(sorted(dice)): number for number, dice in enumerate(chances)}
        self.chances = list(chances.values())
        self.faces: Words = words([face for dice in chances for face in (dice[0], dice[-1])])
        """Two for each throw, as `begin_roll` takes them."""
        self._ends = list(accumulate(self.chances))[:-1]

    def number_of(self, dice: tuple[int, ...]) -> int:
        """Which throw these dice are, in either order."""
        return self._numbers[tuple(sorted(dice))]

    def seeded(self, seed: int, number: int) -> int:
        """Which throw a seed's draw of this number is."""
        return bisect(self._ends, draw(seed, number) / LARGEST_SEED)


@lru_cache(maxsize=64)
def throws_of(rules: Rules) -> Throws:
    """The throws of these rules."""
    return Throws(rules)

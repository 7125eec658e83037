"""95% intervals for rates and means, from sums that can be added up in any order."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import hypot, inf, sqrt
from statistics import NormalDist

import numpy as np

from fournests.compiled import Words

Z = NormalDist().inv_cdf(0.975)
STUDENTS_T = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776, 5: 2.571}


@dataclass(frozen=True)
class Estimate:
    """A measured figure."""

    value: float
    interval: tuple[float, float]

    @property
    def sign(self) -> int:
        """1 or -1 if the whole interval is on that side of zero; 0 if the figure is within the noise."""
        low, high = self.interval
        return (low > 0) - (high < 0)


def students_t(freedom: int) -> float:
    """The 97.5th percentile: from the table, or by Fisher's expansion, which is within 0.1% from 6 on."""
    terms = (
        (Z**3 + Z) / 4,
        (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96,
        (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384,
    )
    return STUDENTS_T.get(
        freedom, Z + sum(term / freedom**power for power, term in enumerate(terms, start=1))
    )


def wilson(rate: float, trials: float, width: float = Z) -> tuple[float, float]:
    """Wilson's interval for a rate seen in so many independent trials."""
    spread = width * width / trials
    centre = (rate + spread / 2) / (1 + spread)
    half = sqrt(spread * (rate * (1 - rate) + spread / 4)) / (1 + spread)
    return max(min(centre - half, rate), 0.0), min(max(centre + half, rate), 1.0)


def mean_of(counts: Mapping[int, int]) -> Estimate:
    """The mean of something that is never negative, from how many independent games gave each value."""
    games, total = sum(counts.values()), sum(value * count for value, count in counts.items())
    if games < 2:
        return Estimate(total, (0.0, inf))
    squares = sum(value * value * count for value, count in counts.items())
    # As with blocks, one game out of line is counted, so that a few equal games do not look certain.
    variance = (squares - total * total / games + 1) / (games - 1)
    mean, half = total / games, students_t(games - 1) * sqrt(variance / games)
    return Estimate(mean, (max(mean - half, 0.0), mean + half))


def difference(before: Estimate, after: Estimate, among: int = 1) -> Estimate:
    """The change between independent estimates, by Newcombe's method.

    The interval is widened so that ``among`` such changes all lie in theirs 95 times in 100.
    """
    change, widening = after.value - before.value, NormalDist().inv_cdf(1 - 0.025 / among) / Z
    down = hypot(after.value - after.interval[0], before.interval[1] - before.value)
    up = hypot(after.interval[1] - after.value, before.value - before.interval[0])
    return Estimate(change, (change - widening * down, change + widening * up))


@dataclass
class BlockRate:
    """A win rate over blocks of games. Games in a block share their dice; only the blocks are independent."""

    blocks: int = 0
    games: int = 0
    wins: int = 0
    games_squared: int = 0
    wins_squared: int = 0
    products: int = 0

    def add(self, wins: Words, games: Words) -> None:
        """Take in the wins and the games of some more blocks."""
        self.blocks += len(games)
        self.games += int(games.sum())
        self.wins += int(wins.sum())
        self.games_squared += int(np.dot(games, games))
        self.wins_squared += int(np.dot(wins, wins))
        self.products += int(np.dot(wins, games))

    @property
    def rate(self) -> float:
        """Wins a game."""
        return self.wins / self.games if self.games else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's interval, for as many independent games as would vary as much as these blocks do."""
        rate, blocks = self.rate, self.blocks
        if blocks < 2:
            return 0.0, 1.0
        if blocks == self.games:
            return wilson(rate, blocks)
        if rate in (0, 1):
            return wilson(rate, blocks, students_t(blocks - 1))
        # Close rivals often tie every block of a short run. Counting one win out of line keeps that from
        # looking like certainty.
        scatter = self.wins_squared - 2 * rate * self.products + rate * rate * self.games_squared + 1
        variance = scatter * blocks / (blocks - 1) / self.games**2
        return wilson(rate, rate * (1 - rate) / variance, students_t(blocks - 1))

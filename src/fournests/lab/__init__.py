"""For research: matches between players, and questions about the game."""

from fournests.lab.comparison import Comparison
from fournests.lab.figures import GameStats
from fournests.lab.intervals import Estimate
from fournests.lab.plots import plot
from fournests.lab.statistics import compare, stats
from fournests.lab.tournament import ArenaResult, Standing, arena

__all__ = [
    "ArenaResult",
    "Comparison",
    "Estimate",
    "GameStats",
    "Standing",
    "arena",
    "compare",
    "plot",
    "stats",
]

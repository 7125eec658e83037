"""For research: matches between players, and questions about the game."""

import sys

from fournests.lab import matches
from fournests.lab.comparison import Comparison
from fournests.lab.figures import GameStats
from fournests.lab.intervals import Estimate
from fournests.lab.matches import ArenaResult, Standing, arena
from fournests.lab.plots import plot
from fournests.lab.statistics import compare, stats
from fournests.lab.tournaments.results import Forfeit, Rating, TournamentResult
from fournests.lab.tournaments.running import tournament

__all__ = [
    "ArenaResult",
    "Comparison",
    "Estimate",
    "Forfeit",
    "GameStats",
    "Rating",
    "Standing",
    "TournamentResult",
    "arena",
    "compare",
    "plot",
    "stats",
    "tournament",
]

# Pickles know `matches` by this name. Imported through `moved`, it would take the place of the function.
sys.modules[f"{__name__}.tournament"] = matches

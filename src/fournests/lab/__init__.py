"""For research: matches between players, and questions about the game."""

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

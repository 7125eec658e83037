"""For research: matches between players, and questions about the game."""

from fournests.lab.tournament import ArenaResult, Standing, arena

__all__ = ["ArenaResult", "Standing", "arena"]

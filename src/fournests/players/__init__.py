"""Computer players."""

from fournests.players.protocol import Player
from fournests.players.roster import BOTS, bot

__all__ = ["BOTS", "Player", "bot"]

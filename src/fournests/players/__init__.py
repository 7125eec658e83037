"""Computer players."""

from fournests.players.protocol import Player
from fournests.players.roster import BOTS, USUAL_COMPUTER, bot

__all__ = ["BOTS", "USUAL_COMPUTER", "Player", "bot"]

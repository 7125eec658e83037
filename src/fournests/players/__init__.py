"""Computer players."""

from fournests.players.learned import LEVELS, win_chances
from fournests.players.protocol import Player
from fournests.players.roster import BOTS, PERFECT, USUAL_COMPUTER, bot, prompt_bot

__all__ = ["BOTS", "LEVELS", "PERFECT", "USUAL_COMPUTER", "Player", "bot", "prompt_bot", "win_chances"]

"""The computer players that a table can seat: ours, and any that this process was started with."""

import logging

from fournests.errors import PlayerError
from fournests.players import BOTS, USUAL_COMPUTER, Player, prompt_bot
from fournests.rules.state.roll import Play, Roll

added: dict[str, Player] = {}
"""By name. Only the command line fills it, before the server starts."""

log = logging.getLogger(__name__)


def computers() -> tuple[str, ...]:
    """The names on offer."""
    return (*BOTS, *added)


def computers_play(player: str, roll: Roll) -> Play:
    """A computer's choice. If an added one fails, or is no longer there, the usual one plays the roll."""
    if player in BOTS:
        return prompt_bot(player).choose(roll)
    cause = f"The server was started without --player {player}."
    if player in added:
        try:
            return added[player].choose(roll)
        except PlayerError as error:
            cause = str(error)
    log.warning("%s played a roll for %s", USUAL_COMPUTER, player, extra={"cause": cause})
    return prompt_bot(USUAL_COMPUTER).choose(roll)

"""Our computer players, by name."""

from collections.abc import Callable

from fournests.errors import InvalidValue
from fournests.players.protocol import Player
from fournests.players.yardsticks import CarefulPlayer, RandomPlayer, RunnerPlayer
from fournests.text.spelling import unknown

BOTS: dict[str, Callable[[int | None], Player]] = {
    "random": RandomPlayer,
    "runner": RunnerPlayer,
    "careful": CarefulPlayer,
}


def bot(name: str, seed: int | None = None) -> Player:
    """The computer player ``random``, ``runner`` or ``careful``. With a seed, its choices repeat."""
    if name not in BOTS:
        raise InvalidValue(unknown("computer player", name, BOTS))
    return BOTS[name](seed)

"""Our computer players, by name."""

import math
from collections.abc import Callable
from hashlib import sha256

from fournests.errors import InvalidValue
from fournests.players.protocol import Player
from fournests.players.yardsticks import CarefulPlayer, RandomPlayer, RunnerPlayer
from fournests.rules.validity import is_whole
from fournests.text.spelling import quoted, unknown

BOTS: dict[str, Callable[[int | None], Player]] = {
    "random": RandomPlayer,
    "runner": RunnerPlayer,
    "careful": CarefulPlayer,
}
USUAL_COMPUTER = "careful"


def bot(name: str, seed: int | None = None) -> Player:
    """The computer player ``random``, ``runner`` or ``careful``. With a seed, its choices repeat."""
    if not isinstance(name, str) or name not in BOTS:
        raise InvalidValue(unknown("computer player", name, BOTS))
    if seed is not None and not is_whole(seed, 0, math.inf):
        raise InvalidValue(f"A seed is a whole number, 0 or more, not {quoted(seed)}.")
    return BOTS[name](seed)


def seat_seed(game_seed: int, seat: int) -> int:
    """A seed for one seat's player that repeats with the game's, but tells it nothing about the dice."""
    return int.from_bytes(sha256(f"player {seat} of {game_seed}".encode()).digest()[:7])

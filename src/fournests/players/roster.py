"""Our computer players, by name."""

import math
from collections.abc import Callable
from hashlib import sha256
from os import PathLike

from fournests.errors import InvalidValue
from fournests.players.learned import LEVELS, LevelPlayer
from fournests.players.protocol import Player
from fournests.players.yardsticks import CarefulPlayer, RandomPlayer, RunnerPlayer
from fournests.rules.state.validity import is_whole
from fournests.text.spelling import quoted, unknown

YARDSTICKS: dict[str, Callable[[int | None], Player]] = {
    "random": RandomPlayer,
    "runner": RunnerPlayer,
    "careful": CarefulPlayer,
}
BOTS = (*LEVELS, *YARDSTICKS)
PERFECT = "perfect"
"""It is not among the BOTS, which can play any game."""
USUAL_COMPUTER = "medium"


def bot(name: str, seed: int | None = None, *, network: str | PathLike[str] | None = None) -> Player:
    """A level, ``easy``, ``medium``, ``expert`` or ``master``; or ``random``, ``runner`` or ``careful``.

    With a seed, its choices repeat. A level can be given a ``network`` file from ``fournests train``.
    ``perfect`` plays the games that ``fournests solve`` has solved.
    """
    if not isinstance(name, str) or name not in (*BOTS, PERFECT):
        raise InvalidValue(unknown("computer player", name, (*BOTS, PERFECT)))
    if seed is not None and not is_whole(seed, 0, math.inf):
        raise InvalidValue(f"A seed is a whole number, 0 or more, not {quoted(seed)}.")
    if name in LEVELS:
        return LevelPlayer(name, seed, network)
    if network is not None:
        raise InvalidValue(f"{name} uses no network. Those that do are {', '.join(LEVELS)}.")
    if name == PERFECT:
        from fournests.players.exact.chances import PerfectPlayer

        return PerfectPlayer()
    return YARDSTICKS[name](seed)


def prompt_bot(name: str) -> Player:
    """A player that keeps nobody waiting: ``master`` plays as ``expert`` until its search is compiled."""
    return LevelPlayer(name, waits=False) if name in LEVELS else bot(name)


def seat_seed(game_seed: int, seat: int) -> int:
    """A seed for one seat's player that repeats with the game's, but tells it nothing about the dice."""
    return int.from_bytes(sha256(f"player {seat} of {game_seed}".encode()).digest()[:7])

"""The players that learned the game. The networks are loaded when they are first needed."""

from os import PathLike
from pathlib import Path
from random import Random

from fournests.errors import InvalidValue
from fournests.rules.state.position import Position
from fournests.rules.state.roll import Play, Roll
from fournests.text.spelling import quoted

LEVELS = ("easy", "medium", "expert", "master")


class LevelPlayer:
    """One of the LEVELS, with a network from a file or else the one of ours nearest to each roll's rules."""

    def __init__(
        self,
        level: str,
        seed: int | None = None,
        network: str | PathLike[str] | None = None,
        *,
        waits: bool = True,
    ) -> None:
        from fournests.players.network.file import Network

        self._level, self._waits = level, waits
        self._chance = Random(None if seed is None else int(seed))
        self._network = None if network is None else Network.load(Path(network))

    def choose(self, roll: Roll) -> Play:
        """How to play the rest of this roll."""
        from fournests.players.exact.chances import exact_play
        from fournests.players.network.inference import level_choice

        seed = self._chance.getrandbits(63)
        if self._level == "master" and (play := exact_play(roll, waits=self._waits)):
            return play
        return level_choice(roll, LEVELS.index(self._level), seed, self._network, waits=self._waits)

    def __repr__(self) -> str:
        return f"<{self._level} player>"


def win_chances(position: Position) -> dict[int, float]:
    """By seat, the chance to win if all play as ``expert`` does. Partners have the same chance."""
    from fournests.players.network.inference import chances_by

    if not isinstance(position, Position):
        raise InvalidValue(f"Give a Position, not {quoted(position)}.")
    return chances_by(None, position)

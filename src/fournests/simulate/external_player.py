"""Players that run in Python, a user's own above all: finding one, and checking each of its plays."""

import copy
import inspect
import sys
import traceback
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import reduce
from pathlib import Path
from pkgutil import resolve_name
from typing import Self

from fournests.compiled import Words
from fournests.compiled.sources import PACKAGE
from fournests.errors import FourNestsError, InvalidValue, PlayerError
from fournests.kernel.bits import words_from
from fournests.players import Player
from fournests.rules.state.roll import Play, Roll
from fournests.simulate.playout import take_step
from fournests.simulate.run import OFFERED, RunBuffer
from fournests.text.spelling import quoted

NOT_THEIRS = ("<", str(Path(inspect.__file__).parent), str(PACKAGE))
"""Where the files begin that an error is not blamed on."""


class PythonPlayer(ABC):
    """A player for which a compiled game stops."""

    @abstractmethod
    def choose(self, roll: Roll) -> Play:
        """A legal play, or else `PlayerError`."""

    def play(self, roll: Roll, run: Words) -> None:
        """Play the roll at which a compiled game has stopped."""
        fields: RunBuffer = words_from(run, 0)
        for step in self.choose(roll).steps:
            numbered = next(number for number, offered in roll._steps().items() if offered == step)
            take_step(*roll._buffers, fields, numbered)
            roll = roll.move(step)
        fields[OFFERED] = 0


@dataclass(frozen=True)
class ExternalPlayer(PythonPlayer):
    """A player whose errors and illegal plays become a `PlayerError` with its name and the position."""

    name: str
    player: Player

    @classmethod
    def made(cls, name: str, source: object, folder: str, seed: int) -> Self:
        """From ``module:Class`` or a class, given the seed if it takes one; or a copy of an object."""
        with blamed(f"{name} cannot be made"):
            found = _imported(source, folder) if isinstance(source, str) else source
            if isinstance(found, type):
                player = found(**({"seed": seed} if "seed" in inspect.signature(found).parameters else {}))
            else:
                player = copy.deepcopy(found)
        if not isinstance(player, Player):
            raise PlayerError(f"{name} is no player: it has no choose(roll) method.")
        return cls(name, player)

    def choose(self, roll: Roll) -> Play:
        """The player's choice, if it is legal."""
        with blamed(f"{self.name} failed", roll):
            play = self.player.choose(roll)
        try:
            if not isinstance(play, Play):
                raise InvalidValue(f"{quoted(play)} is no Play; return one of roll.plays()")
            ended = reduce(Roll.move, play.steps, roll)
            if ended.finish() != play.position:
                raise InvalidValue(f"the steps {play} do not lead to the play's position")
        except (FourNestsError, TypeError) as error:
            raise PlayerError(f"{self.name} returned an illegal play{where(roll)}\n{error}") from None
        return Play(ended.played[len(roll.played) :], play.position)


def _imported(name: str, folder: str) -> object:
    """Looked for first in the folder where it was named, and then in a worker's own."""
    folders = [folder, str(Path.cwd())]
    sys.path[:0] = folders
    try:
        return resolve_name(name)
    finally:
        for each in folders:
            sys.path.remove(each)
            # Last on the path, it hides nothing, and the player can still import its neighbours later.
            if each not in sys.path:
                sys.path.append(each)


@contextmanager
def blamed(what: str, roll: Roll | None = None) -> Iterator[None]:
    """Turns any error in a user's code into a `PlayerError`, with the line that raised it."""
    try:
        yield
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        theirs = [frame for frame in frames if not frame.filename.startswith(NOT_THEIRS)]
        line = f" ({Path(theirs[-1].filename).name}, line {theirs[-1].lineno})" if theirs else ""
        raise PlayerError(f"{what}{where(roll)}\n{type(error).__name__}: {error}{line}") from error


def where(roll: Roll | None) -> str:
    """The end of a sentence that names a roll."""
    return f" with {'-'.join(map(str, roll.dice))} in {roll.position}" if roll else ""

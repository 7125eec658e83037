"""The players of a match: ours by name, or a user's own, which are checked at every play."""

import copy
import inspect
import re
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import reduce
from os import PathLike
from pathlib import Path
from pkgutil import resolve_name

from fournests.compiled import Words
from fournests.errors import FourNestsError, InvalidValue, PlayerError
from fournests.kernel.bits import words_from
from fournests.players import BOTS, LEVELS, Player, bot
from fournests.players.network.file import NETWORK_SUFFIX, Network, nearest_network
from fournests.rules.roll import Play, Roll
from fournests.rules.ruleset import Rules
from fournests.simulate.playout import take_step
from fournests.simulate.run import COMPILED_PLAYERS, LEARNED, OFFERED, OUTSIDE
from fournests.text.spelling import quoted, unknown

CLASS_NAME = re.compile(r"[\w.]+:[\w.]+")


@dataclass(frozen=True)
class Entrant:
    """A name of ours, a network or its file, ``module:Class``, a class, or an object with ``choose``."""

    source: object
    folder: str
    """Where ``module:Class`` is looked for first."""
    network: Network | None = None
    """For a player that has one. It travels with the entrant, so workers need no file."""

    @classmethod
    def for_compiled_games(cls, source: object, rules: Rules) -> "Entrant":
        """As `checked`, but a player with a network brings it along, to be played in compiled code."""
        if isinstance(source, Network):
            return cls("expert", "", source)
        if isinstance(source, str | PathLike) and str(source).endswith(NETWORK_SUFFIX):
            return cls(str(source), "", Network.load(Path(source)))
        if isinstance(source, str) and source in LEVELS:
            return cls(source, "", nearest_network(rules))
        return cls.checked(source)

    @classmethod
    def checked(cls, source: object) -> "Entrant":
        """The entrant, once it is known that it can be made."""
        if isinstance(source, str) and source not in BOTS and not CLASS_NAME.fullmatch(source):
            raise InvalidValue(
                f"{unknown('player', source, BOTS)} A player of your own is given as module:Class."
            )
        entrant = cls(source, str(Path.cwd()))
        if entrant.code == OUTSIDE:
            entrant.make(0)
        return entrant

    @property
    def name(self) -> str:
        """What it is called in results."""
        if isinstance(self.source, str):
            return self.source
        return (self.source if isinstance(self.source, type) else type(self.source)).__name__

    @property
    def kind(self) -> object:
        """Equal for entrants that play alike."""
        return self.source if isinstance(self.source, str) else id(self.source)

    @property
    def code(self) -> int:
        """Which compiled player it is, or OUTSIDE. A network from a file plays as ``expert``."""
        if self.network is not None:
            return LEARNED + LEVELS.index(self.name if self.name in LEVELS else "expert")
        return COMPILED_PLAYERS.get(self.source, OUTSIDE) if isinstance(self.source, str) else OUTSIDE

    def make(self, seed: int) -> Player:
        """A fresh player. A class is given the seed if it takes one, and an object is copied."""
        if isinstance(self.source, str) and self.source in BOTS:
            return bot(self.source, seed)
        with self._blamed("cannot be made"):
            found = self._imported(self.source) if isinstance(self.source, str) else self.source
            if isinstance(found, type):
                player = found(**({"seed": seed} if "seed" in inspect.signature(found).parameters else {}))
            else:
                player = copy.deepcopy(found)
        if not isinstance(player, Player):
            raise PlayerError(f"{self.name} is no player: it has no choose(roll) method.")
        return player

    def play(self, player: Player, roll: Roll, run: Words) -> None:
        """Have a player of this entrant's play the roll at which a compiled game has stopped."""
        fields = words_from(run, 0)
        for step in self._ask(player, roll).played:
            numbered = next(number for number, offered in roll._steps().items() if offered == step)
            take_step(roll.position.rules._buffer, roll._state, fields, numbered)
            roll = roll.move(step)
        fields[OFFERED] = 0

    def _ask(self, player: Player, roll: Roll) -> Roll:
        where = f"with {'-'.join(map(str, roll.dice))} in"
        with self._blamed("failed", where, roll):
            play = player.choose(roll)
        try:
            if not isinstance(play, Play):
                raise InvalidValue(f"{quoted(play)} is no Play; return one of roll.plays()")
            ended = reduce(Roll.move, play.steps, roll)
            if ended.finish() != play.position:
                raise InvalidValue(f"the steps {play} do not lead to the play's position")
        except (FourNestsError, TypeError) as error:
            raise PlayerError(
                f"{self.name} returned an illegal play {where} {roll.position}\n{error}"
            ) from None
        return ended

    def _imported(self, name: str) -> object:
        added = self.folder not in sys.path
        if added:
            sys.path.insert(0, self.folder)
        try:
            return resolve_name(name)
        finally:
            if added:
                sys.path.remove(self.folder)

    @contextmanager
    def _blamed(self, what: str, where: str = "", roll: Roll | None = None) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            is_theirs = not place.filename.startswith(
                ("<frozen", str(Path(inspect.__file__).parent), str(Path(__file__).parent))
            )
            line = f" ({Path(place.filename).name}, line {place.lineno})" if is_theirs else ""
            position = f" {where} {roll.position}" if roll else ""
            raise PlayerError(
                f"{self.name} {what}{position}\n{type(error).__name__}: {error}{line}"
            ) from error

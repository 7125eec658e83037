"""The players of a match: ours by name, a network, or a user's own."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from os import PathLike, fspath
from pathlib import Path

from fournests.errors import InvalidValue
from fournests.game.seats import Seat
from fournests.players import BOTS, LEVELS, PERFECT, bot
from fournests.players.exact.chances import check_solved, solution_for
from fournests.players.network.file import NETWORK_SUFFIX, Network, nearest_network
from fournests.rules.state.position import Position
from fournests.rules.switches.ruleset import Rules
from fournests.simulate.external_player import ExternalPlayer
from fournests.simulate.run import COMPILED_PLAYERS, EXTERNAL, LEARNED, LEVEL_COUNT
from fournests.text.spelling import escaped, unknown

CLASS_NAME = re.compile(r"[\w.]+(?<!\.py):[\w.]+")
OURS = (*BOTS, PERFECT)
LONGEST_IN_A_RECORD = 100


@dataclass(frozen=True)
class Entrant:
    """A name of ours, a network's file, ``module:Class``, a class, or an object with ``choose``."""

    source: object
    folder: str = ""
    """Where ``module:Class`` is looked for first."""
    network: Network | None = None
    """For a player that has one in compiled games. It travels with the entrant, so workers need no file."""

    @classmethod
    def for_compiled_games(cls, source: object, rules: Rules, players: int) -> "Entrant":
        """As `with_network`, but whoever has a solved table plays by it, in Python."""
        name = source if isinstance(source, str) else None
        if name == PERFECT:
            check_solved(Position.start(rules, players))
        if name == "master" and players == 2 and not rules.teams and solution_for(Position.start(rules, 2)):
            return cls(source)
        return cls.with_network(source, rules)

    @classmethod
    def with_network(cls, source: object, rules: Rules) -> "Entrant":
        """As `named`, but a player with a network brings it along, to be played in compiled code."""
        if isinstance(source, Network):
            return cls("expert", network=source)
        if file := _network_file(source):
            return cls(file, network=Network.load(Path(file)))
        if isinstance(source, str) and source in LEVELS:
            return cls(source, network=nearest_network(rules))
        return cls.named(source)

    @classmethod
    def named(cls, source: object) -> "Entrant":
        """The entrant that this means. None of a user's code has run yet."""
        file = _network_file(source)
        if isinstance(source, str) and not (source in OURS or file or CLASS_NAME.fullmatch(source)):
            raise InvalidValue(
                f"{unknown('player', source, OURS)}\nA player of your own is a {NETWORK_SUFFIX} file or "
                "module:Class, such as mine:Keen for the class Keen in mine.py."
            )
        return cls(file or source, str(Path.cwd()))

    def checked(self) -> "Entrant":
        """Itself, once it is known that it can be made."""
        if self.code == EXTERNAL:
            self.make(0)
        return self

    @property
    def name(self) -> str:
        """What it is called in results. Control characters are spelled out."""
        source = self.source
        name = source if isinstance(source, str) else getattr(source, "__name__", type(source).__name__)
        return escaped(name)

    @property
    def seat(self) -> Seat:
        """As a record has it, where a player is one word."""
        return Seat(re.sub(r"[^\w.:-]", "_", self.name.lower())[-LONGEST_IN_A_RECORD:])

    @property
    def kind(self) -> object:
        """Equal for entrants that play alike."""
        return self.source if isinstance(self.source, str) else id(self.source)

    @property
    def code(self) -> int:
        """Which compiled player it is, or EXTERNAL. A network from a file plays as ``expert``."""
        if self.network is not None:
            return LEARNED + LEVELS.index(self.name if self.name in LEVELS else "expert")
        return COMPILED_PLAYERS.get(self.source, EXTERNAL) if isinstance(self.source, str) else EXTERNAL

    @property
    def is_ours(self) -> bool:
        """Whether no code of a user's plays it."""
        return self.code != EXTERNAL or self.kind in OURS

    def make(self, seed: int) -> ExternalPlayer:
        """A fresh player, to run in Python."""
        if isinstance(self.source, str) and self.source in OURS:
            return ExternalPlayer(self.name, bot(self.source, seed))
        if file := _network_file(self.source):
            return ExternalPlayer(self.name, bot("expert", seed, network=Path(self.folder, file)))
        return ExternalPlayer.made(self.name, self.source, self.folder, seed)


def networks_of(entrants: Sequence[Entrant]) -> list[Network]:
    """Each network that one of them plays with, once."""
    return list(dict.fromkeys(entrant.network for entrant in entrants if entrant.network))


def codes_of(entrants: Sequence[Entrant]) -> list[int]:
    """Each as compiled code knows it, where the networks come in the order of `networks_of`."""
    networks = networks_of(entrants)
    return [
        each.code + LEVEL_COUNT * (networks.index(each.network) if each.network else 0) for each in entrants
    ]


def _network_file(source: object) -> str | None:
    name = str(fspath(source)) if isinstance(source, str | PathLike) else ""
    return name if name.endswith(NETWORK_SUFFIX) else None

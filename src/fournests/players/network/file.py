"""Networks on disk: a title line, a checksum, a line of JSON and raw numbers. Nothing in one can run."""

import json
from dataclasses import dataclass, field
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import numpy as np

from fournests.compiled import Floats
from fournests.compiled.vectors import WIDTH
from fournests.errors import FourNestsError, InvalidNetwork
from fournests.game.files import explained, write_whole
from fournests.players.network.features.index import ROWS
from fournests.players.network.preparing import differences
from fournests.players.network.widening import NARROW_WEIGHTS, widened
from fournests.rules.switches.ruleset import Rules

TITLE = b"four nests network "
FORMAT_VERSION = 1
NETWORK_SUFFIX = ".network"
MOST_BYTES = 10_000_000
LARGEST_NUMBER = 1e6
"""Far above any that training makes, and low enough that no sum overflows."""
WEIGHTS = ROWS * WIDTH
STORED_TYPE = "<f4"
GAME_SWITCHES = ("track", "dice")
"""These make another game, so they count first."""
SHIPPED = Path(__file__).with_name("trained")


@dataclass(frozen=True, eq=False)
class Network:
    """Trained weights, the rules that they were trained around, and notes on how."""

    rules: Rules
    weights: Floats
    notes: dict[str, Any] = field(default_factory=dict)
    extra: tuple[Floats, ...] = ()
    """What a checkpoint needs besides, each the size of the weights."""

    def save(self, path: Path) -> None:
        """Write the file, whole or not at all."""
        numbers = np.concatenate([self.weights, *self.extra]).astype(STORED_TYPE)
        body = json.dumps({"rules": str(self.rules), **self.notes}).encode() + b"\n" + numbers.tobytes()
        with explained("save", path):
            write_whole(
                path, b"%s%d\n%s\n%s" % (TITLE, FORMAT_VERSION, sha256(body).hexdigest().encode(), body)
            )

    @classmethod
    def load(cls, path: Path) -> "Network":
        """Read a file, or say in words what is wrong with it."""
        with explained("read", path), path.open("rb") as file:
            stored = file.read(MOST_BYTES + 1)
        heading, _, numbers = _checked_body(path, stored).partition(b"\n")
        try:
            notes = json.loads(heading)
            rules = Rules.parse(notes.pop("rules"))
            weights, *extra = _parts(np.frombuffer(numbers, STORED_TYPE).astype(np.float32))
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError, FourNestsError):
            raise InvalidNetwork(f"{path} is damaged: its parts are not those of a network.") from None
        if not all((abs(part) <= LARGEST_NUMBER).all() for part in (weights, *extra)):
            raise InvalidNetwork(f"{path} is damaged: some of its weights are huge, or not numbers.")
        return cls(rules, weights, notes, tuple(extra))


@cache
def shipped_networks() -> tuple[Network, ...]:
    """The networks that come with Four Nests."""
    return tuple(map(Network.load, sorted(SHIPPED.glob(f"*{NETWORK_SUFFIX}"))))


@lru_cache(maxsize=64)
def nearest_network(rules: Rules) -> Network:
    """The shipped network whose own rules are closest to these. It is told how they differ."""
    return min(shipped_networks(), key=lambda network: _distance(network.rules, rules))


def _parts(numbers: Floats) -> list[Floats]:
    if len(numbers) % WEIGHTS:
        return [widened(part) for part in numbers.reshape(-1, NARROW_WEIGHTS)]
    return list(numbers.reshape(-1, WEIGHTS))


def _distance(own: Rules, rules: Rules) -> tuple[int, float]:
    unlike = sum(getattr(own, name) != getattr(rules, name) for name in GAME_SWITCHES)
    return unlike, sum(differences(own, rules).values())


def _checked_body(path: Path, stored: bytes) -> bytes:
    title, checksum, body = [*stored.split(b"\n", 2), b"", b""][:3]
    version = title.removeprefix(TITLE).strip()
    if not title.startswith(TITLE) or not version.isdigit() or len(version) > 9:
        raise InvalidNetwork(f"{path} is no Four Nests network.")
    if int(version) > FORMAT_VERSION:
        raise InvalidNetwork(f"{path} has format version {int(version)}, which is newer. Update Four Nests.")
    if len(stored) > MOST_BYTES:
        raise InvalidNetwork(f"{path} is larger than a network can be, which is {MOST_BYTES // 10**6} MB.")
    if sha256(body).hexdigest().encode() != checksum:
        raise InvalidNetwork(f"{path} is damaged: it was cut short or changed, as by saving it as text.")
    return body

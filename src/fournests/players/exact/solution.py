"""A solved game's table: which game it is for, its file, and looking a position up in it."""

import json
import os
import sys
from array import array
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from math import comb, prod
from pathlib import Path
from typing import NamedTuple

from fournests.compiled import Floats, uses_webassembly
from fournests.errors import InvalidValue
from fournests.game.files import explained, write_whole
from fournests.kernel.position import LAST_MOVED
from fournests.players.exact.numbering import pair_number, streak_count, streak_number
from fournests.rules.state.position import Position
from fournests.rules.switches.ruleset import RULES_VERSION, Rules

TITLE = b"four nests solution 1"
MOST_PAWNS = 2


class Duel(NamedTuple):
    """A game of two, without what makes no difference once the pawns are placed."""

    rules: Rules
    gap: int
    """How many seats the second player sits after the first: at most half way round."""

    @classmethod
    def of(cls, rules: Rules, seats: tuple[int, ...], pawn_count: int) -> "Duel":
        gap = seats[1] - seats[0]
        return cls(_plain(rules, pawn_count), min(gap, rules.seats - gap))

    @property
    def shape(self) -> tuple[int, int, int, int]:
        """Of its table, which `numbering` lays out."""
        pairs = comb(self.rules.board.home + self.rules.pawn_count, self.rules.pawn_count)
        return streak_count(self.rules._buffer), 1 if 2 * self.gap == self.rules.seats else 2, pairs, pairs

    @property
    def positions(self) -> int:
        return prod(self.shape)

    @property
    def heading(self) -> dict[str, object]:
        return {"rules": str(self.rules), "rules-version": RULES_VERSION, "gap": self.gap}

    @property
    def path(self) -> Path:
        """Where its table is kept, in ``FOURNESTS_TABLES`` or else the cache folder."""
        from fournests.compiled.store import cache_folder

        return Path(os.environ.get("FOURNESTS_TABLES") or cache_folder()) / _file_name(self)


@dataclass(frozen=True)
class Solution:
    """Each position's chance for its thrower, if both play perfectly."""

    duel: Duel
    values: Floats

    def chance(self, position: Position, rival: int) -> float:
        """The thrower's, in a position of this duel."""
        rules, thrower = self.duel.rules, position.turn
        own, other = ((position.pawns[seat] or ())[:MOST_PAWNS] for seat in (thrower, rival))
        _, throwers, pairs, _ = self.duel.shape
        streak = streak_number(
            rules._buffer, position.doubles, position._buffer[LAST_MOVED], own[-1], position.tries
        )
        row = streak * throwers + ((rival - thrower) % rules.seats != self.duel.gap)
        own_pair, other_pair = (pair_number(rules._buffer, *each) for each in (own, other))
        return min(max(float(self.values[(row * pairs + own_pair) * pairs + other_pair]), 0.0), 1.0)

    def save(self, path: Path) -> None:
        """A title, a checksum, a line of JSON and little-endian floats."""
        values = array("f", self.values.tobytes())
        if sys.byteorder == "big":
            values.byteswap()
        body = json.dumps(self.duel.heading).encode() + b"\n" + values.tobytes()
        with explained("save", path):
            write_whole(path, b"\n".join([TITLE, sha256(body).hexdigest().encode(), body]))

    @classmethod
    def load(cls, duel: Duel, path: Path) -> "Solution":
        """Read a file, or say what is wrong with it."""
        with explained("read", path), path.open("rb") as file:
            title, checksum, heading = (file.readline(1000) for _ in range(3))
            stored = file.read(4 * duel.positions + 1)
        if title.strip() != TITLE:
            raise InvalidValue(f"{path} is no table, or is from a newer Four Nests.")
        digest = sha256(heading)
        digest.update(stored)
        if digest.hexdigest().encode() != checksum.strip():
            raise InvalidValue(f"{path} is damaged.")
        if heading.strip() != json.dumps(duel.heading).encode() or len(stored) != 4 * duel.positions:
            raise InvalidValue(f"{path} is the table of another game.")
        values = array("f", stored)
        if sys.byteorder == "big":
            values.byteswap()
        return cls(duel, values)  # type: ignore[arg-type]


def stored_solution(duel: Duel) -> Solution | None:
    """None if the duel has not been solved on this computer, or its file cannot be used."""
    if uses_webassembly():
        return None
    try:
        found = (path := duel.path).stat()
    except OSError:
        return None
    return _loaded(duel, path, (found.st_ino, found.st_mtime_ns, found.st_size))


@lru_cache(maxsize=4)
def _loaded(duel: Duel, path: Path, _version: tuple[int, ...]) -> Solution | None:
    try:
        return Solution.load(duel, path)
    except (InvalidValue, OSError):
        return None


@lru_cache(maxsize=64)
def _plain(rules: Rules, pawn_count: int) -> Rules:
    """Named as changes from ``classic``, so that equal rules share a file whatever their preset."""
    return Rules.preset(**rules.switches | {"pawn_count": pawn_count, "head_start": 0, "play_on": False})


@lru_cache(maxsize=64)
def _file_name(duel: Duel) -> str:
    return f"solved-{sha256(json.dumps(duel.heading).encode()).hexdigest()[:16]}.table"

"""A match: so many games between some entrants. Each game depends only on the seed and its number."""

import secrets
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from fournests.compiled import fingerprint
from fournests.errors import InvalidValue
from fournests.game.dice import checked_seed
from fournests.rules.state.position import Position
from fournests.rules.state.validity import is_whole
from fournests.rules.switches.ruleset import Rules
from fournests.simulate.entrants import Entrant, networks_of
from fournests.simulate.run import EXTERNAL
from fournests.simulate.seating import Seating
from fournests.text.spelling import quoted

MOST_GAMES = 10**12
SMALL_BATCH = 24
LARGE_BATCH = 80 * SMALL_BATCH
"""It takes a fraction of a second in compiled code."""


@dataclass(frozen=True)
class Match:
    """All that a worker needs to play any of the games."""

    rules: Rules
    entrants: tuple[Entrant, ...]
    seating: Seating
    games: int
    seed: int
    keeps_log: bool
    keeps_records: bool
    sources: str
    """The `fingerprint` of the code that it was planned with."""

    @classmethod
    def planned(
        cls,
        players: Sequence[object],
        rules: Rules | str | None,
        games: int,
        seed: int | None,
        *,
        keeps_log: bool = False,
        keeps_records: bool = False,
    ) -> Self:
        """A match, if these values make one. With no seed, a fresh one is drawn."""
        rules = checked_rules(rules)
        games, players = checked_games(games), checked_players(players)
        entrants = tuple(
            Entrant.for_compiled_games(player, rules, len(players)).checked() for player in players
        )
        seating = Seating(rules, [entrant.kind for entrant in entrants])
        return cls(
            rules,
            entrants,
            seating,
            games,
            seed_or_any(seed),
            keeps_log or keeps_records,
            keeps_records,
            fingerprint(),
        )

    @property
    def is_compiled(self) -> bool:
        """Whether it runs without Python, and so can share a process between workers."""
        return not self.keeps_records and all(entrant.code != EXTERNAL for entrant in self.entrants)

    @property
    def batch_starts(self) -> range:
        """The same for any workers, since a user's player is made anew for each batch."""
        size = LARGE_BATCH if self.is_compiled and not networks_of(self.entrants) else SMALL_BATCH
        size += -size % self.seating.block_size  # whole blocks, which the intervals are computed over
        return range(0, self.games, size)

    def batches(self) -> Iterator[range]:
        """The games in pieces."""
        starts = self.batch_starts
        return (range(first, min(first + starts.step, self.games)) for first in starts)


def checked_rules(rules: Rules | str | None) -> Rules:
    """The rules, given as such or as text; ``classic`` for None."""
    if isinstance(rules, str):
        return Rules.parse(rules)
    return Position.start(Rules.preset() if rules is None else rules).rules


def checked_games(games: int, most: int = MOST_GAMES) -> int:
    if not is_whole(games, 1, most):
        raise InvalidValue(f"The number of games is from 1 to {most:,}, not {quoted(games)}.")
    return int(games)


def checked_players(players: Sequence[object]) -> list[object]:
    if isinstance(players, str) or not isinstance(players, Iterable):
        raise InvalidValue(
            f"Give the players as a list, such as ['careful', 'random'], not {quoted(players)}."
        )
    return list(players)


def seed_or_any(seed: int | None) -> int:
    return secrets.randbelow(10**9) if seed is None else checked_seed(seed)

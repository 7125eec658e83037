"""What is known about a rule set after some games, and the tally that it is read from."""

import time
from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass
from itertools import accumulate

import numpy as np

from fournests.draw.squares import squares_of
from fournests.kernel.position import NOBODY
from fournests.lab.intervals import Estimate, mean_of, wilson
from fournests.rules.switches.ruleset import Rules
from fournests.simulate.batch import Batch
from fournests.simulate.match import Match


@dataclass(frozen=True)
class GameLength:
    """In throws, by all the players together."""

    mean: Estimate
    median: int
    middle: tuple[int, int]
    """One game in ten is shorter, and one in ten longer."""
    games: dict[int, int]
    """How many games had each length."""


@dataclass(frozen=True)
class Side:
    """A player, or a team."""

    colours: tuple[str, ...]
    wins: int
    win_rate: Estimate


@dataclass(frozen=True)
class SquareUse:
    """What happens on one square in an average game."""

    name: str
    """A ring square's number, or a home row's square such as ``red H1``."""
    landings: float
    captures: float


@dataclass(frozen=True)
class GameStats:
    """How games go under one rule set, with the same computer in every seat. Intervals are at 95%."""

    rules: Rules
    players: int
    computer: str
    games: int
    unfinished: int
    """Games that were stopped after 20,000 throws. They count as that long, and nobody won them."""
    seed: int
    seconds: float
    length: GameLength
    captures: Estimate
    """Pawns captured in a game."""
    turn_order: tuple[Side, ...]
    edge: Estimate
    """The first side's win rate, less an even share."""
    squares: tuple[SquareUse, ...]
    """The ring in order, then each seat's home row."""


class Tally:
    """Sums over the batches of a match with a log. Its size does not grow with the games."""

    def __init__(self, match: Match) -> None:
        self._match, board = match, match.rules.board
        self._names = [
            square.label if square.owner is None else f"{board.colours[square.owner]} {square.label}"
            for square in squares_of(board, ())
        ]
        self._lengths: Counter[int] = Counter()
        self._captures: Counter[int] = Counter()
        self._winners: Counter[int] = Counter()
        self._use = np.zeros((2, len(self._names)), dtype=np.int64)
        self._started = time.perf_counter()

    def add(self, batch: Batch) -> None:
        """Take in some more games."""
        assert batch.captures is not None
        self._lengths.update(batch.throws.tolist())
        self._captures.update(batch.captures.tolist())
        self._winners.update(batch.winners.tolist())
        self._use += np.array([batch.landings_by_square, batch.captures_by_square])[:, 1:]

    def result(self) -> GameStats:
        """The figures so far."""
        match, games, sides = self._match, self._lengths.total(), self._sides()
        first, share = sides[0].win_rate, 1 / len(sides)
        return GameStats(
            rules=match.rules,
            players=len(match.seating.seats),
            computer=match.entrants[0].name,
            games=games,
            unfinished=self._winners[NOBODY],
            seed=match.seed,
            seconds=time.perf_counter() - self._started,
            length=_length(dict(sorted(self._lengths.items()))),
            captures=mean_of(self._captures),
            turn_order=sides,
            edge=Estimate(first.value - share, (first.interval[0] - share, first.interval[1] - share)),
            squares=tuple(map(SquareUse, self._names, *(self._use / max(games, 1)).tolist())),
        )

    def _sides(self) -> tuple[Side, ...]:
        rules, games = self._match.rules, self._winners.total()
        sides = []
        for seats in dict.fromkeys(map(rules.side, self._match.seating.seats)):
            wins = sum(self._winners[seat] for seat in seats)
            rate = Estimate(wins / games, wilson(wins / games, games)) if games else Estimate(0.0, (0.0, 1.0))
            sides.append(Side(tuple(rules.board.colours[seat] for seat in seats), wins, rate))
        return tuple(sides)


def percentile(games: dict[int, int], percent: float) -> int:
    """The least length within which this share of the games end. ``games`` is in order of length."""
    so_far = list(accumulate(games.values()))
    return list(games)[bisect_left(so_far, so_far[-1] * percent / 100)] if games else 0


def _length(games: dict[int, int]) -> GameLength:
    middle = percentile(games, 10), percentile(games, 90)
    return GameLength(mean_of(games), percentile(games, 50), middle, games)

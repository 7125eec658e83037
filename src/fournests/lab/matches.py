"""The arena: which player wins more, and how sure that is."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from os import PathLike
from pathlib import Path

import numpy as np

from fournests.game.files import check_folder_writable, explained, write_whole
from fournests.kernel.position import NOBODY
from fournests.lab.intervals import BlockRate
from fournests.players import Player
from fournests.rules.switches.ruleset import Rules
from fournests.simulate.batch import Batch, make_ready, play_batch
from fournests.simulate.match import Match
from fournests.simulate.workers import open_workers


@dataclass(frozen=True)
class Standing:
    """How one player did. A team's win counts for each partner."""

    name: str
    wins: int
    win_rate: float
    interval: tuple[float, float]
    """For the win rate, at 95%."""


@dataclass(frozen=True)
class ArenaResult:
    """What came of a match, or of the part that is finished."""

    games: int
    steps: int
    rolls: int
    seconds: float
    """Of play, without starting up."""
    players: tuple[Standing, ...]
    unfinished: int
    """Games that were stopped after 20,000 throws, which nobody won."""
    rules: Rules
    seed: int


def arena(
    players: Sequence[str | PathLike[str] | Player | type[Player]],
    rules: Rules | str | None = None,
    *,
    games: int = 1200,
    seed: int | None = None,
    workers: int = 1,
    scheduler: str | None = None,
    records: str | PathLike[str] | None = None,
    progress: Callable[[ArenaResult], None] | None = None,
) -> ArenaResult:
    """Play exactly so many games, with the seats rotated on the same dice.

    A player is one of our names, a network's file, ``"module:Class"``, a class, or an object with ``choose``.
    One seed gives one result, for any number of ``workers`` and on a Dask ``scheduler``. ``records`` is a
    folder to save each game in. ``progress`` is shown the result so far, first and after each batch.
    """
    match = Match.planned(players, rules, games, seed, keeps_records=records is not None)
    folder = None if records is None else _unused_folder(Path(records))
    with open_workers(
        workers,
        scheduler,
        partial(make_ready, match),
        share_a_process=match.is_compiled,
        tasks=len(match.batch_starts),
    ) as team:
        score = _Score(match)
        if progress:
            progress(score.result())
        for batch in team.results(partial(play_batch, match), match.batches()):
            if folder:
                _save_records(folder, batch, digits=len(str(match.games)))
            score.add(batch)
            if progress:
                progress(score.result())
        return score.result()


class _Score:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._rates = [BlockRate() for _ in match.entrants]
        self._steps = self._rolls = self._unfinished = 0
        self._started = time.perf_counter()

    def add(self, batch: Batch) -> None:
        seating, rules = self._match.seating, self._match.rules
        seat_won = np.column_stack([np.isin(batch.winners, rules.side(seat)) for seat in seating.seats])
        seated, starts = seating.entrants(batch.games), np.arange(0, len(batch.games), seating.block_size)
        sizes = np.diff(starts, append=len(batch.games))
        for entrant, rate in enumerate(self._rates):
            won = (seat_won & (seated == entrant)).any(axis=1)
            rate.add(np.add.reduceat(won.astype(np.int64), starts), sizes)
        self._steps += int(batch.steps.sum())
        self._rolls += int(batch.throws.sum())
        self._unfinished += int((batch.winners == NOBODY).sum())

    def result(self) -> ArenaResult:
        match = self._match
        standings = tuple(
            Standing(entrant.name, rate.wins, rate.rate, rate.interval)
            for entrant, rate in zip(match.entrants, self._rates, strict=True)
        )
        seconds, games = time.perf_counter() - self._started, self._rates[0].games
        return ArenaResult(
            games, self._steps, self._rolls, seconds, standings, self._unfinished, match.rules, match.seed
        )


def _unused_folder(folder: Path) -> Path:
    with explained("keep records in", folder):
        folder.mkdir(parents=True, exist_ok=True)
        check_folder_writable(folder)
        if any(folder.glob("game-*.nests")):
            raise FileExistsError("it already has some. Choose another folder")
    return folder


def _save_records(folder: Path, batch: Batch, digits: int) -> None:
    with explained("keep records in", folder):
        for game, record in zip(batch.games, batch.records, strict=True):
            write_whole(folder / f"game-{game + 1:0{digits}}.nests", record)

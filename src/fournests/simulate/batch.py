"""Playing one batch of a match: the unit of work for a thread, a process or a machine."""

import random
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, redirect_stdout
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

import numpy as np

from fournests.compiled import Words, machine_code, specialised
from fournests.compiled.arrays import words
from fournests.compiled.search_buffer import GrowingSearch
from fournests.errors import PlayerError
from fournests.kernel.bits import words_from
from fournests.kernel.chance import seeded_throw
from fournests.kernel.geometry import MAX_SEATS
from fournests.players.roster import seat_seed
from fournests.rules.state.buffers import new_throw
from fournests.rules.state.position import Position
from fournests.rules.state.roll import Roll
from fournests.rules.switches.ruleset import Rules
from fournests.simulate import run as run_field
from fournests.simulate import series
from fournests.simulate.dispatch import check_sources
from fournests.simulate.entrants import codes_of, networks_of
from fournests.simulate.external_player import PythonPlayer
from fournests.simulate.learned import network_arrays, play_learned_series
from fournests.simulate.log import record_of, square_use
from fournests.simulate.match import Match
from fournests.simulate.playout import withdraw
from fournests.simulate.run import new_run

LOG_ENTRIES_A_GAME = 512
PADDING = 16
"""In words: two cache lines, since processors fetch them in pairs."""
WORTH_SPECIALISING = 20_000
"""From so many games, house rules get machine code of their own, as presets do. It takes seconds, once."""

OnForfeit: TypeAlias = Callable[[int, int, Roll, PlayerError], None]
"""Is told the game, the entrant, its roll and what went wrong."""


@dataclass(frozen=True)
class Batch:
    """What came of some games. The arrays have an element for each."""

    games: range
    winners: Words
    """A seat of the winning side, or -1 for a game that was stopped."""
    throws: Words
    steps: Words
    captures: Words | None = None
    landings_by_square: Words | None = None
    captures_by_square: Words | None = None
    records: tuple[str, ...] = ()


def make_ready(match: Match) -> None:
    """Load the machine code that a match needs, so that no batch has to."""
    _compiled_series(match)


def _compiled_series(match: Match) -> Callable[..., None]:
    """`play_series`, or for a match with networks its like, with those bound to it."""
    if networks := networks_of(match.entrants):
        return partial(machine_code(play_learned_series), **network_arrays(networks, match.rules))
    if match.is_compiled and (
        match.games >= WORTH_SPECIALISING or match.rules == Rules.preset(match.rules.name)
    ):
        return specialised(series.play_series, tuple(match.rules._buffer))
    return machine_code(series.play_series)


def play_batch(match: Match, games: range) -> Batch:
    """Play these games of a match."""
    check_sources(match.sources, "simulate")
    seed = series.choice_seed(match.seed, games.start)
    with nullcontext() if match.is_compiled else _apart(seed):
        external = {
            number: entrant.make(seat_seed(seed, number))
            for number, entrant in enumerate(match.entrants)
            if entrant.code == run_field.EXTERNAL
        }
        results, log = Driver(match, games, external).play()
    winners, throws, steps, log_ends = results.T
    if not match.keeps_log:
        return Batch(games, winners, throws, steps)
    logs = np.split(log, log_ends[:-1])
    records = (
        record_of(match, game, int(thrown), entries)
        for game, thrown, entries in zip(games, throws, logs, strict=True)
    )
    captures, landings_by_square, captures_by_square = square_use(match.rules, log, log_ends)
    kept = tuple(records) if match.keeps_records else ()
    return Batch(games, winners, throws, steps, captures, landings_by_square, captures_by_square, kept)


class Driver:
    """Drives the compiled series, stepping in for external players and when the log is full.

    Given ``on_forfeit``, a side whose player fails leaves the board, and the others play on.
    """

    def __init__(
        self,
        match: Match,
        games: range,
        external: Mapping[int, PythonPlayer],
        on_forfeit: OnForfeit | None = None,
    ) -> None:
        self._match, self._games = match, games
        self._external_players, self._on_forfeit = external, on_forfeit
        self._rules = words(match.rules._buffer)
        self._position = _padded(Position.start(match.rules, match.seating.seats)._buffer)
        self._throw = _padded(new_throw())
        self._run = _padded(new_run(LOG_ENTRIES_A_GAME * len(games) if match.keeps_log else 0))
        self._plan = _plan(match, games)

    def play(self) -> tuple[Words, Words]:
        """A row of results for each game, and the log."""
        play_series, growing = _compiled_series(self._match), GrowingSearch()
        results = np.zeros(len(self._games) * series.RESULT_SIZE, dtype=np.int64)
        while True:
            growing.call(
                lambda search: play_series(
                    self._rules, self._position, self._throw, search, self._run, self._plan, results
                )
            )
            if self._plan[series.GAME] == self._games.stop:
                log = self._run[run_field.LOG :][: self._run[run_field.LOGGED]]
                return results.reshape(-1, series.RESULT_SIZE), log
            if self._run[run_field.OFFERED]:
                self._ask_external_player()
            else:
                self._run = np.pad(self._run, (0, self._run[run_field.LOG_CAPACITY]))
                self._run[run_field.LOG_CAPACITY] *= 2

    def _ask_external_player(self) -> None:
        match, game = self._match, int(self._plan[series.GAME])
        position = Position._from_buffer(match.rules, self._position.tolist())
        dice = seeded_throw(int(self._run[run_field.DICE_SEED]), int(self._run[run_field.THROWS]))
        [seated] = match.seating.entrants(range(game, game + 1))
        number = int(seated[match.seating.seats.index(position.turn)])
        roll = position.throw(*dice[: match.rules.dice])
        try:
            self._external_players[number].play(roll, self._run)
        except PlayerError as error:
            if self._on_forfeit is None:
                raise
            self._on_forfeit(game, number, roll, error)
            withdraw(match.rules._buffer, words_from(self._position, 0), words_from(self._run, 0))


def _padded(buffer: Sequence[int] | Words) -> Words:
    """Two threads that write to one cache line slow each other, so a small buffer gets lines of its own."""
    padded: Words = np.zeros(len(buffer) + 2 * PADDING, dtype=np.int64)[PADDING:-PADDING]
    padded[:] = buffer
    return padded


def _plan(match: Match, games: range) -> Words:
    seats, block_size = match.seating.seats, match.seating.block_size
    lineups = np.zeros((block_size, MAX_SEATS), dtype=np.int64)
    lineups[:, seats] = np.array(codes_of(match.entrants))[match.seating.entrants(range(block_size))]
    plan = np.zeros(series.LINEUPS, dtype=np.int64)
    plan[series.SEED], plan[series.BLOCK_SIZE] = match.seed, block_size
    plan[series.SEATS_IN_PLAY], plan[series.FIRST_SEAT] = sum(1 << seat for seat in seats), seats[0]
    plan[series.FIRST_GAME] = plan[series.GAME] = games.start
    plan[series.END_GAME] = games.stop
    return np.concatenate([plan, lineups.ravel()])


@contextmanager
def _apart(seed: int) -> Iterator[None]:
    """Let a user's player use the global generators and still repeat, and print beside our output."""
    python_state, numpy_state = random.getstate(), np.random.get_state()
    random.seed(seat_seed(seed, -1))
    np.random.seed(seat_seed(seed, -2) % 2**32)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        random.setstate(python_state)
        np.random.set_state(numpy_state)

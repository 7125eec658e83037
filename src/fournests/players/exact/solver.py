"""Solving a game of two players with up to two pawns each."""

import os
import time
from array import array
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import product
from math import comb, log

import numpy as np

from fournests.compiled import Floats, Words, machine_code
from fournests.compiled.arrays import words
from fournests.compiled.search_buffer import GrowingSearch
from fournests.errors import InvalidValue
from fournests.game.files import check_folder_writable, explained
from fournests.game.locks import locked
from fournests.kernel.position import starting_progress
from fournests.kernel.throw import REPEATS
from fournests.kernel.turn import MOST_TRIES
from fournests.players.exact.iteration import CHANGE_SCALE, improve
from fournests.players.exact.numbering import LAST_MOVED_KINDS, streak_number
from fournests.players.exact.solution import MOST_PAWNS, Duel, Solution, stored_solution
from fournests.players.exact.transitions import FULL, SPARE_SIZE, write_block
from fournests.rules.state.position import Position

SETTLED = 2e-6
"""Iteration ends when no value changes by more."""
NEARLY_SETTLED = 0.1
REMEMBERED_PASSES = 4
MOST_TO_REMEMBER = 25_000_000
"""Positions. Above that, memory matters more than the passes that remembering saves."""
SAMPLED = 11
"""One value in so many is enough to choose the mix."""
LISTING_SHARE = 0.2
"""Of the whole time, roughly."""
CHECKPOINT_SECONDS = 20
BYTES_A_PAIRING = 120
"""The least that the plays take for one pair against another. Bonuses take more."""


def solve(start: Position, progress: Callable[[float], None]) -> Solution:
    """The table for a game that starts so: the stored one, or else a new one. It resumes if it was stopped.

    ``progress`` is told the share that is done.
    """
    _check_size(start)
    duel = Duel.of(start.rules, start.seats, start.rules.pawn_count)
    if solution := stored_solution(duel):
        return solution
    _check_memory(duel)
    with explained("keep tables in", duel.path.parent):
        duel.path.parent.mkdir(parents=True, exist_ok=True)
        check_folder_writable(duel.path.parent)
    with locked(duel.path):
        try:
            return _solve_and_store(duel, progress)
        except MemoryError:
            raise InvalidValue(f"The {duel.positions:,} positions need more memory than is free.") from None


def _solve_and_store(duel: Duel, progress: Callable[[float], None]) -> Solution:
    solver, checkpoint = Solver(duel), duel.path.with_suffix(".unfinished")
    with suppress(InvalidValue, OSError):
        solver.values[:] = Solution.load(duel, checkpoint).values
    for share in solver.list_plays():
        progress(share * LISTING_SHARE)
    solution, saved_at, done = Solution(duel, solver.values), time.monotonic(), 0.0
    for change in solver.iterate():
        done = max(done, log(max(change, SETTLED)) / log(SETTLED))
        progress(LISTING_SHARE + done * (1 - LISTING_SHARE))
        if time.monotonic() - saved_at > CHECKPOINT_SECONDS:
            solution.save(checkpoint)
            saved_at = time.monotonic()
    solution.save(duel.path)
    checkpoint.unlink(missing_ok=True)
    return solution


def _check_size(start: Position) -> None:
    rules, players = start.rules, len(start.seats)
    if players > 2 or rules.pawn_count > MOST_PAWNS:
        positions = comb(rules.board.home + rules.pawn_count, rules.pawn_count) ** players
        raise InvalidValue(
            f"{players} players with {rules.pawn_count} pawn{'s' * (rules.pawn_count > 1)} each make "
            f"{positions:,} positions. Only two players with up to {MOST_PAWNS} pawns each can be solved, "
            "as with --short."
        )


def _check_memory(duel: Duel) -> None:
    needed = duel.positions // duel.shape[0] * BYTES_A_PAIRING + 12 * duel.positions
    with suppress(AttributeError, OSError):  # Windows does not say, and raises MemoryError instead
        if needed > (memory := os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")):
            raise InvalidValue(
                f"That game has {duel.positions:,} positions, and needs {needed / 1e9:.1f} GB of memory or "
                f"more. This computer has {memory / 1e9:.1f}."
            )


class Solver:
    """``values`` is laid out as `numbering` says."""

    def __init__(self, duel: Duel) -> None:
        rules, (_, throwers, self._count, _) = duel.rules, duel.shape
        start, home = Position.start(rules, (0, duel.gap)), rules.board.home
        self._rules = words(rules._buffer)
        self._positions = [words(start._with_turn(seat)._buffer) for seat in start.seats[:throwers]]
        resting = starting_progress(rules._buffer, 1)
        self._pairs = words(
            progress
            for rear in range(home, -1, -1)
            for leader in ([resting] if rules.pawn_count == 1 else range(home, rear - 1, -1))
            for progress in (leader, rear)
        )
        self._note_throws(start)
        values = np.full(duel.shape, 0.5, dtype=np.float32)
        values[:, :, :, 0], values[:, :, 0, :] = 0, 1
        self.values: Floats = values.ravel()
        self._blocks, self._starts = array("i"), array("q")

    def _note_throws(self, start: Position) -> None:
        rules = start.rules
        before: dict[int, tuple[int, int, int]] = {}
        for doubles, kind, tries in product(range(3), range(LAST_MOVED_KINDS), range(MOST_TRIES)):
            if rules.three_tries or not tries:
                before.setdefault(
                    streak_number(rules._buffer, doubles, kind, 1, tries), (doubles, kind, tries)
                )
        # With three tries, any throw may repeat.
        repeating = [
            each for each in rules.throws if rules.three_tries or start.throw(*each[0])._buffers[2][REPEATS]
        ]
        throws = [(each, before[0]) for each in rules.throws if each not in repeating]
        throws += [(each, earlier) for _, earlier in sorted(before.items()) for each in repeating]
        self._throws = words(n for (dice, _), earlier in throws for n in (dice[0], dice[-1], *earlier))
        self._chances, self._repeating = np.array([chance for (_, chance), _ in throws]), len(repeating)

    def list_plays(self) -> Iterator[float]:
        """The first stage. It yields the share that is done."""
        write, search = machine_code(write_block), GrowingSearch()
        spare, block = np.zeros(SPARE_SIZE, dtype=np.int64), np.empty(1 << 16, dtype=np.int32)

        def written(position: Words, own: int) -> int:
            return search.call(
                lambda buffer: write(
                    self._rules, position, buffer, spare, self._pairs, self._throws, block, own
                )
            )

        for position in self._positions:
            for own in range(self._count):
                while (length := written(position, own)) == FULL:
                    block = np.empty(2 * len(block), dtype=np.int32)
                self._starts.append(len(self._blocks))
                self._blocks.frombytes(block[:length].tobytes())
                yield len(self._starts) / (len(self._positions) * self._count)

    def iterate(self) -> Iterator[float]:
        """The second stage. After each pass over the positions, it yields the largest change."""
        renew, values = machine_code(improve), self.values
        blocks, starts = np.asarray(self._blocks), np.asarray(self._starts)
        arrays = self._rules, self._pairs, blocks, starts, self._chances, values
        earlier: deque[tuple[Floats, Floats]] = deque(maxlen=REMEMBERED_PASSES)
        while True:
            before = values.copy() if len(values) <= MOST_TO_REMEMBER else None
            change = max(renew(*arrays, self._repeating, pair) for pair in range(1, self._count))
            yield change / CHANGE_SCALE
            if change <= SETTLED * CHANGE_SCALE:
                return
            if before is not None and change < NEARLY_SETTLED * CHANGE_SCALE:
                earlier.append((values.copy(), values - before))
                _extrapolate(values, earlier)


def _extrapolate(values: Floats, passes: Sequence[tuple[Floats, Floats]]) -> None:
    """Anderson's acceleration: mix the last passes' values so that their changes would cancel best."""
    changes = np.stack([change[::SAMPLED] for _, change in passes]).astype(np.float64)
    shares = np.linalg.lstsq(changes @ changes.T, np.ones(len(passes)), rcond=1e-9)[0]
    if shares.sum():
        for share, (earlier, _) in zip(shares / shares.sum(), passes, strict=True):
            values += np.float32(share) * (earlier - passes[-1][0])

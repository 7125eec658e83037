"""Races: positions in which no pawns can meet again, worked out exactly, like backgammon's bear-off tables.

A race's table has all that can follow from its position, and is kept for as long as it goes on being used.
"""

from collections import deque
from collections.abc import Callable, Sequence
from itertools import accumulate
from math import prod
from typing import TypeAlias

from fournests.compiled import (
    Doubles,
    Floats,
    Ints,
    Words,
    machine_code,
    machine_code_if_ready,
    machine_code_if_stored,
)
from fournests.compiled.arrays import new_array, words, zeros
from fournests.compiled.search_buffer import GrowingSearch
from fournests.kernel.throw import THROW_SIZE
from fournests.players.exact.race_values import FULL, MOST_STREAKS, SPARE_SIZE, work_out
from fournests.rules.state.board import NEST
from fournests.rules.state.buffers import new_position
from fournests.rules.state.position import Position
from fournests.rules.switches.ruleset import Rules

MOST_ROWS = 1000
MOST_TURNS = 700_000
"""States, times throwers and streaks: enough for two players with four pawns anywhere in their home rows."""
MOST_INTERPRETED = 3000
"""The same, until there is machine code."""

Row: TypeAlias = tuple[int, ...]
"""One player's pawns, in rising order."""


class Race:
    """The chances in every state that these players' pawns can come to."""

    def __init__(self, rules: Rules, starts: Sequence[Row], form: Callable[..., int]) -> None:
        self.rules, self._streaks = rules, _streaks(rules)
        by_player = [_rows_from(start, rules.board.home) for start in starts]
        self._numbers = [{row: number for number, row in enumerate(rows)} for rows in by_player]
        rows = words(int.from_bytes(bytes(row), "little") for own in by_player for row in own)
        firsts = words(accumulate(map(len, by_player), initial=0))
        faces = words(face for dice, _ in rules.throws for face in (dice[0], dice[-1]))
        chances = new_array(Doubles, (chance for _, chance in rules.throws))
        position = words(new_position(rules._buffer, (starts[0],), 0, 0))
        self._values = zeros(Floats, prod(map(len, by_player)) * len(starts) ** 2 * self._streaks)
        room = 4 * len(rows) * self._streaks * len(chances)

        def attempt(search: Words) -> int:
            buffers = words(rules._buffer), position, zeros(Words, THROW_SIZE), search
            scratch = zeros(Ints, room), zeros(Doubles, SPARE_SIZE)
            return form(*buffers, rows, firsts, faces, chances, *scratch, self._values, self._streaks)

        while GrowingSearch().call(attempt) == FULL:
            room *= 4

    def has(self, rows: Sequence[Row]) -> bool:
        return len(rows) == len(self._numbers) and all(map(dict.__contains__, self._numbers, rows))

    def chances(self, rows: Sequence[Row], thrower: int, doubles: int) -> list[float]:
        """Each player's chance to be home first."""
        state, players = 0, len(rows)
        for numbers, row in zip(reversed(self._numbers), reversed(rows), strict=True):
            state = state * len(numbers) + numbers[row]
        start = ((state * players + thrower) * self._streaks + min(doubles, self._streaks - 1)) * players
        return [min(chance, 1.0) for chance in self._values[start : start + players]]


_recent: deque[Race] = deque(maxlen=4)


def race_chances(position: Position, seats: Sequence[int], *, waits: bool) -> dict[int, float] | None:
    """For the seats that still play, the chance to be next home; None if it is no race, or too long a one.

    A long one needs machine code, and is left out meanwhile unless the caller ``waits``.
    """
    rules, rows = position.rules, [position.pawns[seat] or () for seat in seats]
    if not _is_race(rules, dict(zip(seats, rows, strict=True))):
        return None
    race = next((each for each in tuple(_recent) if each.rules == rules and each.has(rows)), None)
    if race is None:
        if (form := _form_for(rules, rows, waits)) is None:
            return None
        _recent.appendleft(race := Race(rules, rows, form))
    return dict(zip(seats, race.chances(rows, seats.index(position.turn), position.doubles), strict=True))


def _is_race(rules: Rules, rows: dict[int, Row]) -> bool:
    """A pawn that can bounce, or be sent back for repeating, may yet meet another. Partners play together.

    `race_values` also takes it that every race ends in a centre, and that every repeat throws again.
    """
    board = rules.board
    if (
        rules.teams
        or rules.bounce
        or rules.third_doubles == "leader"
        or rules.stuck_ends_turn
        or board.has_goal
    ):
        return False
    behind_all = board.last_ring if rules.third_doubles == "last_moved" else NEST
    if any(row[0] <= behind_all for row in rows.values()):
        return False
    ahead = [
        board.square(seat, at) for seat, row in rows.items() for at in range(row[0], board.last_ring + 1)
    ]
    return len(set(ahead)) == len(ahead)


def _form_for(rules: Rules, rows: Sequence[Row], waits: bool) -> Callable[..., int] | None:
    counts = [_count_rows_from(row, rules.board.home) for row in rows]
    turns = prod(counts) * len(rows) * _streaks(rules)
    if turns > MOST_TURNS or max(counts) > MOST_ROWS:
        return None
    if stored := machine_code_if_stored(work_out):
        return stored
    if turns + 10 * sum(counts) <= MOST_INTERPRETED:  # listing a row's plays costs as much as ten turns
        return work_out
    return machine_code(work_out) if waits else machine_code_if_ready(work_out)


def _streaks(rules: Rules) -> int:
    return 1 if rules.third_doubles == "play" else MOST_STREAKS


def _rows_from(start: Row, home: int) -> list[Row]:
    rows: list[Row] = [()]
    for progress in start:
        rows = [(*row, at) for row in rows for at in range(home, max((progress, *row[-1:])) - 1, -1)]
    return rows


def _count_rows_from(start: Row, home: int) -> int:
    ways = [1] + [0] * home  # by the progress of the last pawn so far
    for progress in start:
        ways = [count * (at >= progress) for at, count in enumerate(accumulate(ways))]
    return sum(ways)

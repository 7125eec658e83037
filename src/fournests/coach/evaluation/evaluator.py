"""The network in machine code: every throw evaluated, for a short batch of positions at a time."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from fournests.coach.evaluation import lookahead
from fournests.coach.evaluation.captures import interpreted_captures
from fournests.coach.evaluation.lookahead import ROW_SIZE
from fournests.coach.evaluation.throws import throws_of
from fournests.compiled import (
    Doubles,
    Floats,
    Words,
    at_once,
    machine_code,
    machine_code_if_ready,
    machine_code_if_stored,
    uses_webassembly,
)
from fournests.compiled.arrays import new_array, words, zeros
from fournests.compiled.search_buffer import GrowingSearch
from fournests.kernel.geometry import MAX_SEATS
from fournests.kernel.position import LARGEST_POSITION
from fournests.kernel.types import PawnSet, PositionBuffer
from fournests.players import win_chances
from fournests.players.exact.chances import exact_chances
from fournests.players.network.inference import network_arrays, next_home_chances, ranked
from fournests.players.network.value import rate_ends
from fournests.rules.state.buffers import Path
from fournests.rules.state.position import Position
from fournests.rules.state.roll import Roll
from fournests.rules.switches.ruleset import Rules

Chances: TypeAlias = tuple[float, ...]
"""By seat."""

BATCH = 32
"""Positions in one call: some milliseconds, after which Ctrl-C and progress get their turn."""


class EvaluatedThrow(NamedTuple):
    """One throw in one position."""

    before: Chances
    average: Chances
    """After the best play of the average throw."""
    best: Chances
    """After the best play of this throw."""
    position: Position
    """Which that play leaves."""
    plays: int
    mean: float
    """The mover's chance after a play picked blindly."""


class Evaluator:
    """For positions with this one's rules. Unless it ``waits`` for the compiler, it may be interpreted."""

    def __init__(self, example: Position, *, waits: bool = True) -> None:
        self._rules, self._position_size = example.rules, len(example._buffer)
        self.throws = throws_of(example.rules)
        self._throw_chances = new_array(Doubles, self.throws.chances)
        self._network = network_arrays(example.rules)
        self._rules_array, self._search = words(example.rules._buffer), GrowingSearch()
        load = machine_code if waits else machine_code_if_stored
        self._machine_form, self._rate_ends = load(lookahead.look_ahead), load(rate_ends)

    def ranked(self, roll: Roll) -> list[tuple[Path, float]]:
        """Every play from here with the mover's chance after it, the best first."""
        return ranked(roll, self._rate_ends)

    def evaluate(self, positions: Sequence[Position], thrown: Sequence[int]) -> list[EvaluatedThrow]:
        """Evaluate a throw, given by its number, in each of up to BATCH positions."""
        buffers = [position._buffer for position in positions]
        figures, averages, afterwards, _ = self._look_ahead(buffers, thrown)
        evaluated = []
        for index, throw in enumerate(thrown):
            first_row = index * (len(self.throws.chances) + 1) * ROW_SIZE
            row, start = first_row + (throw + 1) * ROW_SIZE, index * LARGEST_POSITION
            before, average = _chances_at(figures, first_row), _chances_at(averages, index * MAX_SEATS)
            after = Position._from_buffer(
                self._rules, afterwards[start : start + self._position_size].tolist()
            )
            plays, mean = int(figures[row + lookahead.PLAYS]), figures[row + lookahead.MEAN]
            evaluated.append(EvaluatedThrow(before, average, _chances_at(figures, row), after, plays, mean))
        return evaluated

    def averages(self, positions: Sequence[Position]) -> list[Chances]:
        """For each position, the chances after the best play of the average throw."""
        if not positions:
            return []
        _, averages, *_ = self._look_ahead([position._buffer for position in positions], [0] * len(positions))
        shares = new_array(Doubles, (min(chance, 1.0) for chance in averages))
        return [_chances_at(shares, start) for start in range(0, len(shares), MAX_SEATS)]

    def after_best_plays(self, position: Position) -> list[Position]:
        """For each of `throws`, what its best play leaves."""
        if self._machine_form is None or uses_webassembly():  # `ranked` is then the quicker way
            rolls = (position.throw(*dice) for dice, _ in position.rules.throws)
            return [roll._position_at(self.ranked(roll)[0][0].end) for roll in rolls]
        count = len(self.throws.chances)
        return [each.position for each in self.evaluate([position] * count, range(count))]

    def find_captures(self, rules: Rules, position: PositionBuffer) -> list[PawnSet]:
        """A `captures.CaptureFinder`. Machine code takes a tenth of the time."""
        if self._machine_form is None:
            return interpreted_captures(rules, position)
        *_, capturable = self._look_ahead([position], [0])
        return list(capturable)

    def _look_ahead(
        self, buffers: Sequence[PositionBuffer], thrown: Sequence[int]
    ) -> tuple[Floats, Doubles, Words, Words]:
        count, throws = len(buffers), len(self.throws.chances)
        positions, afterwards = zeros(Words, count * LARGEST_POSITION), zeros(Words, count * LARGEST_POSITION)
        for start, buffer in zip(range(0, len(positions), LARGEST_POSITION), buffers, strict=True):
            positions[start : start + len(buffer)] = words(buffer)
        figures, averages = zeros(Floats, count * (throws + 1) * ROW_SIZE), zeros(Doubles, count * MAX_SEATS)
        capturable = zeros(Words, count * throws)
        look_ahead = self._machine_form or at_once(lookahead.look_ahead)
        self._search.call(
            lambda search: look_ahead(
                self._rules_array,
                positions,
                afterwards,
                search,
                *self._network,
                self.throws.faces,
                self._throw_chances,
                throws,
                words(thrown),
                count,
                figures,
                averages,
                capturable,
            )
        )
        return figures, averages, afterwards, capturable


def _chances_at(array: Floats | Doubles, start: int) -> Chances:
    return tuple(array[start : start + MAX_SEATS])


def by_seat(chances: dict[int, float]) -> Chances:
    """With 0 for the seats that are not in play."""
    return tuple(chances.get(seat, 0.0) for seat in range(MAX_SEATS))


def chances_to_win(position: Position) -> dict[int, float]:
    """`win_chances`, but exact where that is known."""
    return (None if position.places else exact_chances(position)) or win_chances(position)


def chance_of_place(position: Position, seat: int, place: int) -> float:
    """That a seat takes this place, counted from 0, of which all the earlier ones are taken."""
    if len(position.places) > place:
        return float(seat in position.places[place])
    return next_home_chances(position)[seat]


def warm_up() -> bool:
    """Have the coach compiled or loaded in the background, for a program that stays. True once it is."""
    return bool(machine_code_if_ready(lookahead.look_ahead) and machine_code_if_ready(rate_ends))

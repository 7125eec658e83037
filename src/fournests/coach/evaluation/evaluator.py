"""The network in machine code: every throw evaluated, for a short batch of positions at a time."""

from collections.abc import Callable, Sequence
from threading import Event
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fournests.coach.evaluation import lookahead
from fournests.coach.evaluation.danger import CaptureFinder, interpreted_captures
from fournests.coach.evaluation.throws import throws_of
from fournests.compiled import Floats, Words, machine_code, machine_code_if_ready
from fournests.compiled.search_buffer import GrowingSearch, words
from fournests.kernel.geometry import MAX_SEATS
from fournests.kernel.position import LARGEST_POSITION
from fournests.kernel.types import PawnSet, PositionBuffer
from fournests.players import win_chances
from fournests.players.network.inference import network_arrays, next_home_chances
from fournests.rules.state.position import Position
from fournests.rules.switches.ruleset import Rules

Chances: TypeAlias = NDArray[np.float64]

BATCH = 32
"""Positions in one call: some milliseconds, after which Ctrl-C and progress get their turn."""


_wanted = Event()


class EvaluatedThrow(NamedTuple):
    """One throw in one position. Arrays are by seat."""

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
    """For positions with the rules of this one. It waits for machine code, unless it is given that."""

    def __init__(self, example: Position, machine_form: Callable[..., None] | None = None) -> None:
        self._rules, self._position_size = example.rules, len(example._buffer)
        self.throws = throws_of(example.rules)
        self._network = network_arrays(example.rules)
        self._rules_array, self._search = words(example.rules._buffer), GrowingSearch()
        self._machine_form = machine_form or machine_code(lookahead.look_ahead)

    def evaluate(self, positions: Sequence[Position], thrown: Sequence[int]) -> list[EvaluatedThrow]:
        """Evaluate a throw, given by its number, in each of up to BATCH positions."""
        figures, afterwards, _ = self._look_ahead([position._buffer for position in positions], thrown)
        chances = figures[:, :, :MAX_SEATS].astype(np.float64)
        averages = np.einsum("pts,t->ps", chances[:, 1:], self.throws.chances)
        evaluated = []
        for index, throw in enumerate(thrown):
            plays, mean = figures[index, throw + 1, lookahead.PLAYS :].tolist()
            after = Position._from_buffer(self._rules, afterwards[index, : self._position_size].tolist())
            before, best = chances[index, 0], chances[index, throw + 1]
            evaluated.append(EvaluatedThrow(before, averages[index], best, after, int(plays), mean))
        return evaluated

    def find_captures(self, _rules: Rules, position: PositionBuffer) -> list[PawnSet]:
        """A `danger.CaptureFinder`, for those who ask hundreds of times."""
        *_, capturable = self._look_ahead([position], [0])
        return [int(pawns) for pawns in capturable]

    def _look_ahead(
        self, buffers: Sequence[PositionBuffer], thrown: Sequence[int]
    ) -> tuple[Floats, Words, Words]:
        count, throws = len(buffers), len(self.throws.chances)
        positions, afterwards = np.zeros((2, count, LARGEST_POSITION), dtype=np.int64)
        positions[:count, : self._position_size] = buffers
        figures = np.zeros((count, throws + 1, lookahead.ROW_SIZE), dtype=np.float32)
        capturable = np.zeros(count * throws, dtype=np.int64)
        self._search.call(
            lambda search: self._machine_form(
                self._rules_array,
                positions.ravel(),
                afterwards.ravel(),
                search,
                *self._network,
                self.throws.faces,
                throws,
                words(thrown),
                count,
                figures.ravel(),
                capturable,
            )
        )
        return figures, afterwards, capturable


def chances_of(position: Position) -> Chances:
    """`win_chances`, as an array by seat."""
    chances = np.zeros(MAX_SEATS)
    for seat, chance in win_chances(position).items():
        chances[seat] = chance
    return chances


def chance_of_place(position: Position, seat: int, place: int) -> float:
    """That a seat takes this place, counted from 0, of which all the earlier ones are taken."""
    if len(position.places) > place:
        return float(seat in position.places[place])
    return next_home_chances(position)[seat]


def warm_up() -> bool:
    """Have the coach compiled or loaded in the background, for a program that stays. True once it is."""
    _wanted.set()
    return machine_code_if_ready(lookahead.look_ahead) is not None


def quickest_capture_finder(position: Position) -> CaptureFinder:
    """The quickest way to find captures that means no waiting. Machine code takes a tenth of the time."""
    machine_form = machine_code_if_ready(lookahead.look_ahead) if _wanted.is_set() else None
    return Evaluator(position, machine_form).find_captures if machine_form else interpreted_captures

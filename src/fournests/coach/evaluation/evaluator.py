"""The judge at the speed of machine code: every throw weighed, for a short batch of positions at a time."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fournests.coach.evaluation import lookahead
from fournests.coach.evaluation.throws import throws_of
from fournests.compiled import Floats, Words, machine_code
from fournests.compiled.search_buffer import SearchRoom, words
from fournests.kernel.bits import Buffer
from fournests.kernel.geometry import MAX_SEATS
from fournests.players import win_chances
from fournests.players.network.file import nearest_network
from fournests.players.network.preparing import prepared
from fournests.players.network.scratch import CHANCES, STATE_ROOM
from fournests.players.network.value import evaluate
from fournests.rules.state.position import Position
from fournests.rules.switches.ruleset import Rules

Chances: TypeAlias = NDArray[np.float64]

BATCH = 32
"""Positions in one call: some milliseconds, after which Ctrl-C and progress get their turn."""


class Weighed(NamedTuple):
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


class Judge:
    """For positions with the rules of this one. Unless it is given `look_out` compiled, it waits for that."""

    def __init__(self, example: Position, machine_form: Callable[..., None] | None = None) -> None:
        self._rules, self._state_size = example.rules, len(example._state)
        self.throws = throws_of(example.rules)
        network = nearest_network(example.rules)
        self._network = network.weights, *prepared(network.rules, example.rules)
        self._rules_array, self._room = words(example.rules._buffer), SearchRoom()
        self._look_out = machine_form or machine_code(lookahead.look_out)

    def weigh(self, positions: Sequence[Position], thrown: Sequence[int]) -> list[Weighed]:
        """Weigh a throw, given by its number, in each of up to BATCH positions."""
        figures, afterwards, _ = self._look([position._state for position in positions], thrown)
        chances = figures[:, :, :MAX_SEATS].astype(np.float64)
        averages = np.einsum("pts,t->ps", chances[:, 1:], self.throws.chances)
        weighed = []
        for index, throw in enumerate(thrown):
            plays, mean = figures[index, throw + 1, lookahead.PLAYS :].tolist()
            after = Position._from_state(self._rules, afterwards[index, : self._state_size].tolist())
            before, best = chances[index, 0], chances[index, throw + 1]
            weighed.append(Weighed(before, averages[index], best, after, int(plays), mean))
        return weighed

    def reach(self, _rules: Rules, state: Buffer) -> list[int]:
        """A `threats.Reach`, for those who ask hundreds of times."""
        *_, capturable = self._look([state], [0])
        return [int(pawns) for pawns in capturable]

    def _look(self, buffers: Sequence[Buffer], thrown: Sequence[int]) -> tuple[Floats, Words, Words]:
        count, throws = len(buffers), len(self.throws.chances)
        states, afterwards = np.zeros((2, count + 1, STATE_ROOM), dtype=np.int64)
        states[:count, : self._state_size] = buffers
        figures = np.zeros((count, throws + 1, lookahead.ROW_SIZE), dtype=np.float32)
        capturable = np.zeros(count * throws, dtype=np.int64)
        self._room.call(
            lambda search: self._look_out(
                self._rules_array,
                states.ravel(),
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
    rules, network = position.rules, nearest_network(position.rules)
    work, numbers = prepared(network.rules, rules)
    evaluate(rules._buffer, position._state, network.weights, work, numbers)
    return float(numbers[CHANCES + seat])

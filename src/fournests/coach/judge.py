"""The judge at the speed of machine code: every throw weighed, for a short batch of positions at a time."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fournests.coach import outlook
from fournests.coach.throws import throws_of
from fournests.compiled import machine_code
from fournests.compiled.room import SearchRoom, words
from fournests.kernel.geometry import MAX_SEATS
from fournests.players import win_chances
from fournests.players.network.file import nearest_network
from fournests.players.network.preparing import prepared
from fournests.players.network.scratch import STATE_ROOM
from fournests.rules.position import Position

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
    runner_up: float
    """The mover's chance after the second best."""


class Judge:
    """For positions with the rules and the seats of this one. Making it may wait for the compiler."""

    def __init__(self, example: Position) -> None:
        self._rules, self._state_size = example.rules, len(example._state)
        self.throws = throws_of(example.rules)
        network = nearest_network(example.rules)
        self._network = network.weights, *prepared(network.rules, example.rules, len(example.seats))
        self._rules_array, self._room = words(example.rules._buffer), SearchRoom()
        self._look_out = machine_code(outlook.look_out)

    def weigh(self, positions: Sequence[Position], thrown: Sequence[int]) -> list[Weighed]:
        """Weigh a throw, given by its number, in each of up to BATCH positions."""
        count, throws = len(positions), len(self.throws.chances)
        states, afterwards = np.zeros((2, count + 1, STATE_ROOM), dtype=np.int64)
        states[:count, : self._state_size] = [position._state for position in positions]
        figures = np.zeros((count, throws + 1, outlook.ROW_SIZE), dtype=np.float32)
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
            )
        )
        chances = figures[:, :, :MAX_SEATS].astype(np.float64)
        averages = np.einsum("pts,t->ps", chances[:, 1:], self.throws.chances)
        weighed = []
        for index, throw in enumerate(thrown):
            plays, mean, runner_up = figures[index, throw + 1, outlook.PLAYS :].tolist()
            after = Position._from_state(self._rules, afterwards[index, : self._state_size].tolist())
            before, best = chances[index, 0], chances[index, throw + 1]
            weighed.append(Weighed(before, averages[index], best, after, int(plays), mean, runner_up))
        return weighed


def chances_of(position: Position) -> Chances:
    """`win_chances`, as an array by seat."""
    chances = np.zeros(MAX_SEATS)
    for seat, chance in win_chances(position).items():
        chances[seat] = chance
    return chances


def is_decided(position: Position) -> bool:
    """Whether a side is home, even if the others play on for places."""
    return position.winner is not None or bool(getattr(position, "places", ()))

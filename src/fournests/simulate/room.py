"""The arrays that compiled games are played in, and calling again with more room when they fill."""

from collections.abc import Callable, Sequence

import numpy as np

from fournests.compiled import Words
from fournests.game.record import MOST_THROWS
from fournests.kernel.search import CAPACITY, OVERFLOWED, search_size
from fournests.rules.buffers import GROWTH
from fournests.simulate import run as run_field

FIRST_CAPACITY = 1024
"""Enough for all but a few rolls in a million, and small enough to stay in the processor's nearest caches."""


def words(values: Sequence[int]) -> Words:
    """A buffer as an array."""
    return np.array(values, dtype=np.int64)


def new_search(capacity: int) -> Words:
    """An empty ``search`` buffer."""
    search = np.zeros(search_size(capacity), dtype=np.int64)
    search[CAPACITY] = capacity
    return search


def new_run(log_room: int = 0, most_throws: int = MOST_THROWS) -> Words:
    """A ``run`` buffer with no players set."""
    run = np.zeros(run_field.LOG + log_room, dtype=np.int64)
    run[run_field.LOG_ROOM], run[run_field.MOST_THROWS] = log_room, most_throws
    return run


class SearchRoom:
    """A ``search`` buffer that grows."""

    def __init__(self) -> None:
        self._search = new_search(FIRST_CAPACITY)

    def call(self, resumable: Callable[[Words], object]) -> None:
        """Call a function that stops at an overflow and can go on from there, until it ends without one."""
        resumable(self._search)
        while self._search[OVERFLOWED]:
            self._search = new_search(int(self._search[CAPACITY]) * GROWTH)
            resumable(self._search)

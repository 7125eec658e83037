"""The ``search`` buffer as an array, and calling again with a larger one when it fills."""

from collections.abc import Callable
from typing import TypeVar

from fournests.compiled.arrays import Words, zeros
from fournests.kernel.search import CAPACITY, OVERFLOWED, search_size
from fournests.rules.state.buffers import GROWTH

Answer = TypeVar("Answer")

FIRST_CAPACITY = 1024
"""Enough for nearly every roll, and small enough to stay in the processor's nearest caches."""


def new_search(capacity: int) -> Words:
    """An empty ``search`` buffer."""
    search: Words = zeros(Words, search_size(capacity))
    search[CAPACITY] = capacity
    return search


class GrowingSearch:
    """A ``search`` buffer that grows."""

    def __init__(self) -> None:
        self._search = new_search(FIRST_CAPACITY)

    def call(self, resumable: Callable[[Words], Answer]) -> Answer:
        """Call a function that stops at an overflow and can go on from there, until it ends without one."""
        answer = resumable(self._search)
        while self._search[OVERFLOWED]:
            self._search = new_search(int(self._search[CAPACITY]) * GROWTH)
            answer = resumable(self._search)
        return answer

"""Long work as a generator, so that a program with one thread can do other things between its parts."""

from collections.abc import Callable, Generator
from typing import TypeAlias, TypeVar

Result = TypeVar("Result")

Resumable: TypeAlias = Generator[tuple[int, int], None, Result]
"""After each short part it yields how much is done, and of how much."""
ProgressCallback: TypeAlias = Callable[[int, int], object]
"""Told how much is done, and of how much. It may raise, to stop the work."""


def run_to_end(work: Resumable[Result], progress: ProgressCallback | None = None) -> Result:
    """Do all of it now."""
    while True:
        try:
            done, total = next(work)
        except StopIteration as end:
            result: Result = end.value
            return result
        if progress:
            progress(done, total)

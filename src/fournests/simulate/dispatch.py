"""Handing tasks to workers that are ready, and taking the results back."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass
from itertools import islice
from typing import Any, TypeVar

from fournests.compiled import fingerprint
from fournests.errors import WorkerError

TASKS_A_WORKER = 3
QUIET_SECONDS = 1

Task = TypeVar("Task")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Workers:
    """With no way to ``submit`` it, the work is done here."""

    submit: Callable[..., Future[Any]] | None = None
    count: int = 1
    check: Callable[[], None] = lambda: None
    """Called while no result comes. It raises if none ever will."""

    def results(self, work: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        """Each task's result, as it comes. Only a few are under way at once, so memory stays flat."""
        if self.submit is None:
            yield from map(work, tasks)
            return
        waiting = iter(tasks)
        under_way = {self.submit(work, task) for task in islice(waiting, TASKS_A_WORKER * self.count)}
        while under_way:
            done, under_way = wait(under_way, QUIET_SECONDS, FIRST_COMPLETED)
            if not done:
                self.check()
            yield from (future.result() for future in done)
            under_way |= {self.submit(work, task) for task in islice(waiting, len(done))}


def check_sources(planned_with: str, layer: str) -> None:
    """Refuse a task that was planned under another `fingerprint`, since it would come out differently."""
    if planned_with != fingerprint(layer):
        raise WorkerError("A worker has another version of Four Nests. Install the same one everywhere.")

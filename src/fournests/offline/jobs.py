"""Long work on one thread. A job goes on only while it is asked after, so one that is left costs nothing."""

import asyncio
import time
from collections.abc import Callable, Hashable
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import Any, Generic, TypeVar

from fournests.resumable import Resumable
from fournests.table.protocols import WorkKind
from fournests.table.shapes.coach import Work

PART_SECONDS = 0.1
"""The longest that a job keeps a move waiting."""
JOBS_KEPT = 3

Result = TypeVar("Result")


class Job(Generic[Result]):
    """One piece of work, and how far it has got."""

    def __init__(self, work: Callable[[], Resumable[Result]]) -> None:
        self._begin, self._parts = work, work()
        self._ended: Work[Result] | None = None

    async def progress(self) -> Work[Result]:
        """Do some more of it."""
        until = time.monotonic() + PART_SECONDS
        while not self._ended:
            try:
                done, total = next(self._parts)
            except StopIteration as end:
                self._ended = Work(done=1, total=1, result=end.value)
            except BaseException:
                self._parts = self._begin()
                raise
            else:
                if time.monotonic() >= until:
                    return Work(done=done, total=total, result=None)
        return self._ended

    async def result(self) -> Result:
        """Do all of it."""
        while (result := (await self.progress()).result) is None:
            await asyncio.sleep(0)
        return result


class OneThread:
    """The `Workers` of `fournests.table`."""

    def __init__(self) -> None:
        self._jobs: dict[Hashable, Job[Any]] = {}
        """The one that was last asked for comes last."""

    async def run(self, kind: WorkKind, work: Callable[[], Result]) -> Result:
        return work()

    def reading(self) -> AbstractAsyncContextManager[None]:
        return nullcontext()

    def job(
        self, key: Hashable, work: Callable[[], Resumable[Result]], *, compiles: bool = True
    ) -> Job[Result]:
        job = self._jobs[key] = self._jobs.pop(key) if key in self._jobs else Job(work)
        if len(self._jobs) > JOBS_KEPT:
            del self._jobs[next(iter(self._jobs))]
        return job

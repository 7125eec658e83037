"""Long work, done while its asker comes back for the progress.

Nothing is lost with a job: whichever process is asked next works the same result out again.
"""

import asyncio
import time
from collections.abc import Callable, Hashable
from contextlib import AbstractAsyncContextManager
from functools import cache
from threading import Timer
from typing import Any, Generic, NamedTuple, TypeVar

from cachetools import TTLCache

from fournests.resumable import Resumable, run_to_end
from fournests.server.live.workers import Asker, WorkerPool
from fournests.table.protocols import WorkKind
from fournests.table.refusals import Refusal, too_many
from fournests.table.shapes.coach import Work
from fournests.text import Message

MOST_JOBS = 8
MOST_JOBS_OF_AN_ADDRESS = 3
MOST_SECONDS = 60
"""Of a processor's time, for one job."""
FORGOTTEN_SECONDS = 5
"""A job that nobody has asked after for so long is stopped."""
POLL_SECONDS = 0.25
COMPILING_SECONDS = 300
SECONDS_BEFORE_COMPILING = 10
"""The processor is left to the first moves of a game, and to its page as it loads."""
RESULTS_KEPT, SECONDS_KEPT = 8, 600

Result = TypeVar("Result")


@cache
def compile_the_coach() -> None:
    """Once, while a game is played, so that its review does not wait. Loading it would take 60 MB."""

    def work() -> None:
        from fournests.compiled.cache import compile_apart
        from fournests.compiled.compiler import COACH

        compile_apart(*COACH)

    timer = Timer(SECONDS_BEFORE_COMPILING, work)
    timer.daemon = True
    timer.start()


class Job(Generic[Result]):
    """One piece of work, and how far it has got."""

    task: asyncio.Task[Result]
    failure_is_told = False
    """From then on, the work may be tried again."""

    def __init__(self, payer: str) -> None:
        self.payer, self.done, self.total = payer, 0, 0
        self.wanted_until = time.monotonic() + FORGOTTEN_SECONDS

    def carry_out(self, work: Callable[[], Resumable[Result]]) -> Result:
        """On a thread. Each report of progress is also a chance to stop."""
        started = time.thread_time()

        def report(done: int, total: int) -> None:
            self.done, self.total = done, total
            if time.monotonic() > self.wanted_until:
                raise _busy()
            if time.thread_time() - started > MOST_SECONDS:
                raise Refusal("too_much_work", Message("study.too_much_work"))

        report(0, 0)
        return run_to_end(work(), report)

    async def await_compiler(self) -> None:
        """Wait off the coach's threads: one that waited would hold up hints, and the server's exit."""

        def is_warm() -> bool:
            from fournests.coach import warm_up

            return warm_up()

        # Past the deadline the work is begun anyway, so that a compiler's failure comes to light.
        deadline = time.monotonic() + COMPILING_SECONDS
        while time.monotonic() < min(deadline, self.wanted_until) and not await asyncio.to_thread(is_warm):
            await asyncio.sleep(POLL_SECONDS)

    async def is_ready(self) -> bool:
        """Wait for a moment."""
        self.wanted_until = time.monotonic() + FORGOTTEN_SECONDS
        await asyncio.wait([self.task], timeout=POLL_SECONDS)
        self.failure_is_told = self.task.done() and self.task.exception() is not None
        return self.task.done()

    async def result(self) -> Result:
        """Wait for the end."""
        while not await self.is_ready():
            pass
        return self.task.result()

    async def progress(self) -> Work[Result]:
        """How far it has got, with the result once there is one."""
        result = self.task.result() if await self.is_ready() else None
        return Work(done=self.done, total=self.total, result=result)


class Jobs:
    """Those under way, and the latest results."""

    def __init__(self, pool: WorkerPool) -> None:
        self.pool = pool
        self._running: dict[Hashable, Job[Any]] = {}
        self._finished: TTLCache[Hashable, Job[Any]] = TTLCache(RESULTS_KEPT, SECONDS_KEPT)

    def find(
        self, asker: Asker, key: Hashable, work: Callable[[], Resumable[Result]], *, compiles: bool = False
    ) -> Job[Result]:
        """The job with this key, started now if there is none."""
        job = self._running.get(key) or self._finished.get(key)
        if job and not job.failure_is_told:
            return job
        own = sum(each.payer == asker.payer for each in self._running.values())
        if len(self._running) >= MOST_JOBS or own >= MOST_JOBS_OF_AN_ADDRESS:
            raise _busy()
        new: Job[Result] = Job(asker.payer)
        self._running[key] = new

        async def run() -> Result:
            try:
                if compiles:
                    await new.await_compiler()
                return await self.pool.run("job", asker, lambda: new.carry_out(work))
            finally:
                del self._running[key]
                if time.monotonic() <= new.wanted_until:
                    self._finished[key] = new

        new.task = asyncio.create_task(run())
        # Taking the error keeps asyncio from logging one that nobody came back for.
        new.task.add_done_callback(lambda task: task.cancelled() or task.exception())
        return new

    async def close(self) -> None:
        """Stop all work."""
        jobs = list(self._running.values())
        for job in jobs:
            job.wanted_until = 0
            job.task.cancel()
        await asyncio.gather(*(job.task for job in jobs), return_exceptions=True)


class WorkersFor(NamedTuple):
    """The `Workers` of one asker."""

    jobs: Jobs
    asker: Asker

    async def run(self, kind: WorkKind, work: Callable[[], Result]) -> Result:
        return await self.jobs.pool.run(kind, self.asker, work)

    def reading(self) -> AbstractAsyncContextManager[None]:
        return self.jobs.pool.turn("reading", self.asker)

    def job(
        self, key: Hashable, work: Callable[[], Resumable[Result]], *, compiles: bool = True
    ) -> Job[Result]:
        return self.jobs.find(self.asker, key, work, compiles=compiles)


def _busy() -> Refusal:
    return too_many("The coach has too much to do.", FORGOTTEN_SECONDS)

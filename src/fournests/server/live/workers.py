"""Worker threads, shared fairly, with an allowance of processor time for each who asks.

A visitor has one piece of each kind of work running at a time, and the rest wait behind it. So a newcomer's
work gets a thread at once, and the system shares the processor between the two.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import NamedTuple, TypeVar
from weakref import WeakValueDictionary

from cachetools import TTLCache

from fournests.server.ops.metrics import Metrics
from fournests.table.refusals import too_many

MINUTE = 60
THREADS = 8
"""For each kind of work."""
THREADS_OF_A_PAYER = 4
MOST_WAITING = 8
"""Of one payer's questions to the coach."""
MOST_PAYERS = 100_000
ACCOUNT_OF_KIND = {"turn": "turn", "history": "history", "coach": "coach", "job": "coach"}

Result = TypeVar("Result")


class Asker(NamedTuple):
    """Who wants work done."""

    visitor: str
    payer: str
    """Whose allowance it comes from: an address, since cookies are free, or for a computer its host."""


class _Share(asyncio.Semaphore):
    """A payer's threads for one kind of work."""

    def __init__(self) -> None:
        super().__init__(THREADS_OF_A_PAYER)
        self.waiting = 0


class WorkerPool:
    """Past the allowance the coach refuses with 429, and all other work waits."""

    def __init__(self, seconds_a_minute: float, metrics: Metrics) -> None:
        self._allowance, self._metrics = seconds_a_minute, metrics
        self._threads = {kind: ThreadPoolExecutor(THREADS, kind) for kind in ACCOUNT_OF_KIND}
        self._paid_off_at: TTLCache[tuple[str, str], float] = TTLCache(MOST_PAYERS, 60 * MINUTE)
        self._queues: WeakValueDictionary[tuple[str, str], asyncio.Lock] = WeakValueDictionary()
        self._shares: WeakValueDictionary[tuple[str, str], _Share] = WeakValueDictionary()

    async def run(self, kind: str, asker: Asker, work: Callable[[], Result]) -> Result:
        """Do some work when its turn comes, and charge for it."""
        account = ACCOUNT_OF_KIND[kind], asker.payer
        if account[0] == "coach":
            share, wait = self._shares.get((kind, asker.payer)), self._debt(account)
            if wait > 0 or (share and share.waiting >= MOST_WAITING):
                raise too_many(f"The limit on thinking is {self._allowance:g} seconds a minute.", wait)
        async with self.turn(kind, asker):
            while (wait := self._debt(account)) > 0:
                await asyncio.sleep(wait)
            running = self._timed(kind, account, work)
            try:
                return await asyncio.shield(running)
            except asyncio.CancelledError:
                # A thread cannot be stopped. One who hangs up and asks again must not get a second.
                await asyncio.wait([running])
                running.cancelled() or running.exception()
                raise

    @asynccontextmanager
    async def turn(self, kind: str, asker: Asker) -> AsyncIterator[None]:
        """Wait behind the visitor's own earlier work, and for one of the payer's threads."""
        share = self._shares.setdefault((kind, asker.payer), _Share())
        queue = self._queues.setdefault((kind, asker.visitor), asyncio.Lock())
        share.waiting += 1
        try:
            async with queue, share:
                yield
        finally:
            share.waiting -= 1

    def close(self) -> None:
        """Drop the work that has not begun."""
        for threads in self._threads.values():
            threads.shutdown(wait=False, cancel_futures=True)

    def _debt(self, account: tuple[str, str]) -> float:
        """For how many seconds it has to wait."""
        return self._paid_off_at.get(account, -MINUTE) - time.monotonic() - MINUTE

    def _timed(
        self, kind: str, account: tuple[str, str], work: Callable[[], Result]
    ) -> asyncio.Future[Result]:
        loop = asyncio.get_running_loop()

        def timed() -> Result:
            began = time.thread_time()
            try:
                return work()
            finally:
                loop.call_soon_threadsafe(self._charge, account, time.thread_time() - began)

        return loop.run_in_executor(self._threads[kind], timed)

    def _charge(self, account: tuple[str, str], seconds: float) -> None:
        owed_until = max(self._paid_off_at.get(account, 0), time.monotonic())
        self._paid_off_at[account] = owed_until + seconds * MINUTE / self._allowance
        self._metrics.thinking.labels(account[0]).inc(seconds)

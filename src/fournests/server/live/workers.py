"""Worker threads, shared fairly, with an allowance of processor time for each who asks.

A visitor has one piece of work running in a lane at a time, and the rest wait behind it. So a newcomer's work
gets a thread at once, and the system shares the processor between the two.
"""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from typing import NamedTuple, TypeVar
from weakref import WeakValueDictionary

from cachetools import TTLCache

from fournests.server.ops.metrics import Metrics
from fournests.table.refusals import too_many

MINUTE = 60
THREADS = 8
"""In each lane."""
THREADS_OF_A_PAYER = 4
MOST_WAITING = 8
"""Of one payer's questions to the coach."""
MOST_PAYERS = 100_000
ACCOUNT_OF_LANE = {"turn": "turn", "history": "history", "coach": "coach", "job": "coach"}

Result = TypeVar("Result")


class Asker(NamedTuple):
    """Who wants work done."""

    visitor: str
    payer: str
    """Whose allowance it comes from: an address, since cookies are free, or for a computer its host."""


class _Share(asyncio.Semaphore):
    """A payer's threads in one lane."""

    def __init__(self) -> None:
        super().__init__(THREADS_OF_A_PAYER)
        self.waiting = 0


class WorkerPool:
    """Past the allowance the coach refuses with 429, and all other work waits."""

    def __init__(self, seconds_a_minute: float, metrics: Metrics) -> None:
        self._allowance, self._metrics = seconds_a_minute, metrics
        self._lanes = {lane: ThreadPoolExecutor(THREADS, lane) for lane in ACCOUNT_OF_LANE}
        self._paid_off_at: TTLCache[tuple[str, str], float] = TTLCache(MOST_PAYERS, 60 * MINUTE)
        self._queues: WeakValueDictionary[tuple[str, str], asyncio.Lock] = WeakValueDictionary()
        self._shares: WeakValueDictionary[tuple[str, str], _Share] = WeakValueDictionary()
        self._is_warming = False

    async def run(self, lane: str, asker: Asker, work: Callable[[], Result]) -> Result:
        """Do some work when its turn comes, and charge for it."""
        account = ACCOUNT_OF_LANE[lane], asker.payer
        share = self._shares.setdefault((lane, asker.payer), _Share())
        if account[0] == "coach" and ((wait := self._debt(account)) > 0 or share.waiting >= MOST_WAITING):
            raise too_many(f"The limit on thinking is {self._allowance:g} seconds a minute.", wait)
        queue = self._queues.setdefault((lane, asker.visitor), asyncio.Lock())
        share.waiting += 1
        try:
            async with queue, share:
                while (wait := self._debt(account)) > 0:
                    await asyncio.sleep(wait)
                return await self._timed(lane, account, work)
        finally:
            share.waiting -= 1

    def warm_up(self) -> None:
        """Have the coach compiled while a game is played, so that its review does not wait."""
        if not self._is_warming:
            self._is_warming = True
            self._lanes["coach"].submit(lambda: import_module("fournests.coach").warm_up())

    def close(self) -> None:
        """Drop the work that has not begun."""
        for lane in self._lanes.values():
            lane.shutdown(wait=False, cancel_futures=True)

    def _debt(self, account: tuple[str, str]) -> float:
        """For how many seconds it has to wait."""
        return self._paid_off_at.get(account, -MINUTE) - time.monotonic() - MINUTE

    def _timed(
        self, lane: str, account: tuple[str, str], work: Callable[[], Result]
    ) -> asyncio.Future[Result]:
        loop = asyncio.get_running_loop()

        def timed() -> Result:
            began = time.thread_time()
            try:
                return work()
            finally:
                loop.call_soon_threadsafe(self._charge, account, time.thread_time() - began)

        return loop.run_in_executor(self._lanes[lane], timed)

    def _charge(self, account: tuple[str, str], seconds: float) -> None:
        owed_until = max(self._paid_off_at.get(account, 0), time.monotonic())
        self._paid_off_at[account] = owed_until + seconds * MINUTE / self._allowance
        self._metrics.thinking.labels(account[0]).inc(seconds)

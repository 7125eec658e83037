"""Work that takes thought, on a few threads, with an allowance of processor time for each who asks."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from typing import TypeVar

from cachetools import TTLCache

from fournests.server.metrics import Metrics
from fournests.server.refusals import too_many

MINUTE = 60
THREADS = 2
MOST_WAITING = 8
MOST_ASKERS = 100_000

Result = TypeVar("Result")


class Thinking:
    """Computers' turns have threads of their own, so that no amount of coaching holds a game up."""

    def __init__(self, seconds_a_minute: float, metrics: Metrics) -> None:
        self._allowance, self._metrics = seconds_a_minute, metrics
        self._lanes = {lane: ThreadPoolExecutor(THREADS, lane) for lane in ("turn", "coach")}
        self._paid_off_at: TTLCache[str, float] = TTLCache(MOST_ASKERS, 60 * MINUTE)
        self._waiting: Counter[str] = Counter()
        self._is_warming = False

    async def run(self, address: str, work: Callable[[], Result], *, patient: bool = False) -> Result:
        """Think for a visitor. Past the allowance it is refused with 429, or if ``patient``, it waits."""
        wait = self._wait_for(address)
        if not patient and (wait > 0 or self._waiting[address] >= MOST_WAITING):
            raise too_many(f"The limit on thinking is {self._allowance:g} seconds a minute.", wait)
        return await self._think("coach", address, work)

    async def for_a_turn(self, host: str, work: Callable[[], Result]) -> Result:
        """Think for a computer player. Past the allowance of its table's host, it plays more slowly."""
        return await self._think("turn", host, work)

    def warm_up(self) -> None:
        """Have the coach compiled while a game is played, so that its review does not wait."""
        if not self._is_warming:
            self._is_warming = True
            self._lanes["coach"].submit(lambda: import_module("fournests.coach").warm_up())

    def close(self) -> None:
        """Drop the work that has not begun."""
        for lane in self._lanes.values():
            lane.shutdown(wait=False, cancel_futures=True)

    def _wait_for(self, asker: str) -> float:
        return self._paid_off_at.get(asker, -MINUTE) - time.monotonic() - MINUTE

    async def _think(self, lane: str, asker: str, work: Callable[[], Result]) -> Result:
        loop = asyncio.get_running_loop()

        def timed() -> Result:
            began = time.thread_time()
            try:
                return work()
            finally:
                loop.call_soon_threadsafe(self._charge, lane, asker, time.thread_time() - began)

        self._waiting[asker] += 1
        try:
            while (wait := self._wait_for(asker)) > 0:
                await asyncio.sleep(wait)
            return await loop.run_in_executor(self._lanes[lane], timed)
        finally:
            self._waiting[asker] -= 1
            if not self._waiting[asker]:
                del self._waiting[asker]

    def _charge(self, lane: str, asker: str, seconds: float) -> None:
        owed_until = max(self._paid_off_at.get(asker, 0), time.monotonic())
        self._paid_off_at[asker] = owed_until + seconds * MINUTE / self._allowance
        self._metrics.thinking.labels(lane).inc(seconds)

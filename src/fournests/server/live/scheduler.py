"""Waking each table when it has something to do by itself.

The time at which a table falls due is stored with it, so any process can take the work up after a crash. If
two do, the versioned write lets only one of them through.
"""

import asyncio
import logging
import time
from contextlib import suppress
from functools import partial

from fournests.server.live.clock import ClockWatch
from fournests.server.live.jobs import Jobs, WorkersFor, compile_the_coach
from fournests.server.live.workers import Asker
from fournests.server.ops.logs import table_tag
from fournests.server.storage.tables import TableStore
from fournests.table.due import CLOCK_TOLERANCE, do_what_is_due, grace_owed, is_ahead, shift_times
from fournests.table.refusals import Refusal, VersionConflict
from fournests.table.registry import Channel, Registry
from fournests.table.table import Table

INTERVAL_SECONDS = 1
SOON = 3
"""Work that is further off than this many seconds is left for a later look, so that it holds no memory."""
RETRY_SECONDS = 2
BROKEN_SECONDS = 60

log = logging.getLogger(__name__)


class Scheduler:
    """Keeps one task for each table with work due."""

    def __init__(self, registry: Registry, store: TableStore, jobs: Jobs, idle_seconds: float) -> None:
        self._registry, self._store, self._jobs, self._idle_seconds = registry, store, jobs, idle_seconds
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._working_since = time.time()
        self._clock = ClockWatch()
        self._skipped = 0.0, 0.0
        """The time at which the clock was last set forward, and the seconds that it gained."""
        self._must_check_times = True  # it may have been set while no server ran
        registry.on_change = self._consider

    async def run(self) -> None:
        """For ever, look for the work that nobody has in hand."""
        try:
            while True:
                self._registry.forget_idle(self._idle_seconds)
                # The process that changed a table gets the first chance at what follows.
                overdue = time.time() - (INTERVAL_SECONDS if self._store.is_shared else 0)
                try:
                    await self._check_times()
                    for table_id in await self._store.due(overdue):
                        self._schedule(self._registry.channel(table_id))
                except Refusal:
                    self._working_since = time.time()
                await asyncio.sleep(INTERVAL_SECONDS)
        finally:
            self._registry.on_change = lambda _channel: None
            for task in self._tasks.values():
                task.cancel()
            await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    def _watch_clock(self) -> None:
        if jump := self._clock.jump():
            self._working_since, self._must_check_times = time.time(), True
            self._skipped = (time.time() - jump, jump) if jump > 0 else (0, 0)

    async def _check_times(self) -> None:
        """Once the clock has been set, take up the tables whose times it has made wrong."""
        self._watch_clock()
        if self._must_check_times:
            for table_id in await self._store.played_after(time.time() + CLOCK_TOLERANCE):
                self._schedule(self._registry.channel(table_id))
            for channel in list(self._registry.channels.values()):
                if channel.table and self._has_wrong_times(channel.table):
                    self._schedule(channel)
            self._must_check_times = False

    def _has_wrong_times(self, table: Table) -> bool:
        return is_ahead(table, time.time()) or self._seconds_lost(table) > 0

    def _seconds_lost(self, table: Table) -> float:
        """What a turn lost to a clock set forward, or to a server that was down. It is given back once."""
        when, seconds = self._skipped
        if table.played_at <= when and table.deadline:
            return seconds
        return grace_owed(table, self._working_since) if table.played_at < self._working_since else 0

    def _consider(self, channel: Channel) -> None:
        compile_the_coach()
        if channel.table is None or _is_soon(channel.table.due_at) or self._has_wrong_times(channel.table):
            self._schedule(channel)

    def _schedule(self, channel: Channel) -> None:
        if channel.id not in self._tasks:
            self._tasks[channel.id] = asyncio.create_task(self._work(channel))

    async def _work(self, channel: Channel) -> None:
        changed = asyncio.Event()
        channel.listeners.add(changed.set)
        try:
            while (wait := await self._try_once(channel, changed)) is not None:
                if wait:
                    with suppress(TimeoutError):
                        await asyncio.wait_for(changed.wait(), wait)
        except Exception:
            log.exception("A table cannot go on", extra={"table": table_tag(channel.id)})
            await asyncio.sleep(BROKEN_SECONDS)
        finally:
            channel.listeners.remove(changed.set)
            del self._tasks[channel.id]

    async def _try_once(self, channel: Channel, changed: asyncio.Event) -> float | None:
        """Returns the seconds until there is more to do, or None if that is not soon."""
        try:
            # Until a table is loaded its host is not known, so it pays for that itself.
            table = await self._registry.look(channel, self._workers_of(channel.id))
            changed.clear()
            self._watch_clock()
            if self._has_wrong_times(table):
                shift = partial(shift_times, seconds=self._seconds_lost(table))
                await self._registry.change(channel, self._workers_of(table.host), shift, table.version)
                return 0
            due = table.due_at
            if due is None or not _is_soon(due):
                return None
            if (wait := due - time.time()) > 0:
                return wait
            await do_what_is_due(self._registry, channel, table, self._workers_of(table.host))
        except VersionConflict:
            pass
        except Refusal as refusal:
            return await self._after_refusal(channel, refusal)
        return 0

    async def _after_refusal(self, channel: Channel, refusal: Refusal) -> float | None:
        if refusal.code == "not_found":
            return None
        if refusal.code == "invalid_record":
            log.warning("A damaged game cannot go on", extra={"table": table_tag(channel.id)})
            await asyncio.sleep(BROKEN_SECONDS)
            return None
        self._working_since = time.time()
        if channel.problem != refusal.problem:
            log.warning(
                "A move is not saved yet", extra={"table": table_tag(channel.id), "cause": str(refusal)}
            )
            channel.problem = refusal.problem
            channel.announce()
        await asyncio.sleep(RETRY_SECONDS)
        return 0

    def _workers_of(self, payer: str) -> WorkersFor:
        return WorkersFor(self._jobs, Asker(payer, payer))


def _is_soon(due: float | None) -> bool:
    return due is not None and due < time.time() + SOON

"""The tables in use. One thing happens at a table at a time, and it is stored before anyone hears of it."""

import asyncio
import logging
import re
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple
from weakref import WeakValueDictionary

from fournests.errors import FourNestsError
from fournests.game.record import MOST_THROWS
from fournests.table import log
from fournests.table.commands import carry_out, seats
from fournests.table.commands.command import Command
from fournests.table.protocols import Head, Storage, Update, Workers
from fournests.table.refusals import NO_SUCH_GAME, Refusal, VersionConflict
from fournests.table.shapes.actions import ActionRequest
from fournests.table.shapes.base import to_json
from fournests.table.shapes.common import Problem
from fournests.table.shapes.tables import Listing
from fournests.table.table import Answered, Table
from fournests.table.views.listing import fresh_line, line_of, listing_json, may_lack_winner
from fournests.table.views.snapshot import is_quick
from fournests.table.views.view import view_of

TABLE_ID = re.compile(r"[\w-]{1,64}", re.ASCII)
IDLE_ROLLS_KEPT = 300_000
TABLE_AS_ROLLS = 200
"""What a table weighs in memory, besides its rolls."""
LITTLE_WORK = 40
"""So many entries, rolls or listings are dealt with on the spot. More go to a worker."""
TRIES = 5
MOST_VERSIONS = 100_000
"""It bounds a log. The longest game that a record can hold takes about 60,000."""


@dataclass(eq=False)
class Channel:
    """A table's place in memory. It lasts while anything refers to it, and a little longer."""

    id: str
    table: Table | None = None
    is_behind: bool = False
    """Whether storage may hold a later version."""
    used_at: float = 0
    problem: Problem | None = None
    """What keeps the computers from playing."""
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    listeners: set[Callable[[], None]] = field(default_factory=set)

    @property
    def settled(self) -> Table | None:
        """The table, if it can be read just as it is."""
        return None if self.is_behind or self.lock.locked() else self.table

    def announce(self) -> None:
        """Tell all who wait for a change."""
        for listener in self.listeners:
            listener()

    def fall_behind(self) -> None:
        """Have the log read again."""
        self.is_behind = True
        self.announce()


class Resent(NamedTuple):
    """A request that was carried out before."""

    caller: str
    request_id: str
    first: Answered


class Registry:
    """Loads tables and changes them. ``on_change`` is told of each channel that it has loaded or changed.

    A table that it returns is as stored until the caller next awaits. For longer, take its `Table.copy`.
    """

    def __init__(self, storage: Storage, clock: Callable[[], float] | None = None) -> None:
        self.storage, self._clock = storage, clock
        self.on_change: Callable[[Channel], None] = lambda _channel: None
        self.channels: WeakValueDictionary[str, Channel] = WeakValueDictionary()
        self._recent: set[Channel] = set()

    def now(self) -> float:
        """Seconds since 1970, to the millisecond, which keeps the log short."""
        return round((self._clock or time.time)(), 3)

    def channel(self, table_id: str) -> Channel:
        """The one channel for this id."""
        if channel := self.channels.get(table_id):
            return channel
        if not TABLE_ID.fullmatch(table_id):
            raise Refusal("not_found", NO_SUCH_GAME)
        return self.channels.setdefault(table_id, Channel(table_id))

    async def add(self, table: Table, workers: Workers, request_id: str | None = None) -> Table:
        """Store a new table and return it; for a resent request, the table that it made."""
        is_short = len(table.game.rolls) <= LITTLE_WORK
        make = partial(log.Checkpoint.of, table)
        checkpoint = make() if is_short else await workers.run("history", make)
        channel = self.channel(await self.storage.add(_head(table), checkpoint, request_id))
        if channel.id == table.id and channel.table is None:
            channel.table = table
            self.on_change(channel)
        return await self.look(channel, workers)

    async def look(self, channel: Channel, workers: Workers, *, allow_cached: bool = False) -> Table:
        """The table. ``allow_cached`` is content with the changes that this process has heard of."""
        table = await self._lock(channel, workers, allow_cached)
        channel.lock.release()
        if allow_cached or table.state.rematch is None:
            return table
        await self._forget_rematch_if_deleted(channel, workers, table.state.rematch)
        return await self.look(channel, workers, allow_cached=True)

    async def act(
        self,
        channel: Channel,
        workers: Workers,
        caller: str,
        request: ActionRequest,
        is_connected: Callable[[str], bool],
        since: int | None = None,
    ) -> Table | Resent:
        """Carry out an action, unless it has been. ``since`` is noted for the answer to a resend."""
        since = since and min(since, MOST_THROWS)
        asked = (caller, request.request_id, since) if request.request_id else None
        for _ in range(TRIES):
            # If another process has gone further than both the caller and we know, the write finds out.
            agrees = channel.table is not None and channel.table.version == request.version
            table = await self._lock(channel, workers, agrees)
            try:
                now = self.now()
                if asked and (first := table.answer_to(caller, asked[1], now)):
                    return Resent(caller, asked[1], first)
                if table.version >= MOST_VERSIONS:
                    raise Refusal(
                        "illegal_action", f"This table has had {MOST_VERSIONS:,} changes, and takes no more."
                    )
                command = Command(caller, request, now, is_connected)
                await self._commit(channel, table, now, partial(carry_out, table, command), asked)
            except VersionConflict:
                continue
            finally:
                channel.lock.release()
            return table
        raise VersionConflict

    async def change(
        self,
        channel: Channel,
        workers: Workers,
        alter: Callable[[Table, float], None],
        version: int | None = None,
    ) -> Table:
        """Make some other change to a table, which is given the time; with a version, only at that one."""
        for _ in range(TRIES):
            table = await self._lock(channel, workers, version is not None)
            try:
                if version in (None, table.version):
                    now = self.now()
                    await self._commit(channel, table, now, partial(alter, table, now), None)
            except VersionConflict:
                continue
            finally:
                channel.lock.release()
            return table
        raise VersionConflict

    async def delete(
        self, channel: Channel, workers: Workers, caller: str, is_connected: Callable[[str], bool] = bool
    ) -> None:
        """Remove a table for good. While others have seats, it stays for them, and the caller leaves it."""
        if (table := await self.readable(channel.id, workers)) is None:
            await self.storage.discard(channel.id, caller)
            return
        has_others = bool({table.host, *table.holders.values()} - {caller, None})
        if has_others and (caller == table.host or table.seats_of(caller) or caller in table.state.left):
            await self.change(
                channel, workers, lambda table, now: seats.depart(table, caller, now, is_connected)
            )
            return
        people = table.host, dict(table.holders)
        table = await self._lock(channel, workers, allow_cached=False)
        try:
            table.check_host(caller)
            if (table.host, table.holders) != people:
                raise Refusal("stale_version", "Somebody has just sat down.")
            channel.fall_behind()
            await self.storage.delete(table.id, table.version)
            channel.table = None
        finally:
            channel.lock.release()
        for earlier in list(self.channels.values()):
            if earlier.table and earlier.table.state.rematch == channel.id:
                await self._forget_rematch_if_deleted(earlier, workers, channel.id)

    async def listings(self, caller: str, workers: Workers) -> list[Listing]:
        """The games that a visitor hosts or has a seat in, the latest first."""
        listed = await self.storage.listed(caller)
        reading = map(line_of, listed)
        lines = (
            list(reading)
            if len(listed) <= LITTLE_WORK
            else await workers.run("history", lambda: list(reading))
        )
        for place, line in enumerate(lines):
            if line is None or may_lack_winner(line):
                if table := await self.readable(listed[place].id, workers):
                    lines[place] = fresh_line(table, caller)
                elif line is None:
                    logging.getLogger(__name__).warning("A damaged game is left out of a list")
        return list(filter(None, lines))

    async def readable(self, table_id: str, workers: Workers) -> Table | None:
        """The table, unless it is damaged or gone."""
        try:
            return await self.look(self.channel(table_id), workers)
        except Refusal as refusal:
            if refusal.code not in ("invalid_record", "not_found"):
                raise
        return None

    async def as_it_was(self, table_id: str, version: int, workers: Workers) -> Table:
        """A table at an earlier version of its log."""
        async with workers.reading():
            entries, checkpoint, _ = await self.storage.read(table_id, None)
            assert checkpoint is not None
            until_then = entries[: version - checkpoint.version]
            return await workers.run("history", partial(log.rebuild, table_id, checkpoint, until_then))

    def reload(self) -> None:
        """Read the logs afresh, since changes to them may have gone unheard."""
        for channel in list(self.channels.values()):
            channel.fall_behind()

    def forget_idle(self, seconds: float) -> None:
        """Let go of the tables that nobody has used for so long, and of the oldest if there are too many."""
        oldest, weight = self.now() - seconds, 0
        for channel in sorted(self._recent, key=lambda channel: -channel.used_at):
            weight += TABLE_AS_ROLLS + (len(channel.table.game.rolls) if channel.table else 0)
            if channel.used_at < oldest or weight > IDLE_ROLLS_KEPT:
                self._recent.remove(channel)

    async def _forget_rematch_if_deleted(self, channel: Channel, workers: Workers, rematch: str) -> None:
        """If that cannot be stored now, the next look tries again."""
        with suppress(Refusal):
            if await self.storage.has(rematch):
                return
            table = await self._lock(channel, workers, allow_cached=False)
            try:
                if table.state.rematch == rematch:
                    forget = partial(setattr, table.state, "rematch", None)
                    await self._commit(channel, table, table.played_at, forget, None)
            finally:
                channel.lock.release()

    async def _lock(self, channel: Channel, workers: Workers, allow_cached: bool) -> Table:
        """The table, with the channel's lock held."""
        while True:
            # Without the lock, or a visitor whose work has to wait would keep the players waiting too.
            loaded = None if channel.table else await self._load(channel, workers)
            await channel.lock.acquire()
            try:
                is_new = channel.table is None
                if is_new:
                    channel.table = loaded
                if is_new or channel.is_behind or (self.storage.is_shared and not allow_cached):
                    await self._catch_up(channel)
            except BaseException:
                channel.lock.release()
                raise
            if table := channel.table:
                channel.used_at = self.now()
                self._recent.add(channel)
                if is_new:
                    self.on_change(channel)
                return table
            channel.lock.release()

    async def _load(self, channel: Channel, workers: Workers) -> Table | None:
        """None if somebody else has loaded it meanwhile, as when a table's sockets return together."""
        async with workers.reading():
            if channel.table:
                return None
            entries, checkpoint, answered = await self.storage.read(channel.id, None)
            assert checkpoint is not None
            rebuild = partial(log.rebuild, channel.id, checkpoint, entries, answered)
            is_short = len(entries) + checkpoint.record.count("\n") <= LITTLE_WORK
            return (
                rebuild()
                if is_short
                else await workers.run("history", lambda: None if channel.table else rebuild())
            )

    async def _catch_up(self, channel: Channel) -> None:
        """Leaves no table if that fails, or if it is so far behind that it is better loaded afresh."""
        table, channel.is_behind = channel.table, False
        if table is None:
            return
        try:
            entries = (await self.storage.read(table.id, table.version)).entries
            if len(entries) > 10 * LITTLE_WORK:
                channel.table = None
            elif entries:
                log.apply(table, entries)
                channel.announce()
        except BaseException:
            channel.table = None
            raise

    async def _commit(
        self, channel: Channel, table: Table, now: float, alter: Callable[[], None], asked: log.Asked | None
    ) -> None:
        version = table.version
        try:
            entry = log.entry_for(table, now, alter, asked)
            people_changed = not entry.get("state", {}).keys().isdisjoint(("host", "holders", "left", "code"))
            successor, table.successor = table.successor, None
            rematch = (_head(successor), log.Checkpoint.of(successor)) if successor else None
            await self.storage.append(Update(_head(table), to_json(entry), people_changed, rematch))
        except BaseException as error:
            # A refused action changes nothing. After any other failure, only storage is to be trusted.
            if table.version != version or table.unlogged or not isinstance(error, FourNestsError):
                channel.table = None
                channel.announce()
            raise
        channel.problem = None
        self.on_change(channel)
        if channel.listeners:
            # Listeners are told once the lock is free. By then the views of a whole batch are made, with no
            # writing to sockets in between to push this code out of the processor's caches.
            if table.view and is_quick(table, None):
                view_of(table).own(table, table.mover or table.host)
            asyncio.get_running_loop().call_soon(channel.announce)


def _head(table: Table) -> Head:
    state = table.state
    return Head(
        table.id,
        table.version,
        state.host,
        state.holders | {-1 - number: visitor for number, visitor in enumerate(state.left)}
        if state.left
        else state.holders,
        state.code,
        table.due_at,
        table.played_at,
        listing_json(table),
        table.game.is_over,
    )

"""The tables in use. One thing happens at a table at a time, and it is stored before anyone hears of it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import TypeVar
from weakref import WeakValueDictionary

from cachetools import LRUCache

from fournests.errors import FourNestsError
from fournests.server.refusals import Refusal, as_refusal
from fournests.server.schemas.actions import ActionRequest
from fournests.server.schemas.common import Problem
from fournests.server.showing import show
from fournests.server.storage.tables import Answer, TableStore
from fournests.server.table import Table

IDLE_TABLES_KEPT = 16
RETRY_SECONDS = 2

Result = TypeVar("Result")
log = logging.getLogger(__name__)


@dataclass(eq=False)
class Room:
    """A table's place in memory. It lasts while a request, a socket or a computer's turn refers to it."""

    id: str
    table: Table | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    problem: Problem | None = None
    """What keeps the computers from playing."""

    def announce(self) -> None:
        """Wake all who wait for a change. They took the event before they looked, so none is missed."""
        self.changed.set()
        self.changed = asyncio.Event()


class Hall:
    """Loads tables, changes them, and plays their computers' turns."""

    def __init__(self, store: TableStore) -> None:
        self._store = store
        self._rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._recent: LRUCache[str, Room] = LRUCache(IDLE_TABLES_KEPT)
        self._computers: dict[str, asyncio.Task[None]] = {}

    def room(self, table_id: str) -> Room:
        """The one room for this id."""
        return self._rooms.setdefault(table_id, Room(table_id))

    async def look(self, table_id: str, question: Callable[[Table], Result]) -> Result:
        """Ask something of a table, as it is stored."""
        async with self._visit(self.room(table_id)) as table:
            return await asyncio.to_thread(question, table)

    async def act(self, table_id: str, caller: str, request: ActionRequest, since: int | None) -> str:
        """Carry out an action, and return the table as JSON. A resent request gets its first answer."""
        room = self.room(table_id)
        async with self._visit(room) as table:
            if request.request_id is not None:
                earlier = await asyncio.to_thread(self._store.answer, table_id, caller, request.request_id)
                if earlier is not None:
                    return earlier

            def change() -> str:
                table.act(caller, request)
                table.version += 1
                shown = show(table, caller, since).model_dump_json()
                self._store.update(
                    table, Answer(caller, request.request_id, shown) if request.request_id else None
                )
                return shown

            return await self._commit(room, change)

    async def change(self, table_id: str, change: Callable[[Table], None]) -> None:
        """Make some other change to a table."""
        room = self.room(table_id)
        async with self._visit(room) as table:
            await self._commit(room, lambda: self._apply(table, change))

    async def delete(self, table_id: str, caller: str) -> None:
        """Remove a table for good."""
        room = self.room(table_id)
        async with self._visit(room) as table:
            table.check_host(caller)
            await self._commit(room, lambda: self._store.delete(table_id))
            room.table = None

    async def reload(self) -> None:
        """Read the tables afresh, after their seats have changed hands in the database."""
        for room in list(self._rooms.values()):
            async with room.lock:
                room.table = None
                room.announce()

    async def close(self) -> None:
        """Stop the computers. Each goes on when its table is next looked at."""
        for task in self._computers.values():
            task.cancel()
        await asyncio.gather(*self._computers.values(), return_exceptions=True)

    @asynccontextmanager
    async def _visit(self, room: Room) -> AsyncIterator[Table]:
        async with room.lock:
            if room.table is None:
                room.table = await asyncio.to_thread(self._store.load, room.id)
            self._recent[room.id] = room
            try:
                yield room.table
            finally:
                if room.table and room.table.computer_is_next and room.id not in self._computers:
                    self._computers[room.id] = asyncio.create_task(self._play_computers(room))

    async def _commit(self, room: Room, change: Callable[[], Result]) -> Result:
        assert room.table is not None, "called only during a visit"
        table, version = room.table, room.table.version
        try:
            result = await asyncio.to_thread(change)
        except BaseException as error:
            # A refused action changes nothing. After any other failure, only the database is to be trusted.
            if table.version != version or not isinstance(error, FourNestsError):
                room.table = None
            raise
        room.problem = None
        room.announce()
        return result

    def _apply(self, table: Table, change: Callable[[Table], None]) -> None:
        change(table)
        table.version += 1
        self._store.update(table)

    async def _play_computers(self, room: Room) -> None:
        try:
            while True:
                async with self._visit(room) as table:
                    if not table.computer_is_next:
                        # Leaving under the lock: whoever next makes it a computer's turn starts a new task.
                        return
                    changed, wait = (
                        room.changed,
                        table.computer_waits or await self._play_one_roll(room, table),
                    )
                if wait:
                    with suppress(TimeoutError):
                        await asyncio.wait_for(changed.wait(), wait)
        except FourNestsError as error:
            if as_refusal(error).problem.code != "not_found":
                log.warning("A computer cannot go on: %s", error)
        finally:
            del self._computers[room.id]

    async def _play_one_roll(self, room: Room, table: Table) -> float:
        """Returns how long to wait before the next try."""
        try:
            await self._commit(room, lambda: self._apply(table, Table.play_computer))
        except Refusal as refusal:
            if room.problem != refusal.problem:
                log.warning("A computer's move is not saved yet: %s", refusal)
                room.problem = refusal.problem
                room.announce()
            return RETRY_SECONDS
        return 0

"""The tables in use. One thing happens at a table at a time, and it is stored before anyone hears of it."""

import asyncio
import re
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TypeVar
from weakref import WeakValueDictionary

from cachetools import TTLCache

from fournests.errors import FourNestsError
from fournests.server.acts import carry_out
from fournests.server.acts.asking import Asking
from fournests.server.refusals import Overtaken, Refusal
from fournests.server.room import Room
from fournests.server.showing import is_quick_to_show, show_as_json
from fournests.server.storage.answers import AnswerStore
from fournests.server.storage.changes import Answer, Change, Scribe
from fournests.server.storage.tables import NO_SUCH_GAME, TableStore
from fournests.server.table import Table

TABLE_ID = re.compile(r"[\w-]{1,64}", re.ASCII)
IDLE_ROLLS_KEPT = 100_000
TABLE_AS_ROLLS = 100
"""What a table weighs besides its rolls."""
TRIES = 5
LARGEST_ANSWER = 1_000_000
"""Of a larger one, only the latest throw is kept for a resend."""

Result = TypeVar("Result")


class Hall:
    """Loads tables and changes them. ``on_change`` is told of each room that it has read in or changed."""

    def __init__(self, store: TableStore, answers: AnswerStore, scribe: Scribe, idle_seconds: float) -> None:
        self.on_change: Callable[[Room], None] = lambda _room: None
        self.rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._store, self._answers, self._scribe = store, answers, scribe
        self._recent: TTLCache[str, Room] = TTLCache(IDLE_ROLLS_KEPT, idle_seconds, getsizeof=_weight)

    def room(self, table_id: str) -> Room:
        """The one room for this id."""
        if not TABLE_ID.fullmatch(table_id):
            raise Refusal("not_found", NO_SUCH_GAME)
        return self.rooms.get(table_id) or self.rooms.setdefault(table_id, Room(table_id))

    @asynccontextmanager
    async def visit(self, room: Room, *, trusting: bool = False) -> AsyncIterator[Table]:
        """The table, to oneself. ``trusting`` is content with the changes that this process has heard of."""
        async with room.lock:
            if room.table is None or room.is_behind or (self._store.is_shared and not trusting):
                known, room.table, room.is_behind = room.table, None, False
                room.table = await asyncio.to_thread(self._store.load, room.id, known)
                if known is None or room.table is not known:
                    room.announce()
                if known is None:
                    self.on_change(room)
            if not trusting or room.id not in self._recent:
                self._recent[room.id] = room
            yield room.table

    async def look(self, table_id: str, question: Callable[[Table], Result]) -> Result:
        """Ask something of a table, as it is stored."""
        async with self.visit(self.room(table_id)) as table:
            return await asyncio.to_thread(question, table)

    async def shown(self, table_id: str, caller: str, since: int | None) -> str:
        """The table as JSON."""
        async with self.visit(self.room(table_id)) as table:
            return await as_json(table, caller, since)

    async def act(self, table_id: str, asking: Asking, since: int | None) -> str:
        """Carry out an action, and return the table as JSON. A resent request gets its first answer."""
        room, caller, request = self.room(table_id), asking.caller, asking.request
        for _ in range(TRIES):
            # If another process has gone further than both the caller and we know, the write finds out.
            agrees = room.table is not None and room.table.version == request.version
            try:
                async with self.visit(room, trusting=agrees) as table:
                    if request.request_id in table.answered.get(caller, ()):
                        return await asyncio.to_thread(
                            self._answers.find, table_id, caller, request.request_id
                        )
                    async with self.changing(room, lambda table: carry_out(table, asking)) as change:
                        shown = await as_json(table, caller, since)
                        if request.request_id:
                            kept = (
                                shown if len(shown) <= LARGEST_ANSWER else await as_json(table, caller, None)
                            )
                            change.keep(table, Answer(caller, request.request_id, kept))
                    return shown
            except Overtaken:
                continue
        raise Overtaken

    async def change(self, table_id: str, alter: Callable[[Table], None]) -> None:
        """Make some other change to a table."""
        room = self.room(table_id)
        for _ in range(TRIES):
            try:
                async with self.visit(room), self.changing(room, alter):
                    pass
            except Overtaken:
                continue
            return
        raise Overtaken

    @asynccontextmanager
    async def changing(self, room: Room, alter: Callable[[Table], None]) -> AsyncIterator[Change]:
        """During a visit: alter the table, and store it as the next version when the block ends."""
        assert room.table is not None, "called only during a visit"
        table = room.table
        version, host, holders = table.version, table.host, dict(table.holders)
        try:
            alter(table)
            table.version += 1
            change = Change.of(table, changed_hands=(host, holders) != (table.host, table.holders))
            yield change
            await self._scribe.store(change)
        except BaseException as error:
            # A refused action changes nothing. After any other failure, only the database is to be trusted.
            if table.version != version or not isinstance(error, FourNestsError):
                room.table = None
                room.announce()
            raise
        table.successor, room.problem = None, None
        room.announce()
        self.on_change(room)

    async def delete(self, table_id: str, check: Callable[[Table], None]) -> None:
        """Remove a table for good, unless the check refuses."""
        room = self.room(table_id)
        async with self.visit(room) as table:
            check(table)
            try:
                await asyncio.to_thread(self._store.delete, table_id, table.version)
            finally:
                room.fall_behind()

    def reload(self) -> None:
        """Read the tables afresh, since changes to them may have gone unheard."""
        for room in list(self.rooms.values()):
            room.fall_behind()

    def forget_idle(self) -> None:
        """Let go of the tables that nobody has used lately."""
        self._recent.expire()


async def as_json(table: Table, caller: str, since: int | None) -> str:
    """During a visit. A long history is written out in a thread, so that other tables go on."""
    if is_quick_to_show(table, since):
        return show_as_json(table, caller, since)
    return await asyncio.to_thread(show_as_json, table, caller, since)


def _weight(room: Room) -> int:
    return TABLE_AS_ROLLS + (len(room.table.game.rolls) if room.table else 0)

"""What the processes on one PostgreSQL database tell each other. With SQLite there are no others.

Nothing rests on a notice arriving: a process that has lost the channel reads everything again.
"""

import asyncio
from contextlib import suppress

from fournests.server.live.presence import HEARD_SECONDS, Presences
from fournests.server.storage.database import Database, Notice
from fournests.server.storage.notices import listening
from fournests.server.storage.site import SiteStore
from fournests.table.refusals import Refusal
from fournests.table.registry import Registry

REPEAT_SECONDS = HEARD_SECONDS / 3


class PubSub:
    """Passes on presence and reactions, and acts on what the others pass on."""

    def __init__(self, database: Database, registry: Registry, presences: Presences, site: SiteStore) -> None:
        self._database, self._registry, self._presences, self._site = database, registry, presences, site
        self._untold: set[str] = set()
        self._notes: list[Notice] = []
        self._site_is_behind = self._is_new = False
        self._has_work = asyncio.Event()

    def broadcast(self, table_id: str, note: str) -> None:
        """Pass something to every socket of a table, wherever it is."""
        self._presences.tell(table_id, note)
        if self._database.is_shared:
            self._notes.append(["note", table_id, note])
            self._has_work.set()

    async def run(self) -> None:
        """Listen and tell, until cancelled."""
        if not self._database.is_shared:
            return
        loop = asyncio.get_running_loop()
        self._presences.on_change = self._mark_untold
        with listening(
            self._database,
            lambda process, notices: loop.call_soon_threadsafe(self._hear, process, notices),
            lambda: loop.call_soon_threadsafe(self._catch_up),
        ):
            try:
                while True:
                    self._presences.forget_silent()
                    self._mark_untold(*self._presences.subscribers)
                    repeat_at = loop.time() + REPEAT_SECONDS
                    while (left := repeat_at - loop.time()) > 0:
                        with suppress(TimeoutError):
                            await asyncio.wait_for(self._has_work.wait(), left)
                        await self._work()
            finally:
                await self._work()

    def _mark_untold(self, *table_ids: str) -> None:
        self._untold.update(table_ids)
        self._has_work.set()

    def _catch_up(self) -> None:
        self._site_is_behind = self._is_new = True
        self._registry.reload()
        self._mark_untold(*self._presences.subscribers)

    def _hear(self, process: str, notices: list[Notice]) -> None:
        for notice in notices:
            match notice:
                case ["changed", table_id] if channel := self._registry.channels.get(table_id):
                    channel.fall_behind()
                case ["note", table_id, note]:
                    self._presences.tell(table_id, note)
                case ["present", table_id, *tags]:
                    self._presences.hear(process, table_id, tags)
                case ["new"]:
                    self._mark_untold(*self._presences.subscribers)
                case ["site"]:
                    self._site_is_behind = True
                    self._has_work.set()

    async def _work(self) -> None:
        self._has_work.clear()
        notices = [["present", table_id, *self._presences.here(table_id)] for table_id in self._untold]
        notices += [*self._notes, *([["new"]] if self._is_new else [])]
        site_is_behind = self._site_is_behind
        self._untold, self._notes, self._site_is_behind, self._is_new = set(), [], False, False
        try:
            if site_is_behind:
                await asyncio.to_thread(self._site.reload)
                self._registry.reload()
                self._presences.identities_changed()
            if notices:
                await asyncio.to_thread(self._tell, notices)
        except Refusal:
            self._site_is_behind |= site_is_behind  # presence is soon repeated, and a reaction may be lost

    def _tell(self, notices: list[Notice]) -> None:
        with self._database.writing(alone=False) as connection:
            self._database.notify(connection, notices)

"""What the server does by itself: computers' turns, turn clocks, and the end of mixing.

The time at which each table falls due is stored with it, so any process can take the work up after a
crash. If two do, the versioned write lets only one of them through.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from fournests.game.events import last_throw
from fournests.game.record import MOST_THROWS
from fournests.server.acts import contributions, playing, stand_ins
from fournests.server.hall import Hall
from fournests.server.logs import table_tag
from fournests.server.refusals import Overtaken, Refusal
from fournests.server.room import Room
from fournests.server.storage.tables import TableStore
from fournests.server.table import Table
from fournests.server.thinking import Thinking

ROUND_SECONDS = 1
SOON = 3
"""Work that is further off than this many seconds is left for a round to find, so that it holds no memory."""
RETRY_SECONDS = 2
BROKEN_SECONDS = 60
GRACE = 30
"""After the server or its database was down, the most seconds for which a turn clock holds back."""

log = logging.getLogger(__name__)


class Attendant:
    """Keeps one task for each table with work due."""

    def __init__(self, hall: Hall, store: TableStore, thinking: Thinking) -> None:
        self._hall, self._store, self._thinking = hall, store, thinking
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._working_since = time.time()
        hall.on_change = self.consider

    def consider(self, room: Room) -> None:
        """Attend to a table, if it has work soon."""
        self._thinking.warm_up()
        if room.table is None or _is_soon(room.table.due_at):
            self._attend(room)

    async def make_rounds(self) -> None:
        """For ever, look for the work that nobody has in hand."""
        try:
            while True:
                self._hall.forget_idle()
                # The process that changed a table gets the first chance at what follows.
                overdue = time.time() - (ROUND_SECONDS if self._store.is_shared else 0)
                try:
                    for table_id in await asyncio.to_thread(self._store.due, overdue):
                        self._attend(self._hall.room(table_id))
                except Refusal:
                    self._working_since = time.time()
                await asyncio.sleep(ROUND_SECONDS)
        finally:
            self._hall.on_change = lambda _room: None
            for task in self._tasks.values():
                task.cancel()
            await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    def _attend(self, room: Room) -> None:
        if room.id not in self._tasks:
            self._tasks[room.id] = asyncio.create_task(self._work(room))

    async def _work(self, room: Room) -> None:
        try:
            while (wait := await self._try_once(room)) is not None:
                if wait:
                    with suppress(TimeoutError):
                        await asyncio.wait_for(room.changed.wait(), wait)
        except Exception:
            log.exception("A table cannot go on", extra={"table": table_tag(room.id)})
            await asyncio.sleep(BROKEN_SECONDS)
        finally:
            del self._tasks[room.id]

    async def _try_once(self, room: Room) -> float | None:
        try:
            return await self._do_what_is_due(room)
        except Overtaken:
            return 0
        except Refusal as refusal:
            if refusal.problem.code == "not_found":
                return None
            if refusal.problem.code == "invalid_record":
                log.warning("A damaged game cannot go on", extra={"table": table_tag(room.id)})
                await asyncio.sleep(BROKEN_SECONDS)
                return None
            self._working_since = time.time()
            if room.problem != refusal.problem:
                log.warning(
                    "A move is not saved yet", extra={"table": table_tag(room.id), "cause": str(refusal)}
                )
                room.problem = refusal.problem
                room.announce()
            await asyncio.sleep(RETRY_SECONDS)
            return 0

    async def _do_what_is_due(self, room: Room) -> float | None:
        """Returns the seconds until there is more, or None if that is not soon."""
        async with self._hall.visit(room) as table:
            room.changed.clear()
            due = self._due_at(table)
            if due is None or not _is_soon(due):
                return None
            if due > time.time():
                return due - time.time()
            if chore := _chore(table):
                async with self._hall.changing(room, chore):
                    return 0
            version, seat = table.version, table.game.turn
            player = table.stand_in_at(seat) or table.game.seats[seat].player
            choose = partial(playing.computers_play, player, playing.coming_roll(table))
        # The table is not locked meanwhile, so people can look at it, undo, or return.
        play = await self._thinking.for_a_turn(table.host, choose)
        async with self._hall.visit(room, trusting=True) as table:
            if table.version == version:
                async with self._hall.changing(room, partial(playing.play_computer, play=play)):
                    pass
        return 0

    def _due_at(self, table: Table) -> float | None:
        if table.deadline is None:
            return table.due_at
        return max(table.deadline, self._working_since + min(table.state.options.clock or 0, GRACE))


def _is_soon(due: float | None) -> bool:
    return due is not None and due < time.time() + SOON


def _chore(table: Table) -> Callable[[Table], None] | None:
    """What is due, unless it is a computer's play."""
    if table.state.mixing_until is not None:
        return contributions.end_mixing
    if not table.computer_is_next:
        return partial(stand_ins.call, seat=table.awaited)
    if last_throw(table.game) + 1 >= MOST_THROWS and table.game.roll is None:
        return lambda endless: endless.game.give_up()
    return None

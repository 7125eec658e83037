"""Who is connected to each table, here and at other processes. It is kept in memory alone."""

import time
from collections.abc import Callable, Iterable

from fournests.server.room import Listener, Room
from fournests.server.schemas.online import Presence
from fournests.server.table import Table

TAG_LENGTH = 16
HEARD_SECONDS = 15
"""For how long another process is believed, unless it says so again."""


class Register:
    """A visitor is connected while any socket of theirs is, so an old one's closing changes nothing."""

    def __init__(self, identity: Callable[[str], str]) -> None:
        self.occupied: dict[str, Room] = {}
        self.on_change: Callable[[str], None] = lambda _table_id: None
        self._identity = identity
        self._elsewhere: dict[str, dict[str, tuple[float, set[str]]]] = {}

    def enter(self, room: Room, listener: Listener) -> None:
        """Count a socket in."""
        room.listeners.add(listener)
        self.occupied[room.id] = room
        self._changed(room)

    def leave(self, room: Room, listener: Listener) -> None:
        """Count a socket out."""
        room.listeners.remove(listener)
        if not room.listeners:
            del self.occupied[room.id]
        self._changed(room)

    def here(self, table_id: str) -> set[str]:
        """A tag for each visitor with a socket to this process."""
        listeners = self.occupied[table_id].listeners if table_id in self.occupied else ()
        return {self._identity(listener.visitor)[:TAG_LENGTH] for listener in listeners}

    def hear(self, process: str, table_id: str, tags: Iterable[str]) -> None:
        """Take another process's word for who is there."""
        others, told = self._elsewhere.setdefault(table_id, {}), set(tags)
        _, before = others.pop(process, (0, set()))
        if told:
            others[process] = time.monotonic() + HEARD_SECONDS, told
        elif not others:
            del self._elsewhere[table_id]
        if told != before and table_id in self.occupied:
            self.occupied[table_id].announce()

    def forget_silent(self) -> None:
        """Count out the visitors of a process that has died."""
        for table_id, others in list(self._elsewhere.items()):
            for process, (until, _) in list(others.items()):
                if until < time.monotonic():
                    self.hear(process, table_id, ())

    def is_connected(self, table_id: str, visitor: str) -> bool:
        """Whether a visitor has the table open anywhere."""
        return visitor[:TAG_LENGTH] in self._everywhere(table_id)

    def at(self, table: Table) -> Presence:
        """Who is connected, by seat."""
        tags, host = self._everywhere(table.id), table.host[:TAG_LENGTH]
        seated = {seat: holder[:TAG_LENGTH] for seat, holder in table.holders.items() if holder}
        return Presence(
            seats=sorted(seat for seat, tag in seated.items() if tag in tags),
            host=host in tags,
            watchers=len(tags - {host, *seated.values()}),
        )

    def _everywhere(self, table_id: str) -> set[str]:
        return self.here(table_id).union(*(tags for _, tags in self._elsewhere.get(table_id, {}).values()))

    def _changed(self, room: Room) -> None:
        room.announce()
        self.on_change(room.id)

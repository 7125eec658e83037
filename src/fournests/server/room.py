"""A table's place in memory, and the sockets that listen to it."""

import asyncio
from collections import deque
from dataclasses import dataclass, field

from fournests.server.schemas.common import Problem
from fournests.server.table import Table

REMARKS_KEPT = 16


@dataclass(eq=False)
class Listener:
    """One socket. It holds no queue of states: when woken, it sends the latest."""

    visitor: str
    woken: asyncio.Event = field(default_factory=asyncio.Event)
    remarks: deque[str] = field(default_factory=lambda: deque(maxlen=REMARKS_KEPT))
    """Reactions and pings that are still to be sent. A slow socket misses the oldest."""

    def tell(self, remark: str) -> None:
        """Send something that is no part of the table."""
        self.remarks.append(remark)
        self.woken.set()


@dataclass(eq=False)
class Room:
    """It lasts while a request, a socket or a computer's turn refers to it, and a little longer."""

    id: str
    table: Table | None = None
    is_behind: bool = False
    """Whether the database may hold a later version."""
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    listeners: set[Listener] = field(default_factory=set)
    problem: Problem | None = None
    """What keeps the computers from playing."""
    presence: str | None = None
    """Who is connected, as it is sent, once a socket has worked that out since the last announcement."""

    def announce(self) -> None:
        """Wake all who wait for a change. Each clears its event before it looks, so none is missed."""
        self.presence = None
        self.changed.set()
        for listener in self.listeners:
            listener.woken.set()

    def fall_behind(self) -> None:
        """Have the table read again."""
        self.is_behind = True
        self.announce()

    def tell(self, remark: str) -> None:
        """Pass a remark to every socket."""
        for listener in self.listeners:
            listener.tell(remark)

"""Who is connected to each table, here and at other processes. It is kept in memory alone."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Protocol

from fournests.server.live.messages import Presence
from fournests.table.registry import Channel
from fournests.table.shapes.base import to_json
from fournests.table.table import Table

TAG_LENGTH = 16
HEARD_SECONDS = 15
"""For how long another process is believed, unless it says so again."""


class Listener(Protocol):
    """One socket."""

    visitor: str

    def on_change(self) -> None:
        """Send whatever is new of the table and of who is there."""

    def tell(self, note: str) -> None:
        """Send something that is no part of the table."""


@dataclass(eq=False)
class Subscribers:
    """The sockets that this process has at one table."""

    channel: Channel
    listeners: set[Listener] = field(default_factory=set)
    told: tuple[str, dict[int, str | None], str] | None = None
    """The latest presence message, after the host and the holders that it was made for."""


class Presences:
    """A visitor is connected while any socket of theirs is, so an old one's closing changes nothing."""

    def __init__(self, identity: Callable[[str], str]) -> None:
        self.subscribers: dict[str, Subscribers] = {}
        self.on_change: Callable[[str], None] = lambda _table_id: None
        self._identity = identity
        self._elsewhere: dict[str, dict[str, tuple[float, set[str]]]] = {}

    def enter(self, channel: Channel, listener: Listener) -> None:
        """Count a socket in."""
        group = self.subscribers.setdefault(channel.id, Subscribers(channel))
        group.listeners.add(listener)
        channel.listeners.add(listener.on_change)
        _announce(group)
        self.on_change(channel.id)

    def leave(self, channel: Channel, listener: Listener) -> None:
        """Count a socket out."""
        group = self.subscribers[channel.id]
        group.listeners.remove(listener)
        channel.listeners.remove(listener.on_change)
        if not group.listeners:
            del self.subscribers[channel.id]
        _announce(group)
        self.on_change(channel.id)

    def listeners(self, table_id: str) -> set[Listener]:
        """A table's sockets to this process."""
        return group.listeners if (group := self.subscribers.get(table_id)) else set()

    def tell(self, table_id: str, note: str) -> None:
        """Pass a note to each of those."""
        for listener in self.listeners(table_id):
            listener.tell(note)

    def here(self, table_id: str) -> set[str]:
        """A tag for each visitor with one of those."""
        return {self._identity(listener.visitor)[:TAG_LENGTH] for listener in self.listeners(table_id)}

    def hear(self, process: str, table_id: str, tags: Iterable[str]) -> None:
        """Take another process's word for who is there."""
        others, told = self._elsewhere.setdefault(table_id, {}), set(tags)
        _, before = others.pop(process, (0, set()))
        if told:
            others[process] = time.monotonic() + HEARD_SECONDS, told
        elif not others:
            del self._elsewhere[table_id]
        if told != before and table_id in self.subscribers:
            _announce(self.subscribers[table_id])

    def forget_silent(self) -> None:
        """Count out the visitors of a process that has died."""
        for table_id, others in list(self._elsewhere.items()):
            for process, (until, _) in list(others.items()):
                if until < time.monotonic():
                    self.hear(process, table_id, ())

    def identities_changed(self) -> None:
        """Work every presence out again, since a visitor may have become the owner."""
        for group in self.subscribers.values():
            _announce(group)

    def is_connected(self, table_id: str, visitor: str) -> bool:
        """Whether a visitor has the table open anywhere."""
        return visitor[:TAG_LENGTH] in self._everywhere(table_id)

    def message(self, table: Table) -> str:
        """Who is connected, by seat, as it is sent to the sockets of this table."""
        group, state = self.subscribers[table.id], table.state
        if (told := group.told) is None or told[0] != state.host or told[1] != state.holders:
            tags, host = self._everywhere(table.id), state.host[:TAG_LENGTH]
            seated = {seat: holder[:TAG_LENGTH] for seat, holder in state.holders.items() if holder}
            presence = Presence(
                seats=sorted(seat for seat, tag in seated.items() if tag in tags),
                host=host in tags,
                watchers=len(tags - {host, *seated.values()}),
            )
            told = group.told = state.host, state.holders.copy(), to_json(presence)
        return told[2]

    def _everywhere(self, table_id: str) -> set[str]:
        return self.here(table_id).union(*(tags for _, tags in self._elsewhere.get(table_id, {}).values()))


def _announce(group: Subscribers) -> None:
    group.told = None
    group.channel.announce()

"""Appending to tables' logs. Updates that come together share one wait for the disk."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from typing import Any

from sqlalchemy import Connection, bindparam, delete, insert, update

from fournests.server.ops.metrics import Metrics
from fournests.server.storage.database import Database
from fournests.server.storage.rows import add_seats, add_table, head_row
from fournests.server.storage.schema import log, seats, tables
from fournests.table.protocols import Update
from fournests.table.refusals import VersionConflict

GATHERING_SECONDS = 0.025
ROWS_A_STATEMENT = 150
"""SQLite took at most 999 values in one before version 3.32."""

NEXT_VERSION = update(tables).where(tables.c.id == bindparam("table"), tables.c.version == bindparam("was"))
APPEND = insert(log)
SQLITE_NEXT_VERSION = """
WITH new (id, version, due_at, listing, played_at, compress_at) AS (VALUES {})
UPDATE tables SET (version, due_at, listing, played_at, compress_at) =
    (SELECT version, due_at, listing, played_at, compress_at FROM new WHERE new.id = tables.id)
WHERE id IN (SELECT id FROM new) AND version = (SELECT version - 1 FROM new WHERE new.id = tables.id)
"""
SQLITE_APPEND = "INSERT INTO log (table_id, version, entry) VALUES {}"


class _SomeConflict(Exception):
    """Rolls a batch back."""


class BatchWriter:
    """Writes on one thread. What arrives during a commit goes into the next."""

    def __init__(self, database: Database, metrics: Metrics) -> None:
        self._database, self._metrics = database, metrics
        self._thread = ThreadPoolExecutor(1, "writer")
        self._waiting: list[tuple[Update, asyncio.Future[None]]] = []
        self._gathering: asyncio.Event | None = None
        self._are_held = False
        self._writing: asyncio.Task[None] | None = None

    def append(self, next_version: Update) -> asyncio.Future[None]:
        """Is done once the update is on disk."""
        stored: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append((next_version, stored))
        self._writing = self._writing or asyncio.create_task(self._write_all())
        return stored

    async def next_batch(self) -> None:
        """Wait until a batch that is gathering is about to be written.

        An action would wait for that anyway. Carried out one after another, they take far less time, since
        their code stays in the processor's caches.
        """
        if self._gathering:
            self._are_held = True
            await self._gathering.wait()

    async def close(self) -> None:
        """Finish what is being written."""
        if self._writing:
            await self._writing
        self._thread.shutdown()

    async def _write_all(self) -> None:
        while self._waiting:
            # In one order, so that two processes never wait for each other's rows.
            batch, self._waiting = sorted(self._waiting, key=lambda each: each[0].head.id), []
            self._gathering = asyncio.Event()
            writing = asyncio.wrap_future(self._thread.submit(self._write, [each for each, _ in batch]))
            await asyncio.wait([writing])
            error = writing.exception()
            outcomes = [False] * len(batch) if error else writing.result()
            for (_, stored), is_made in zip(batch, outcomes, strict=True):
                if not stored.cancelled():
                    stored.set_result(None) if is_made else stored.set_exception(error or VersionConflict())
            # A busy server gathers a few updates for each commit. A quiet one has nothing waiting on this.
            if len(batch) > 1 or self._waiting or self._are_held:
                await asyncio.sleep(GATHERING_SECONDS)
            gathered, self._gathering, self._are_held = self._gathering, None, False
            gathered.set()
            await asyncio.sleep(0)
        self._writing = None

    def _write(self, updates: list[Update]) -> list[bool]:
        """Whether each was made. They are tried together, since another writer seldom gets in first."""
        try:
            with self._metrics.writes.time(), self._database.writing(alone=False) as connection:
                if self._move_heads(connection, updates) != len(updates):
                    raise _SomeConflict
                self._append(connection, updates)
            outcomes = [True] * len(updates)
        except _SomeConflict:
            with self._database.writing(alone=False) as connection:
                outcomes = [bool(self._move_heads(connection, [each])) for each in updates]
                if made := [each for each, is_made in zip(updates, outcomes, strict=True) if is_made]:
                    self._append(connection, made)
        self._metrics.changes.inc(sum(outcomes))
        return outcomes

    def _move_heads(self, connection: Connection, updates: list[Update]) -> int:
        """Give each table its next version, if it has the one before; returns how many had."""
        heads = [each.head for each in updates]
        if self._database.is_shared:
            rows = [head_row(head) | {"table": head.id, "was": head.version - 1} for head in heads]
            return connection.execute(NEXT_VERSION, rows).rowcount
        return _in_few_statements(
            connection, SQLITE_NEXT_VERSION, [(head.id, *head_row(head).values()) for head in heads]
        )

    def _append(self, connection: Connection, updates: list[Update]) -> None:
        rows = [(each.head.id, each.head.version, each.entry) for each in updates]
        if self._database.is_shared:
            connection.execute(
                APPEND, [dict(zip(("table_id", "version", "entry"), row, strict=True)) for row in rows]
            )
        else:
            _in_few_statements(connection, SQLITE_APPEND, rows)
        for head, _, people_changed, rematch in updates:
            if people_changed:
                this = update(tables).where(tables.c.id == head.id)
                # A request's id belongs to the host who sent it.
                connection.execute(
                    this.where(tables.c.host != head.host).values(host=head.host, request_id=None)
                )
                connection.execute(this.values(code=head.code))
                connection.execute(delete(seats).where(seats.c.table_id == head.id))
                add_seats(connection, head)
            if rematch:
                add_table(connection, *rematch)
        self._database.notify(connection, [["changed", each.head.id] for each in updates])


def _in_few_statements(sqlite: Connection, statement: str, rows: Sequence[tuple[object, ...]]) -> int:
    """Returns how many rows changed. Row by row, each would wait to get Python's lock back from the loop."""
    driver: Any = sqlite.connection.driver_connection
    before, marks = driver.total_changes, f"({','.join('?' * len(rows[0]))})"
    for start in range(0, len(rows), ROWS_A_STATEMENT):
        some = rows[start : start + ROWS_A_STATEMENT]
        sqlite.exec_driver_sql(
            statement.format(",".join([marks] * len(some))), tuple(chain.from_iterable(some))
        )
    return int(driver.total_changes - before)

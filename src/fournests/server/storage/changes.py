"""Storing the next version of a table. Changes that come together share one wait for the disk."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from sqlalchemy import Connection, bindparam, delete, insert, update

from fournests.server.metrics import Metrics
from fournests.server.refusals import Overtaken
from fournests.server.storage.database import Database
from fournests.server.storage.rows import add_seats, add_table, table_row
from fournests.server.storage.schema import answers, seats, tables
from fournests.server.table import Table

GATHERING_SECONDS = 0.008
ANSWERS_KEPT = 20
"""For how many of a caller's actions a resend gets its first answer. An older one is refused as stale."""

NEXT_VERSION = update(tables).where(tables.c.id == bindparam("table"), tables.c.version == bindparam("was"))
KEEP_ANSWER = insert(answers)
FORGET_ANSWER = delete(answers).where(*(column == bindparam(column.name) for column in answers.primary_key))


class Answer(NamedTuple):
    """What a request was told."""

    caller: str
    request_id: str
    answer: str


@dataclass
class Change:
    """A table that is one version on from what is stored."""

    table_id: str
    row: dict[str, Any]
    host: str
    holders: dict[int, str | None] | None
    """None if nothing has changed hands."""
    successor: Table | None
    kept: list[dict[str, Any]] = field(default_factory=list)
    forgotten: list[dict[str, Any]] = field(default_factory=list)

    @classmethod
    def of(cls, table: Table, *, changed_hands: bool) -> Self:
        """The table as it stands now."""
        holders = dict(table.holders) if changed_hands else None
        return cls(table.id, table_row(table), table.host, holders, table.successor)

    def keep(self, table: Table, answer: Answer) -> None:
        """Store with it the answer that will tell of it, in place of that caller's oldest."""
        theirs = table.answered.setdefault(answer.caller, [])
        theirs.append(answer.request_id)
        self.kept.append({"table_id": table.id, "version": table.version, **answer._asdict()})
        if len(theirs) > ANSWERS_KEPT:
            self.forgotten.append(
                {"table_id": table.id, "caller": answer.caller, "request_id": theirs.pop(0)}
            )


class Scribe:
    """Writes on one thread. What arrives during a commit goes into the next."""

    def __init__(self, database: Database, metrics: Metrics) -> None:
        self._database, self._metrics = database, metrics
        self._thread = ThreadPoolExecutor(1, "scribe")
        self._waiting: list[tuple[Change, asyncio.Future[bool]]] = []
        self._writing: asyncio.Task[None] | None = None

    async def store(self, change: Change) -> None:
        """Returns once the change is on disk."""
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((change, stored))
        self._writing = self._writing or asyncio.create_task(self._write_all())
        if not await stored:
            raise Overtaken

    async def close(self) -> None:
        """Finish what is being written."""
        if self._writing:
            await self._writing
        self._thread.shutdown()

    async def _write_all(self) -> None:
        while self._waiting:
            # In one order, so that two processes never wait for each other's rows.
            batch, self._waiting = sorted(self._waiting, key=lambda each: each[0].table_id), []
            writing = asyncio.wrap_future(self._thread.submit(self._write, [change for change, _ in batch]))
            await asyncio.wait([writing])
            for index, (_, stored) in enumerate(batch):
                if stored.cancelled():
                    continue
                if error := writing.exception():
                    stored.set_exception(error)
                else:
                    stored.set_result(writing.result()[index])
            # A busy server gathers a few changes for each commit. A quiet one has nothing waiting on this.
            await asyncio.sleep(GATHERING_SECONDS if len(batch) > 1 or self._waiting else 0)
        self._writing = None

    def _write(self, changes: list[Change]) -> list[bool]:
        with self._metrics.writes.time(), self._database.writing(alone=False) as connection:
            outcomes = [_write_one(connection, change) for change in changes]
            made = [change for change, outcome in zip(changes, outcomes, strict=True) if outcome]
            if forgotten := [row for change in made for row in change.forgotten]:
                connection.execute(FORGET_ANSWER, forgotten)
            if kept := [row for change in made for row in change.kept]:
                connection.execute(KEEP_ANSWER, kept)
            self._database.notify(connection, [["changed", change.table_id] for change in made])
        self._metrics.changes.inc(len(made))
        return outcomes


def _write_one(connection: Connection, change: Change) -> bool:
    which = {"table": change.table_id, "was": change.row["version"] - 1}
    if not connection.execute(NEXT_VERSION, change.row | which).rowcount:
        return False
    if change.holders is not None:
        # A request's id belongs to the host who sent it.
        other_host = (tables.c.id == change.table_id) & (tables.c.host != change.host)
        connection.execute(update(tables).where(other_host).values(host=change.host, request_id=None))
        connection.execute(delete(seats).where(seats.c.table_id == change.table_id))
        add_seats(connection, change.table_id, change.holders)
    if change.successor:
        add_table(connection, change.successor)
    return True

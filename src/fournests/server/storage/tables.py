"""Tables in the database: the `Storage` that `fournests.table` asks for, and what a server looks up."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Coroutine, Sequence
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from sqlalchemy import Connection, bindparam, delete, func, insert, literal, select, update

from fournests.server.ops.limits import Limits
from fournests.server.storage.database import Database
from fournests.server.storage.rows import add_table
from fournests.server.storage.schema import answers, checkpoints, dice_secrets, findings, log, seats, tables
from fournests.server.storage.writer import BatchWriter
from fournests.table.log import Checkpoint, decompress
from fournests.table.protocols import Head, Listed, Stored, Update
from fournests.table.refusals import NO_SUCH_GAME, Refusal, VersionConflict, damaged, too_many

DUE_AT_ONCE = 500
HOUR = 3600

ID = bindparam("table", type_=tables.c.id.type)
VERSION = select(tables.c.version).where(tables.c.id == ID)
CHECKPOINT = select(checkpoints).where(checkpoints.c.table_id == ID)
SECRETS = select(dice_secrets.c.secret).where(dice_secrets.c.table_id == ID)
ANSWERED = (
    select(answers.c.caller, answers.c.request_id, answers.c.version)
    .where(answers.c.table_id == ID)
    .order_by(answers.c.version)
)
LOG_AFTER = (
    select(log.c.entry, log.c.compressed)
    .where(log.c.table_id == ID, log.c.version > bindparam("after"))
    .order_by(log.c.version)
)

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def on_a_thread(query: Callable[Arguments, Result]) -> Callable[Arguments, Coroutine[Any, Any, Result]]:
    """So that the event loop does not wait for the database."""

    @wraps(query)
    async def run(*arguments: Arguments.args, **named: Arguments.kwargs) -> Result:
        return await asyncio.to_thread(query, *arguments, **named)

    return run


class TableStore:
    """Every method is one transaction. Those of `Storage` are described there."""

    def __init__(self, database: Database, writer: BatchWriter, limits: Limits) -> None:
        self._database, self._writer, self._limits = database, writer, limits
        self.is_shared = database.is_shared

    @on_a_thread
    def add(self, head: Head, checkpoint: Checkpoint, request_id: str | None) -> str:
        made = select(tables.c.id).where(tables.c.host == head.host, tables.c.request_id == request_id)
        with self._database.writing() as connection:
            if request_id and (earlier := connection.scalar(made)):
                return str(earlier)
            self._check_capacity(connection, head.host)
            add_table(connection, head, checkpoint, request_id)
        return head.id

    async def append(self, update: Update) -> None:
        await self._writer.append(update)

    @on_a_thread
    def read(self, table_id: str, after: int | None) -> Stored:
        return read_table(self._database, table_id, after)

    @on_a_thread
    def has(self, table_id: str) -> bool:
        with self._database.reading() as connection:
            return connection.scalar(VERSION, {"table": table_id}) is not None

    @on_a_thread
    def stored_answer(self, table_id: str, caller: str, request_id: str) -> str | None:
        asked = select(answers.c.answer).filter_by(table_id=table_id, caller=caller, request_id=request_id)
        with self._database.reading() as connection:
            answer: str | None = connection.scalar(asked)
        return answer

    @on_a_thread
    def delete(self, table_id: str, version: int | None) -> None:
        which = {"id": table_id} if version is None else {"id": table_id, "version": version}
        with self._database.writing() as connection:
            if not connection.execute(delete(tables).filter_by(**which)).rowcount:
                raise Refusal("not_found", NO_SUCH_GAME) if version is None else VersionConflict()
            self._database.notify(connection, [["changed", table_id]])

    @on_a_thread
    def discard(self, table_id: str, caller: str) -> None:
        this, its_seats = tables.c.id == table_id, seats.c.table_id == table_id
        with self._database.writing() as connection:
            if (host := connection.scalar(select(tables.c.host).where(this))) is None:
                raise Refusal("not_found", NO_SUCH_GAME)
            people = [
                host,
                *connection.scalars(select(seats.c.holder).where(its_seats).order_by(seats.c.seat)),
            ]
            if caller not in people:
                raise Refusal("not_host", "Only the host of this game may do that.")
            if others := [each for each in people if each not in (caller, None)]:
                connection.execute(
                    update(seats).where(its_seats, seats.c.holder == caller).values(holder=None)
                )
                connection.execute(update(tables).where(this).values(host=others[0], request_id=None))
            else:
                connection.execute(delete(tables).where(this))
            self._database.notify(connection, [["changed", table_id]])

    @on_a_thread
    def listed(self, caller: str) -> list[Listed]:
        return list_tables(self._database, caller)

    @on_a_thread
    def all_listed(self, skip: int, most: int) -> tuple[int, list[Listed]]:
        """How many tables there are, and some of them, the latest first."""
        latest = select(tables.c.id, tables.c.listing, tables.c.played_at).order_by(tables.c.played_at.desc())
        with self._database.reading_games() as connection:
            rows = connection.execute(latest.offset(skip).limit(most))
            page = [Listed(row.id, row.listing, row.played_at, False, []) for row in rows]
            return connection.execute(select(func.count()).select_from(tables)).scalar_one(), page

    @on_a_thread
    def findings(self, table_ids: Sequence[str], edition: str) -> dict[str, str]:
        asked = select(findings).where(findings.c.table_id.in_(table_ids), findings.c.edition == edition)
        with self._database.reading_games() as connection:
            return {row.table_id: row.findings for row in connection.execute(asked)}

    @on_a_thread
    def keep_findings(self, table_id: str, edition: str, found: str) -> None:
        # Nothing is stored for a table that has been deleted meanwhile.
        row = select(tables.c.id, literal(edition), literal(found)).where(tables.c.id == table_id)
        with self._database.writing() as connection:
            connection.execute(delete(findings).where(findings.c.table_id == table_id))
            connection.execute(insert(findings).from_select(["table_id", "edition", "findings"], row))

    @on_a_thread
    def check_capacity(self, host: str) -> None:
        """Refuse if this visitor can have no more tables."""
        with self._database.reading() as connection:
            self._check_capacity(connection, host)

    @on_a_thread
    def with_code(self, code: str) -> str:
        """The id of the table that has a short code."""
        with self._database.reading() as connection:
            if (found := connection.scalar(select(tables.c.id).where(tables.c.code == code))) is None:
                raise Refusal("not_found", "No game has that code.")
        return str(found)

    @on_a_thread
    def due(self, when: float) -> list[str]:
        """The tables at which the server has had something to do since this time, the longest first."""
        overdue = select(tables.c.id).where(tables.c.due_at <= when).order_by(tables.c.due_at)
        with self._database.reading() as connection:
            return list(connection.scalars(overdue.limit(DUE_AT_ONCE)))

    @on_a_thread
    def played_after(self, when: float) -> list[str]:
        """Those of the tables with work to come that were changed after this time. It reads every row."""
        later = select(tables.c.id).where(tables.c.due_at.is_not(None), tables.c.played_at > when)
        with self._database.reading() as connection:
            return list(connection.scalars(later))

    def _check_capacity(self, connection: Connection, host: str) -> None:
        count, limits = select(func.count()).select_from(tables), self._limits
        if connection.execute(count.where(tables.c.host == host)).scalar_one() >= limits.tables:
            raise too_many(f"You can keep {limits.tables} games. Delete some first.", HOUR, "too_many_tables")
        if connection.execute(count).scalar_one() >= limits.all_tables:
            raise too_many("This server holds as many games as its owner allows.", HOUR, "too_many_tables")


def read_table(database: Database, table_id: str, after: int | None) -> Stored:
    """`Storage.read`, on this thread."""
    which, stored = {"table": table_id}, Stored([])
    with database.reading_games() as connection:
        if (version := connection.scalar(VERSION, which)) is None:
            raise Refusal("not_found", NO_SUCH_GAME)
        if after is None:
            row = connection.execute(CHECKPOINT, which).first()
            if row is None or not isinstance(row.record, str):  # SQLite lets any column hold bytes
                raise damaged("Its record is missing.")
            secrets, after = connection.scalars(SECRETS, which).all(), row.version
            checkpoint = Checkpoint(row.version, row.played_at, row.record, row.state, secrets)
            answered = [
                (each.caller, each.request_id, each.version) for each in connection.execute(ANSWERED, which)
            ]
            stored = Stored([], checkpoint, answered)
        if version <= after:
            return stored
        rows = connection.execute(LOG_AFTER, which | {"after": after}).all()
    entries = [each for entry, packed in rows for each in (decompress(packed) if packed else [entry])]
    if len(entries) < version - after:
        raise damaged("A part of its log is missing.")
    return stored._replace(entries=entries[after - version :])  # compressed ones may begin earlier


def list_tables(database: Database, caller: str) -> list[Listed]:
    """`Storage.listed`, on this thread."""
    held = select(seats.c.table_id, seats.c.seat).where(seats.c.holder == caller)
    hosted = select(tables.c.id).where(tables.c.host == caller)
    theirs = tables.c.id.in_(hosted.union(held.with_only_columns(seats.c.table_id)))
    listed = select(tables.c.id, tables.c.listing, tables.c.played_at, tables.c.host).where(theirs)
    own_seats = defaultdict(list)
    with database.reading_games() as connection:
        for table_id, seat in connection.execute(held):
            own_seats[table_id].append(seat)
        rows = connection.execute(listed.order_by(tables.c.played_at.desc())).all()
    return [Listed(row.id, row.listing, row.played_at, row.host == caller, own_seats[row.id]) for row in rows]

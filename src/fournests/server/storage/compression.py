"""Making the log of a finished or idle table into one small row."""

import asyncio
import time
from contextlib import suppress

from sqlalchemy import delete, insert, select, update

from fournests.server.storage.database import Database
from fournests.server.storage.schema import answers, log, tables
from fournests.table.log import compress
from fournests.table.refusals import Refusal
from fournests.table.table import ANSWER_SECONDS

INTERVAL_SECONDS = 10
TABLES_AT_ONCE = 200
PAUSE_SECONDS = 0.02


async def keep_compressing(database: Database) -> None:
    """For ever. It takes one table at a time, since games wait for the same lock."""
    while True:
        with suppress(Refusal):
            some = await asyncio.to_thread(_waiting, database)
            for table_id, version in some:
                await asyncio.to_thread(compress_log, database, table_id, version)
                await asyncio.sleep(PAUSE_SECONDS)
            if some:
                await asyncio.to_thread(database.give_space_back)
        await asyncio.sleep(INTERVAL_SECONDS)


def compress_log(database: Database, table_id: str, version: int) -> None:
    """Unless the table has gone past this version."""
    plain = (log.c.table_id == table_id) & log.c.compressed.is_(None) & (log.c.version <= version)
    with database.reading_games() as connection:
        entries = connection.scalars(select(log.c.entry).where(plain).order_by(log.c.version)).all()
        played_at = connection.scalar(select(tables.c.played_at).where(tables.c.id == table_id)) or 0
    try:
        compressed = compress(entries) if entries else None
    except (ValueError, TypeError, LookupError):
        compressed = None  # a damaged log stays as it is
    waits = (tables.c.id == table_id) & (tables.c.version == version) & tables.c.compress_at.is_not(None)
    with database.writing() as connection:
        if not connection.execute(update(tables).where(waits).values(compress_at=None)).rowcount:
            return
        if compressed:
            connection.execute(delete(log).where(plain))
            connection.execute(insert(log).values(table_id=table_id, version=version, compressed=compressed))
        theirs, expiry = answers.c.table_id == table_id, played_at + ANSWER_SECONDS
        if expiry <= time.time():
            connection.execute(delete(answers).where(theirs))
        elif connection.scalar(select(answers.c.version).where(theirs).limit(1)):
            connection.execute(update(tables).where(tables.c.id == table_id).values(compress_at=expiry))


def _waiting(database: Database) -> list[tuple[str, int]]:
    waiting = select(tables.c.id, tables.c.version).where(tables.c.compress_at <= time.time())
    with database.reading() as connection:
        return [(row.id, row.version) for row in connection.execute(waiting.limit(TABLES_AT_ONCE))]

"""Reading a database that a server may be using, and leaving it as it is."""

import sqlite3
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, select

from fournests.errors import FileError
from fournests.game.files import explained
from fournests.server.storage.database import Database
from fournests.server.storage.schema import VERSION, tables
from fournests.server.storage.tables import list_tables, read_table
from fournests.table.commands.command import OWNER
from fournests.table.creation import key_of
from fournests.table.log import rebuild
from fournests.table.refusals import Refusal
from fournests.table.table import Table


@contextmanager
def opened_to_read(address: Path | URL) -> Iterator[Database]:
    """With today's schema. An older SQLite file is migrated in a copy, and older PostgreSQL in place."""
    if isinstance(address, Path):
        with explained("read", address):
            if not address.is_file():
                raise FileError(f"There is no database at {address}.")
    with closing(Database(address, read_only=True)) as database:
        if database.found_version == VERSION:
            yield database
            return
        with TemporaryDirectory() as folder:
            writable = address if isinstance(address, URL) else _copied(database, Path(folder) / "copy")
            with closing(Database(writable, database.name)) as migrated:
                yield migrated


def own_tables(path: Path) -> Generator[tuple[str, Table], None, None]:
    """The owner's games that may be studied, the latest first, each with the identity that played it.

    Somebody who has never opened the owner's link is taken to be whoever hosted the latest game.
    """
    with opened_to_read(path) as database:
        visitor = OWNER if list_tables(database, OWNER) else _latest_host(database)
        seen = set()
        for listed in list_tables(database, visitor):
            table = _readable(database, listed.id)
            if table and table.game.rolls and table.allows_hints and key_of(table.id) not in seen:
                seen.add(key_of(table.id))
                yield visitor, table


def _latest_host(database: Database) -> str:
    with database.reading() as connection:
        return connection.scalar(select(tables.c.host).order_by(tables.c.played_at.desc()).limit(1)) or OWNER


def _readable(database: Database, table_id: str) -> Table | None:
    try:
        entries, checkpoint, _ = read_table(database, table_id, None)
        return checkpoint and rebuild(table_id, checkpoint, entries)
    except Refusal:
        return None


def _copied(database: Database, copy: Path) -> Path:
    try:
        with closing(database.own_connection()) as source, closing(sqlite3.connect(copy)) as target:
            source.backup(target)
    except sqlite3.Error as error:
        raise FileError(f"Cannot read {database.name}: {error}.") from None
    return copy

"""Reading a database that a server may be using, and leaving it as it is."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL

from fournests.errors import FileError
from fournests.game.files import explained
from fournests.server.storage.database import Database
from fournests.server.storage.schema import VERSION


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


def _copied(database: Database, copy: Path) -> Path:
    try:
        with closing(database.own_connection()) as source, closing(sqlite3.connect(copy)) as target:
            source.backup(target)
    except sqlite3.Error as error:
        raise FileError(f"Cannot read {database.name}: {error}.") from None
    return copy

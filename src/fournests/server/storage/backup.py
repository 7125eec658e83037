"""A backup is an SQLite file, whichever kind of database it is of, and can be restored into either kind."""

import os
import shutil
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from sqlalchemy import URL, delete, func, insert, select

from fournests.errors import FileError
from fournests.game.files import check_folder_writable, explained, replace
from fournests.game.locks import locked
from fournests.server.storage.database import Database
from fournests.server.storage.engines import one_writing_process
from fournests.server.storage.reading import opened_to_read
from fournests.server.storage.schema import house_rules, metadata, owners, settings, tables

ROWS_AT_ONCE = 100
SQLITE_MARK = b"SQLite format 3\0"
CHECKSUM = slice(60, 64)
"""The header's user version, which SQLite leaves to the application."""


def back_up(address: Path | URL, file: Path) -> int:
    """Copy a database as it is at one instant, while it is served. Returns how many games it has."""
    with opened_to_read(address) as source, explained("write", file), locked(file):
        if file.exists():
            raise OSError("it is there already, and a backup replaces nothing")
        check_folder_writable(file.parent)
        # The file gets its name only once it is whole.
        with TemporaryDirectory(dir=file.parent, prefix=".fournests-") as folder:
            draft = Path(folder) / "backup"
            games = write_backup(source, draft)
            replace(draft, file)
    return games


def write_backup(source: Database, file: Path) -> int:
    """Of a database that is open. Returns how many games it has."""
    with closing(Database(file)) as target:
        games = _copy(source, target)
    seal(file)
    return games


def restore(file: Path, address: Path | URL) -> int:
    """Fill a new or empty database from a backup, all or nothing. Returns how many games it has."""
    with explained("read", file), TemporaryDirectory() as folder:
        _check(file)
        # Opening it may bring its schema up to date, and a backup is never changed.
        copy = Path(shutil.copyfile(file, Path(folder) / "backup"))
        with (
            closing(Database(copy, name=str(file))) as source,
            one_writing_process(address),
            closing(Database(address)) as target,
        ):
            return _copy(source, target)


def seal(file: Path) -> None:
    """Write a backup's checksum into it."""
    with file.open("r+b") as opened:
        checksum = _checksum(opened)
        opened.seek(CHECKSUM.start)
        opened.write(checksum)
        opened.flush()
        os.fsync(opened.fileno())


def _check(file: Path) -> None:
    with file.open("rb") as opened:
        header = opened.read(CHECKSUM.stop)
        if not header.startswith(SQLITE_MARK):
            raise OSError("it is not a backup")
        if not any(header[CHECKSUM]):
            raise OSError("it is a database, not a backup. Make one with: fournests backup")
        if header[CHECKSUM] != _checksum(opened):
            raise OSError("it is damaged, or was changed after it was made")


def _checksum(opened: BinaryIO) -> bytes:
    """Of all the other bytes. It is never 0, which is what a database has there."""
    opened.seek(0)
    digest = sha256(opened.read(CHECKSUM.stop)[: CHECKSUM.start])
    while block := opened.read(1 << 20):
        digest.update(block)
    return b"\1" + digest.digest()[:3]


def _copy(source: Database, target: Database) -> int:
    with source.reading() as old, target.writing() as new:
        if any(new.scalar(select(func.count()).select_from(kept)) for kept in (tables, owners, house_rules)):
            raise FileError(f"Cannot restore into {target.name}: it is in use. Give a new --database.")
        new.execute(delete(settings))
        for table in metadata.sorted_tables:
            # The target numbers house rules itself, or PostgreSQL would later hand a number out twice.
            columns = [column for column in table.columns if column is not house_rules.c.id]
            rows = old.execute(select(*columns).execution_options(yield_per=ROWS_AT_ONCE))
            for some in rows.mappings().partitions():
                new.execute(insert(table), [dict(row) for row in some])
        return new.execute(select(func.count()).select_from(tables)).scalar_one()

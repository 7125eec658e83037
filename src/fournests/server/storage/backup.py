"""A backup is an SQLite file, whichever kind of database it is of, and can be restored into either kind."""

import shutil
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, delete, func, insert, select

from fournests.errors import FileError
from fournests.game.files import explained
from fournests.server.refusals import Refusal
from fournests.server.storage.database import Database
from fournests.server.storage.schema import house_rules, metadata, owners, settings, tables

ROWS_AT_ONCE = 100
SQLITE_MARK = b"SQLite format 3\0"


def back_up(address: Path | URL, file: Path) -> int:
    """Copy a database as it is at one instant, while it is served. Returns how many games it has."""
    if isinstance(address, Path) and not address.is_file():
        raise FileError(f"There is no database at {address}.")
    with explained("write", file):
        if file.exists():
            raise OSError("it is there already, and a backup replaces nothing")
        # The file gets its name only once it is whole.
        with TemporaryDirectory(dir=file.parent, prefix=".fournests-") as folder:
            draft = Path(folder) / "backup"
            with closing(Database(address)) as source, closing(Database(draft)) as target:
                games = _copy(source, target)
            draft.replace(file)
    return games


def restore(file: Path, address: Path | URL) -> int:
    """Fill a new or empty database from a backup, all or nothing. Returns how many games it has."""
    with explained("read", file), TemporaryDirectory() as folder:
        with file.open("rb") as opened:
            if opened.read(len(SQLITE_MARK)) != SQLITE_MARK:
                raise OSError("it is not a backup")
        if file.with_name(f"{file.name}-wal").exists():
            raise OSError("it is a database in use, not a backup. Make one with: fournests backup")
        # Opening it may bring its schema up to date, and a backup is never changed.
        copy = Path(shutil.copyfile(file, Path(folder) / "backup"))
        with closing(Database(copy, name=str(file))) as source:
            if not _is_sound(source):
                raise FileError(f"Cannot restore from {file}: it is damaged.")
            with closing(Database(address)) as target:
                return _copy(source, target)


def _is_sound(backup: Database) -> bool:
    """Whether every page and every reference holds. A changed letter shows only when its game is opened."""
    with suppress(Refusal), backup.reading() as connection:
        if connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar() == "ok":
            return not connection.exec_driver_sql("PRAGMA foreign_key_check").all()
    return False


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

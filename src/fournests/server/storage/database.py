"""Opening the database, bringing it up to date, and saying plainly when it fails."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from fournests.errors import FileError, InvalidValue
from fournests.game.files import OWNER_ONLY, explained
from fournests.server.refusals import Refusal

MIGRATIONS = Path(__file__).with_name("migrations")
USUAL_NAME = "fournests.db"
BUSY_SECONDS = 10


def database_path(given: str | None, folder: Path) -> Path:
    """The file that ``--database`` means: a path or an SQLite URL, or else the one in the data folder."""
    if given is None:
        return (folder / USUAL_NAME).resolve()
    if "://" not in given:
        return Path(given).expanduser().resolve()
    try:
        url = make_url(given)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise InvalidValue("The database is an SQLite file, given as a path or as sqlite:///PATH.")
    return Path(str(url.database)).resolve()


class Database:
    """An SQLite file in which a committed change survives a crash or a power cut."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with explained("open", path):
            if not path.exists():
                path.touch(OWNER_ONLY)  # it holds the dice's secrets
        url = URL.create("sqlite", database=str(path))
        self._engine = create_engine(url, connect_args={"timeout": BUSY_SECONDS}, hide_parameters=True)
        event.listen(self._engine, "connect", _set_pragmas)
        try:
            self._migrate()
        except Refusal as refusal:
            raise FileError(f"Cannot open {path}. {refusal}") from None

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """A connection that sees the database as it was at one instant."""
        with self._transaction("BEGIN") as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A connection whose changes are all on disk when the block ends, or else none of them."""
        # Taking the write lock first: SQLite will not wait for it in a transaction that began by reading.
        with self._transaction("BEGIN IMMEDIATE") as connection:
            yield connection

    def close(self) -> None:
        """Close every connection."""
        self._engine.dispose()

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        with _plain_failures(), self._engine.begin() as connection:
            connection.exec_driver_sql(begin)
            yield connection

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
        with self.reading() as connection:
            current = MigrationContext.configure(connection).get_current_heads()
            if not current and inspect(connection).get_table_names():
                raise FileError(f"{self._path} is some other program's database. It was left as it is.")
        if set(current) - set(known):
            raise FileError(
                f"{self._path} was made by a newer Four Nests. Update to open it; it was left as it is."
            )
        with _plain_failures(), self._engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        if current != (known[0],):
            with self.writing() as config.attributes["connection"]:
                command.upgrade(config, "head")


def _set_pragmas(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = (
        None  # we begin transactions ourselves, so that they cover schema changes too
    )
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")


@contextmanager
def _plain_failures() -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        if getattr(error.orig, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL:
            message = (
                "The disk is full, so that was not saved. Nothing earlier is lost: free some space and go on."
            )
            raise Refusal("storage_full", message) from error
        message = f"The database failed: {error.orig}. Nothing is changed. Check its file and its disk."
        raise Refusal("storage_failed", message) from error

"""The open database: its transactions, and saying plainly when it fails."""

import json
import secrets
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from threading import Lock
from typing import Any, TypeAlias

from sqlalchemy import URL, Connection, func, select
from sqlalchemy.exc import DBAPIError, OperationalError
from sqlalchemy.exc import TimeoutError as NoFreeConnection

from fournests.errors import FileError, InvalidValue
from fournests.server.storage.engines import BUSY_SECONDS, check_encoding, engine_for
from fournests.server.storage.schema import VERSION
from fournests.server.storage.upgrading import schema_version, upgrade
from fournests.table.refusals import Refusal

Notice: TypeAlias = list[str]

CHANNEL = "fournests"
LARGEST_PAYLOAD = 7900
WRITE_LOCK = int.from_bytes(b"4nests")
POSTGRES_DISK_FULL = "53100"


class Database:
    """A database in which a committed change survives a crash or a power cut."""

    def __init__(self, address: Path | URL, name: str | None = None, *, read_only: bool = False) -> None:
        self.is_shared = isinstance(address, URL)
        """Whether other processes may be serving it too."""
        self.process = secrets.token_hex(8)
        """Tells this run of the server from any other."""
        # SQLite would have a second writer sleep and try again. It covers checkpoints too: for why, see
        # `one_writing_process`.
        self._one_writer: AbstractContextManager[object] = nullcontext() if self.is_shared else Lock()
        self._engine = engine_for(address, read_only=read_only)
        self.name = name or (
            f"PostgreSQL's {self._engine.url.database or 'database'}" if self.is_shared else str(address)
        )
        self._reader = (
            self._engine.execution_options(isolation_level="REPEATABLE READ")
            if self.is_shared
            else self._engine
        )
        try:
            self._prepare(read_only)
        except Refusal as refusal:
            self.close()
            raise FileError(f"Cannot open {self.name}: {_first_line(refusal.__cause__)}") from None
        except InvalidValue as cause:
            self.close()
            raise FileError(f"Cannot open {self.name}: {cause}, and was left as it is.") from None

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """A connection that sees the database as it was at one instant."""
        with self._plain_failures(), self._reader.begin() as connection:
            if not self.is_shared:
                connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def reading_games(self) -> Iterator[Connection]:
        """As `reading`, but text that cannot be decoded is empty, so that it spoils only its own game."""
        with self.reading() as connection:
            if not isinstance(driver := connection.connection.driver_connection, sqlite3.Connection):
                yield connection
                return
            driver.text_factory = _text_or_nothing
            try:
                yield connection
            finally:
                driver.text_factory = str

    @contextmanager
    def writing(self, *, alone: bool = True) -> Iterator[Connection]:
        """A connection whose changes are all on disk when the block ends, or else none of them.

        Writers take turns, so that what one has read still holds. A versioned write need not be ``alone``.
        """
        with self._one_writer, self._plain_failures(), self._engine.begin() as connection:
            if not self.is_shared:
                # SQLite will not wait for the write lock in a transaction that began by reading.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            elif alone:
                connection.execute(select(func.pg_advisory_xact_lock(WRITE_LOCK)))
            yield connection

    def notify(self, connection: Connection, notices: Sequence[Notice]) -> None:
        """Tell the other processes, if and when this transaction commits."""
        if not self.is_shared or not notices:
            return
        payload, half = json.dumps([self.process, notices], separators=(",", ":")), len(notices) // 2
        if len(payload) > LARGEST_PAYLOAD and half:
            self.notify(connection, notices[:half])
            self.notify(connection, notices[half:])
        else:
            connection.execute(select(func.pg_notify(CHANNEL, payload)))

    def own_connection(self) -> Any:
        """The driver's connection, outside the pool. The caller closes it."""
        pooled = self._engine.raw_connection()
        connection = pooled.driver_connection
        pooled.detach()
        return connection

    def give_space_back(self) -> None:
        """Empty SQLite's write-ahead log, unless a backup is reading it. PostgreSQL sees to its own."""
        if not self.is_shared:
            with self._one_writer, self._plain_failures(), self._engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA busy_timeout = 0")
                try:
                    connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
                finally:
                    connection.exec_driver_sql(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000}")

    def check(self) -> None:
        """Refuse if the database does not answer."""
        with self.reading() as connection:
            connection.execute(select(1))

    def close(self) -> None:
        """Close every connection."""
        self._engine.dispose()

    def _prepare(self, read_only: bool) -> None:
        with self.reading() as connection:
            if self.is_shared:
                check_encoding(connection)
            version = self.found_version = schema_version(connection)
        if read_only:
            if not version:
                raise InvalidValue("it is empty")
        elif not self.is_shared:
            self._prepare_sqlite(version)
        elif version < VERSION:
            with self.writing() as connection:
                upgrade(connection)

    def _prepare_sqlite(self, version: int) -> None:
        with self._plain_failures(), self._engine.connect() as connection:
            if not version:
                connection.exec_driver_sql("PRAGMA auto_vacuum = FULL")  # the file shrinks with its contents
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            if version < VERSION:
                # To change a table is to drop it for a copy, which must not delete the rows that refer to it.
                connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                upgrade(connection)
                connection.commit()
                connection.exec_driver_sql("PRAGMA foreign_keys = ON")

    @contextmanager
    def _plain_failures(self) -> Iterator[None]:
        try:
            yield
        except NoFreeConnection as error:
            raise _unavailable() from error
        except DBAPIError as error:
            code = getattr(error.orig, "sqlite_errorcode", None) or getattr(error.orig, "sqlstate", None)
            if code in (sqlite3.SQLITE_FULL, POSTGRES_DISK_FULL):
                message = "The disk is full, so that was not saved. Free some space, and go on from here."
                raise Refusal("storage_full", message) from error
            if self.is_shared and (isinstance(error, OperationalError) or error.connection_invalidated):
                raise _unavailable() from error
            message = f"The database failed: {_first_line(error)} Nothing is changed. Check it and its disk."
            raise Refusal("storage_failed", message) from error


def _text_or_nothing(stored: bytes) -> str:
    try:
        return stored.decode()
    except UnicodeDecodeError:
        return ""


def _unavailable() -> Refusal:
    """The cause would tell a visitor where the database is."""
    message = "The database cannot be reached just now. Nothing is lost: send that again."
    return Refusal("unavailable", message, retry_after=1)


def _first_line(error: BaseException | None) -> str:
    """PostgreSQL's further lines quote values, as sqlite3 does text that it cannot decode."""
    line = str(getattr(error, "orig", error)).partition("\n")[0]
    return line.partition(" with text ")[0].rstrip(".") + "."

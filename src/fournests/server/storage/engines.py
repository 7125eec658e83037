"""Which database is meant, and how each kind is connected to."""

import sqlite3
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from fournests.errors import InvalidValue
from fournests.extras import require
from fournests.game.files import OWNER_ONLY, explained
from fournests.game.locks import locked
from fournests.server import USUAL_DATABASE

BUSY_SECONDS = 10
CONNECTION_SETTINGS: dict[str, Any] = {
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "keepalives_count": 2,
    "tcp_user_timeout": 20_000,
    "client_encoding": "utf8",
}


def database_address(given: str | None, folder: Path) -> Path | URL:
    """What ``--database`` means: an SQLite file, the data folder's unless given, or PostgreSQL's URL."""
    if given is None:
        return (folder / USUAL_DATABASE).resolve()
    if "://" not in given:
        return Path(given).expanduser().resolve()
    try:
        url = make_url(given)
    except (ArgumentError, ValueError):
        url = URL.create("unreadable")
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise InvalidValue(
            "The database is an SQLite file, given as a path or as sqlite:///PATH, or postgresql://USER@HOST/NAME."
        )
    return Path(str(url.database)).resolve()


def one_writing_process(address: Path | URL) -> AbstractContextManager[None]:
    """Refuse an SQLite file that another process writes to. It would not hear of our changes.

    Besides, before SQLite 3.51.3 a write during another connection's checkpoint can damage the file:
    https://sqlite.org/wal.html#walresetbug.
    """
    return locked(address) if isinstance(address, Path) else nullcontext()


def engine_for(address: Path | URL, *, read_only: bool = False) -> Engine:
    """Its errors never quote the values that were sent."""
    return _postgres(address) if isinstance(address, URL) else _sqlite(address, read_only)


def check_encoding(postgres: Connection) -> None:
    """In any other, one player's name could fail the commit that several tables share."""
    encoding = postgres.exec_driver_sql("SHOW server_encoding").scalar_one()
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise InvalidValue(f"it has the encoding {encoding} where UTF8 is needed")


def _sqlite(path: Path, read_only: bool) -> Engine:
    with explained("open", path):
        if not read_only and not path.exists():
            path.touch(OWNER_ONLY)  # it holds the dice's secrets
    url = URL.create("sqlite", database=str(path))
    connecting = (
        {"creator": partial(_connect_to_read, path)}
        if read_only
        else {"connect_args": {"timeout": BUSY_SECONDS}}
    )
    engine = create_engine(url, hide_parameters=True, **connecting)
    event.listen(engine, "connect", _set_pragmas)
    return engine


def _connect_to_read(path: Path) -> sqlite3.Connection:
    """SQLite's mode ``ro`` never checkpoints a log that it finds, but leaves an empty one where none was."""
    has_log = any(Path(f"{path}-{kind}").exists() for kind in ("wal", "journal"))
    # Not by as_uri(), which would give a Windows share a host that SQLite refuses.
    uri = f"file:{quote(bytes(path), safe='')}?mode={'ro' if has_log else 'rw'}"
    connection = sqlite3.connect(uri, BUSY_SECONDS, check_same_thread=False, uri=True)
    connection.execute("PRAGMA query_only = ON")
    return connection


def _postgres(url: URL) -> Engine:
    require("postgres", "psycopg")
    engine = create_engine(
        url,
        connect_args={name: value for name, value in CONNECTION_SETTINGS.items() if name not in url.query},
        hide_parameters=True,
        pool_size=8,
        max_overflow=8,
        # Whatever the server's default: a writer who has waited for a lock must see what its holder wrote.
        isolation_level="READ COMMITTED",
    )
    event.listen(engine, "connect", _commit_to_disk)
    return engine


def _commit_to_disk(connection: Any, _record: object) -> None:
    """Every other value of this setting waits for the disk already, and some for a replica too."""
    connection.execute(
        "SELECT set_config('synchronous_commit', 'on', false) "
        "WHERE current_setting('synchronous_commit') = 'off'"
    )
    connection.commit()


def _set_pragmas(connection: sqlite3.Connection, _record: object) -> None:
    # We begin transactions ourselves, so that they cover schema changes too.
    connection.isolation_level = None
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # on macOS, a plain fsync stops at the disk's cache

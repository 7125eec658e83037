"""Hearing the notices that other processes send through PostgreSQL."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread

from pydantic import TypeAdapter, ValidationError
from sqlalchemy.exc import SQLAlchemyError

from fournests.server.storage.database import CHANNEL, Database, Notice

RETRY_SECONDS = 0.5
PAYLOAD = TypeAdapter(tuple[str, list[Notice]])

log = logging.getLogger(__name__)


@contextmanager
def listening(
    database: Database, on_notices: Callable[[str, list[Notice]], object], on_connect: Callable[[], object]
) -> Iterator[None]:
    """Listen on a thread, connecting again whenever the database comes back."""
    import psycopg

    done = Event()

    def listen() -> None:
        is_lost = False
        while not done.is_set():
            try:
                with database.own_connection() as connection:
                    connection.autocommit = True
                    connection.execute(f"LISTEN {CHANNEL}")
                    if is_lost:
                        log.warning("The database is back")
                    is_lost = False
                    on_connect()
                    while not done.is_set():
                        for heard in connection.notifies(timeout=RETRY_SECONDS):
                            process, notices = _read(heard.payload)
                            if process != database.process and not done.is_set():
                                on_notices(process, notices)
            except (psycopg.Error, SQLAlchemyError):
                if not is_lost:
                    log.warning("The database cannot be reached")
                is_lost = True
                done.wait(RETRY_SECONDS)

    Thread(target=listen, daemon=True).start()
    try:
        yield
    finally:
        done.set()


def _read(payload: str) -> tuple[str, list[Notice]]:
    """Any user of the database can send to the channel. What is not ours holds no notices."""
    with suppress(ValidationError):
        return PAYLOAD.validate_json(payload)
    return "", []

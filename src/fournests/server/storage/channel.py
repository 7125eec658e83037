"""Hearing the notices that other processes send through PostgreSQL."""

import json
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread

from fournests.server.storage.database import CHANNEL, Database, Notice

RETRY_SECONDS = 0.5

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
                            process, notices = json.loads(heard.payload)
                            if process != database.process and not done.is_set():
                                on_notices(process, notices)
            except psycopg.Error:
                if not is_lost:
                    log.warning("The database cannot be reached")
                is_lost = True
                done.wait(RETRY_SECONDS)

    Thread(target=listen, daemon=True).start()
    try:
        yield
    finally:
        done.set()

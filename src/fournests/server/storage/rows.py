"""A table as rows."""

from typing import Any

from sqlalchemy import Connection, insert

from fournests.server.storage.schema import checkpoints, dice_secrets, seats, tables
from fournests.table.log import Checkpoint
from fournests.table.protocols import Head
from fournests.table.table import ANSWER_SECONDS

SECONDS_AFTER_THE_END = 20
"""Before a finished game's log is compressed. That of any other is, once it has been idle for a day."""


def head_row(head: Head) -> dict[str, Any]:
    """The columns of ``tables`` that change as a table is played at."""
    return {
        "version": head.version,
        "due_at": head.due_at,
        "listing": head.listing,
        "played_at": head.played_at,
        "compress_at": head.played_at + (SECONDS_AFTER_THE_END if head.is_over else ANSWER_SECONDS),
    }


def add_table(
    connection: Connection, head: Head, checkpoint: Checkpoint, request_id: str | None = None
) -> None:
    """Store a new table."""
    fixed = {"id": head.id, "host": head.host, "code": head.code, "request_id": request_id}
    connection.execute(insert(tables), fixed | head_row(head) | {"compress_at": None})
    row = checkpoint._asdict() | {"table_id": head.id}
    secrets = row.pop("secrets")
    connection.execute(insert(checkpoints), row)
    add_seats(connection, head)
    for secret in secrets:
        connection.execute(insert(dice_secrets), {"table_id": head.id, "secret": secret})


def add_seats(connection: Connection, head: Head) -> None:
    """Store who holds the people's seats."""
    for seat, holder in head.holders.items():
        connection.execute(insert(seats), {"table_id": head.id, "seat": seat, "holder": holder})

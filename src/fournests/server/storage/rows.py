"""A table as rows: its record and state, with its secrets apart, and the holders of its seats."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, insert

from fournests.game.game import history_of
from fournests.server.listing import listing
from fournests.server.storage.schema import dice_secrets, seats, tables
from fournests.server.table import Table


def table_row(table: Table) -> dict[str, Any]:
    """The columns that change as a table is played at."""
    listed = listing(table)
    return {
        "version": table.version,
        "record": table.game.record(),
        "state": table.state.model_dump_json(exclude_defaults=True),
        "code": table.code,
        "due_at": table.due_at,
        "listing": listed.model_dump_json(),
        "played_at": listed.played_at.timestamp(),
    }


def add_table(connection: Connection, table: Table, request_id: str | None = None) -> None:
    """Store a new table."""
    connection.execute(
        insert(tables), {"id": table.id, "host": table.host, "request_id": request_id} | table_row(table)
    )
    add_seats(connection, table.id, table.holders)
    for secret in history_of(table.game).secrets():
        connection.execute(insert(dice_secrets), {"table_id": table.id, "secret": secret.hex()})


def add_seats(connection: Connection, table_id: str, holders: Mapping[int, str | None]) -> None:
    """Store who holds the people's seats."""
    for seat, holder in holders.items():
        connection.execute(insert(seats), {"table_id": table_id, "seat": seat, "holder": holder})

"""Each table's record and state become the checkpoint at which its log begins."""

import json
from collections import defaultdict

from alembic import op
from sqlalchemy import Column, Float, ForeignKey, Integer, LargeBinary, String, Text, insert, text

revision = "3"
down_revision = "2"

DAY = 24 * 3600
ROWS_AT_ONCE = 200


def _table_id() -> Column[str]:
    return Column("table_id", String, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    checkpoints = op.create_table(
        "checkpoints",
        _table_id(),
        Column("version", Integer, nullable=False),
        Column("played_at", Float, nullable=False),
        Column("record", Text, nullable=False),
        Column("state", Text, nullable=False),
    )
    op.create_table(
        "log",
        _table_id(),
        Column("version", Integer, primary_key=True, autoincrement=False),
        Column("entry", Text),
        Column("compressed", LargeBinary),
        sqlite_with_rowid=False,
    )
    connection = op.get_bind()
    holders: defaultdict[str, dict[int, str | None]] = defaultdict(dict)
    for table_id, seat, holder in connection.execute(
        text("SELECT table_id, seat, holder FROM seats ORDER BY seat")
    ):
        holders[table_id][seat] = holder
    old = text("SELECT id, version, played_at, record, state, host, code FROM tables")
    for some in connection.execute(old.execution_options(yield_per=ROWS_AT_ONCE)).partitions():
        rows = [
            {
                "table_id": row.id,
                "version": row.version,
                "played_at": row.played_at,
                "record": row.record,
                "state": _with(row.state, host=row.host, holders=holders[row.id], code=row.code),
            }
            for row in some
        ]
        connection.execute(insert(checkpoints), rows)
    with op.batch_alter_table("tables") as tables:
        tables.drop_column("record")
        tables.drop_column("state")
        tables.add_column(Column("compress_at", Float))
    op.execute(
        f"UPDATE tables SET compress_at = played_at + {DAY} WHERE id IN (SELECT table_id FROM answers)"
    )


def _with(state: str, **more: object) -> str:
    """A damaged state stays as it is, and is refused when its game is opened."""
    try:
        return json.dumps(json.loads(state) | more)
    except (ValueError, TypeError):
        return state

"""What online tables need, and what the coach has found in a game."""

from alembic import op
from sqlalchemy import Column, Float, ForeignKey, Integer, String, Text

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("tables", Column("state", Text, nullable=False, server_default="{}"))
    op.add_column("tables", Column("code", String))
    op.add_column("tables", Column("due_at", Float))
    op.create_index("ix_tables_code", "tables", ["code"], unique=True)
    op.create_index("ix_tables_due_at", "tables", ["due_at"])
    # A table with an open seat has not started.
    op.execute(
        'UPDATE tables SET state = \'{"online": true, "in_lobby": true}\' '
        "WHERE id IN (SELECT table_id FROM seats WHERE holder IS NULL)"
    )
    op.create_table(
        "transfers",
        Column("hash", String, primary_key=True),
        Column("table_id", String, ForeignKey("tables.id", ondelete="CASCADE"), nullable=False, index=True),
        Column("giver", String, nullable=False),
        Column("seat", Integer),
        Column("taker", String),
        Column("expires_at", Float, nullable=False),
    )
    op.create_table(
        "findings",
        Column("table_id", String, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("edition", String, nullable=False),
        Column("findings", Text, nullable=False),
    )

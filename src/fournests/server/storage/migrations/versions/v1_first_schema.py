"""Settings, owners, tables and house rules."""

import secrets

from alembic import op
from sqlalchemy import JSON, Column, Float, ForeignKey, Integer, String, Text, UniqueConstraint

revision = "1"
down_revision = None


def _table_id() -> Column[str]:
    return Column("table_id", String, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    settings = op.create_table(
        "settings", Column("name", String, primary_key=True), Column("value", JSON, nullable=False)
    )
    op.bulk_insert(settings, [{"name": "database_id", "value": f"db{secrets.token_hex(6)}"}])
    op.create_table(
        "owners", Column("link", String, primary_key=True), Column("visitor", String, nullable=False)
    )
    op.create_table(
        "tables",
        Column("id", String, primary_key=True),
        Column("host", String, nullable=False),
        Column("request_id", String),
        Column("version", Integer, nullable=False),
        Column("record", Text, nullable=False),
        Column("listing", Text, nullable=False),
        Column("played_at", Float, nullable=False),
        UniqueConstraint("host", "request_id", name="one_table_a_request"),
    )
    op.create_table(
        "seats",
        _table_id(),
        Column("seat", Integer, primary_key=True, autoincrement=False),
        Column("holder", String, index=True),
    )
    op.create_table("dice_secrets", _table_id(), Column("secret", String, primary_key=True))
    op.create_table(
        "answers",
        _table_id(),
        Column("caller", String, primary_key=True),
        Column("request_id", String, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("answer", Text, nullable=False),
    )
    op.create_table(
        "house_rules",
        Column("id", Integer, primary_key=True),
        Column("holder", String, nullable=False),
        Column("name", String, nullable=False),
        Column("rules", String, nullable=False),
        UniqueConstraint("holder", "name", name="one_rule_set_a_name"),
    )

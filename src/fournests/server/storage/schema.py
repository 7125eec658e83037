"""The schema as it is today. The migrations build it, and a test holds the two together."""

from sqlalchemy import (
    JSON,
    Column,
    Float,
    ForeignKey,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    UniqueConstraint,
)

VERSION = 2
"""The revision of the latest migration."""

metadata = MetaData()


def _table_id() -> Column[str]:
    return Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


settings = Table(
    "settings",
    metadata,
    Column("name", String, primary_key=True),
    Column("value", JSON, nullable=False),
)

# One row for each owner link that was opened. A visitor is the hash of a cookie, never the cookie.
owners = Table(
    "owners",
    metadata,
    Column("link", String, primary_key=True),
    Column("visitor", String, nullable=False),
)

tables = Table(
    "tables",
    metadata,
    Column("id", String, primary_key=True),
    Column("host", String, nullable=False),
    Column("request_id", String),
    Column("version", Integer, nullable=False),
    Column("record", Text, nullable=False),
    Column("listing", Text, nullable=False),
    Column("played_at", Float, nullable=False),
    Column("state", Text, nullable=False, server_default="{}"),
    Column("code", String, index=True, unique=True),
    Column("due_at", Float, index=True),
    UniqueConstraint("host", "request_id", name="one_table_a_request"),
)

seats = Table(
    "seats",
    metadata,
    _table_id(),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("holder", String, index=True),
)

dice_secrets = Table("dice_secrets", metadata, _table_id(), Column("secret", String, primary_key=True))

answers = Table(
    "answers",
    metadata,
    _table_id(),
    Column("caller", String, primary_key=True),
    Column("request_id", String, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("answer", Text, nullable=False),
)

transfers = Table(
    "transfers",
    metadata,
    Column("hash", String, primary_key=True),
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("giver", String, nullable=False),
    Column("seat", Integer),
    Column("taker", String),
    Column("expires_at", Float, nullable=False),
)

findings = Table(
    "findings",
    metadata,
    _table_id(),
    Column("edition", String, nullable=False),
    Column("findings", Text, nullable=False),
)

house_rules = Table(
    "house_rules",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("holder", String, nullable=False),
    Column("name", String, nullable=False),
    Column("rules", String, nullable=False),
    UniqueConstraint("holder", "name", name="one_rule_set_a_name"),
)

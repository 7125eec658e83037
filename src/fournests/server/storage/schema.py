"""The schema as it is today. The migrations build it, and a test holds the two together."""

from sqlalchemy import (
    JSON,
    Column,
    Float,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
    UniqueConstraint,
)

VERSION = 3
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

# What tables are looked up by, as of their latest versions. `table.log` says how one is built again.
tables = Table(
    "tables",
    metadata,
    Column("id", String, primary_key=True),
    Column("host", String, nullable=False),
    Column("request_id", String),
    Column("version", Integer, nullable=False),
    Column("listing", Text, nullable=False),
    Column("played_at", Float, nullable=False),
    Column("code", String, index=True, unique=True),
    Column("due_at", Float, index=True),
    Column("compress_at", Float),
    UniqueConstraint("host", "request_id", name="one_table_a_request"),
)

checkpoints = Table(
    "checkpoints",
    metadata,
    _table_id(),
    Column("version", Integer, nullable=False),
    Column("played_at", Float, nullable=False),
    Column("record", Text, nullable=False),
    Column("state", Text, nullable=False),
)

# A row has the entry that made its version, or else, compressed, all the entries since the row before.
log = Table(
    "log",
    metadata,
    _table_id(),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("entry", Text),
    Column("compressed", LargeBinary),
    sqlite_with_rowid=False,
)

# A row with a negative seat keeps the table in the list of a visitor who has left it.
seats = Table(
    "seats",
    metadata,
    _table_id(),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("holder", String, index=True),
)

dice_secrets = Table("dice_secrets", metadata, _table_id(), Column("secret", String, primary_key=True))

# Only a database that was migrated from version 2 has any, until its tables have been idle for a day.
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

"""Telling which schema a database has, and migrating it to today's."""

from pathlib import Path

from sqlalchemy import Connection, column, inspect, select, table

from fournests.errors import InvalidValue
from fournests.server.storage.schema import VERSION, metadata, settings

MIGRATIONS = Path(__file__).with_name("migrations")
REVISIONS = table("alembic_version", column("version_num"))
IN_EVERY_SCHEMA = {REVISIONS.name, "settings", "tables"}
ADDED_IN = {"transfers": 2, "findings": 2, "checkpoints": 3, "log": 3}
"""The version that brought each table that the first did not have."""


def schema_version(connection: Connection) -> int:
    """0 for an empty database. One that we must not touch raises `InvalidValue`, with the cause."""
    names = set(inspect(connection).get_table_names())
    if not names:
        return 0
    if not names >= IN_EVERY_SCHEMA:
        raise InvalidValue("it is some other program's database")
    revision = str(connection.scalar(select(REVISIONS)))
    if not revision.isdecimal():
        raise InvalidValue("it is some other program's database")
    if int(revision) > VERSION:
        raise InvalidValue("it was made by a newer Four Nests")
    has_id = connection.scalar(select(settings.c.name).where(settings.c.name == "database_id"))
    if not has_id or any(ADDED_IN.get(name, 1) <= int(revision) for name in metadata.tables.keys() - names):
        raise InvalidValue("it is damaged, with parts missing")
    return int(revision)


def upgrade(connection: Connection) -> None:
    """Run the migrations that are due. Alembic is slow to import, and most starts have none."""
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")

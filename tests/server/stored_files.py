"""The samples of stored databases, and looking into an SQLite file."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

SAMPLES = Path(__file__).parent / "samples"
BACKUP = SAMPLES / "schema-2.backup"
HELD = json.loads((SAMPLES / "schema-2-browsers.json").read_text(encoding="utf-8"))
"""What the browsers held when the samples of schema 2 were taken."""


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def rows(path, query, *values):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(query, values).fetchall()


def sample(version):
    return (SAMPLES / f"schema-{version}.sql").read_text(encoding="utf-8")

"""Logs in the database: what an action adds, compressing them, and the migration that brought them."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import psycopg
import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine, insert, select

from fournests.server.storage import compression
from fournests.server.storage.database import Database
from fournests.server.storage.engines import database_address
from fournests.server.storage.rows import SECONDS_AFTER_THE_END
from fournests.server.storage.upgrading import MIGRATIONS
from fournests.table.table import ANSWER_SECONDS
from tests.server.stored_files import HELD, rows, run_sql, sample
from tests.server_support import ok, wait_until

TWO_PEOPLE = {"red": "human", "yellow": "human"}
KILLED_WHILE_MIGRATING = """
import os, sys
from pathlib import Path
from sqlalchemy import Engine, event
from fournests.server.storage.database import Database
from fournests.server.storage.engines import database_address

@event.listens_for(Engine, "after_cursor_execute")
def kill(_connection, _cursor, statement, *_):
    if sys.argv[2] in statement:
        os._exit(9)

Database(database_address(sys.argv[1], Path()))
"""


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setattr(compression, "INTERVAL_SECONDS", 0.02)
    return tmp_path / "fournests.db"


def kill_while_migrating(database, statement):
    program = [sys.executable, "-c", KILLED_WHILE_MIGRATING, str(database), statement]
    assert subprocess.run(program, check=False).returncode == 9


def test_a_finished_games_log_becomes_one_row_and_still_answers_a_resend(path, serve, set_time):
    set_time(HELD["time"])
    with serve() as server:
        ann = server.visitor()
        table = ann.create(seats=TWO_PEOPLE)
        answers = [table := ann.act(table, request_id=str(number)) for number in range(12)]
        ended = ok(ann.post(f"/api/tables/{table['id']}/give-up?since=0"))
        assert [len(entry) < 300 for [entry] in rows(path, "SELECT entry FROM log")] == [True] * 13
        set_time(HELD["time"] + SECONDS_AFTER_THE_END + 60)
        wait_until(lambda: rows(path, "SELECT version, entry FROM log") == [(14, None)])
        rematch = ann.do(table, "rematch")["rematch"]
    ann = serve().visitor(cookies=ann.cookies)
    assert ann.table(table, since=0) == ended | {"version": 15, "rematch": rematch}
    assert ann.act(answers[2], request_id="3") == answers[3]


def test_the_answers_of_a_migrated_database_go_a_day_after_their_tables_last_change(path, serve, set_time):
    run_sql(path, sample(2))
    [[table_id]] = rows(
        path, "SELECT DISTINCT table_id FROM answers WHERE request_id = ?", HELD["request"]["request_id"]
    )
    set_time(HELD["time"] + ANSWER_SECONDS + 600)
    run_sql(path, "UPDATE tables SET due_at = NULL")
    bob = serve().visitor(cookies=HELD["bob"])
    wait_until(lambda: not rows(path, "SELECT * FROM answers"))
    # It is one of the actions that are taken at any version.
    assert ok(bob.post(f"/api/tables/{table_id}/actions", json=HELD["request"]))["version"] > HELD["answered"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "statement",
    [
        "DROP TABLE tables",
        *(
            pytest.param(each, marks=pytest.mark.sweep)
            for each in ("INTO checkpoints", "UPDATE alembic_version")
        ),
    ],
)
def test_a_migration_that_is_killed_halfway_loses_nothing(path, statement):
    def contents():
        with closing(sqlite3.connect(path)) as connection:
            return list(connection.iterdump())

    run_sql(path, sample(2))
    before, records = contents(), rows(path, "SELECT id, record FROM tables ORDER BY id")
    kill_while_migrating(path, statement)
    assert contents() == before
    Database(path).close()
    assert rows(path, "SELECT table_id, record FROM checkpoints ORDER BY table_id") == records
    assert rows(path, "PRAGMA foreign_key_check") == []


@pytest.mark.slow
def test_a_migration_of_postgresql_that_is_killed_halfway_loses_nothing(postgres, tmp_path):
    run_sql(tmp_path / "old.db", sample(2))
    url, old = postgres.new_database(), MetaData()
    source, target = (
        create_engine(f"sqlite:///{tmp_path}/old.db"),
        create_engine(database_address(url, tmp_path)),
    )
    with source.begin() as reading, target.begin() as writing:
        config = Config(attributes={"connection": writing})
        config.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(config, "2")
        old.reflect(reading)
        for table in (each for each in old.sorted_tables if each.name not in ("alembic_version", "settings")):
            writing.execute(insert(table), [dict(row) for row in reading.execute(select(table)).mappings()])
    source.dispose(), target.dispose()
    kill_while_migrating(url, "DROP COLUMN state")
    Database(database_address(url, tmp_path)).close()
    with psycopg.connect(url) as connection:
        kept = connection.execute("SELECT table_id, record, state FROM checkpoints").fetchall()
    was = rows(tmp_path / "old.db", "SELECT id, record, host FROM tables")
    assert {(table_id, record, json.loads(state)["host"]) for table_id, record, state in kept} == set(was)


def test_a_resend_that_an_upgrade_cut_off_gets_the_answer_that_was_stored(path, serve, set_time):
    run_sql(path, sample(2))
    request_id = HELD["request"]["request_id"]
    [[table_id, first]] = rows(path, "SELECT table_id, answer FROM answers WHERE request_id = ?", request_id)
    latest = f"(SELECT version FROM tables WHERE id = '{table_id}')"
    run_sql(path, f"UPDATE answers SET version = {latest} WHERE request_id = '{request_id}'")
    set_time(HELD["time"])
    bob = serve().visitor(cookies=HELD["bob"])
    assert bob.post(f"/api/tables/{table_id}/actions", json=HELD["request"]).text == first

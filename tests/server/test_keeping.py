"""Nothing that was acknowledged is lost, and what goes wrong is said plainly."""

import json
import resource
import socket
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from fournests import Game
from fournests.server.refusals import Refusal
from fournests.server.storage.database import Database
from fournests.server.storage.schema import metadata
from tests.server_support import ServerProcess, Visitor, ok, refusal, step, wait_until

SAMPLE = Path(__file__).parent / "samples" / "schema-1.sql"


def refused_launch(folder, *arguments):
    command = [sys.executable, "-m", "fournests", "serve", "--no-browser", "--port", "0", *arguments]
    done = subprocess.run(
        command, env={"FOURNESTS_DATA": str(folder)}, capture_output=True, text=True, timeout=60, check=False
    )
    assert (done.returncode, done.stderr.count("\n")) == (2, 1), done.stderr
    return done.stderr


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def test_kill_9_in_mid_roll_loses_neither_the_step_nor_its_answer_nor_the_dice(own_server):
    ann = Visitor(own_server.url)
    thrown = ann.scenario("red:60,63 yellow:30", "red 1-2:")
    moved = ann.act(thrown, step(56, 57), request_id="once")
    own_server.crash_and_restart()
    assert ann.table(moved) == moved == ann.act(thrown, step(56, 57), request_id="once")
    _, committed = ann.play_out(moved)["summary"]["segments"]
    assert (committed["commitment"], bool(committed["secret"])) == (thrown["commitment"], True)


def test_kill_9_in_a_computers_turn_loses_nothing_and_the_game_goes_on(own_server):
    ann = Visitor(own_server.url)
    table = ann.create(seats=dict.fromkeys(("red", "blue", "yellow", "green"), "random"))
    ann.until(table, lambda now: now["version"] > 10)
    before = ann.record(table)
    own_server.crash_and_restart()
    # The list of games is read straight from the database, and wakes no table.
    wait_until(lambda: ann.get("/api/tables").json()[0]["winner"])
    assert "winner" not in before
    assert ann.record(table).startswith(before)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="limits the file size of a running process")
def test_when_the_disk_takes_no_more_nothing_is_acknowledged_and_later_the_game_goes_on(own_server):
    def limit_files(size):
        resource.prlimit(own_server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    ann = Visitor(own_server.url)
    mine = ann.scenario("red:10,30 yellow:50", "red 1-2:")
    computers = ann.act(ann.scenario("red:10,30 yellow:50", "red 1-2:"), step(6, 9), hold=2)
    limit_files(4096)
    assert refusal(ann.try_action(mine, step(6, 7))) == (507, "storage_failed")
    assert ann.table(mine) == mine
    with ann.socket(computers) as pushes:
        told = next(push for push in map(json.loads, pushes) if push.get("type") == "problem")
    assert told["code"] == "storage_failed"
    limit_files(resource.RLIM_INFINITY)
    assert ann.act(mine, step(6, 7))["version"] == mine["version"] + 1
    assert ann.until(computers, lambda now: now["turn"] == 0)["actions"] == [{"type": "throw"}]


def test_a_full_database_is_called_a_full_disk(tmp_path):
    def fill(database):
        with database.writing() as connection:
            connection.exec_driver_sql("PRAGMA max_page_count = 1")
            connection.exec_driver_sql("INSERT INTO settings VALUES ('big', zeroblob(100000))")

    with (
        closing(Database(tmp_path / "full.db")) as database,
        pytest.raises(Refusal, match="The disk is full"),
    ):
        fill(database)


def test_the_migrations_build_the_schema_in_a_private_file(tmp_path):
    with closing(Database(tmp_path / "new.db")) as database, database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    assert stat.S_IMODE((tmp_path / "new.db").stat().st_mode) == 0o600


def test_the_stored_sample_of_schema_1_opens_whole(tmp_path):
    run_sql(tmp_path / "old.db", SAMPLE.read_text(encoding="utf-8"))
    with ServerProcess(tmp_path, "--database", f"sqlite:///{tmp_path}/old.db") as server:
        owner = Visitor(server.url)
        owner.get(server.owner_link)
        [listed] = owner.get("/api/tables").json()
        assert [seat["name"] for seat in listed["seats"]] == ["Zoë", ""]
        assert [kept["name"] for kept in owner.get("/api/house-rules").json()] == ["Nonna's"]
        assert ok(owner.get("/api/session"))["settings"]["visitors_may_create"] is False
        assert len(Game.parse(owner.record(listed)).rolls) == listed["rolls"]
        summary = owner.play_out(listed)["summary"]
        assert (summary["dice_verdict"], len(summary["segments"])) == ("match", 1)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (
            "CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('999')",
            "newer Four Nests",
        ),
        ("CREATE TABLE recipes (name)", "other program's database"),
        (None, "not a database"),
    ],
)
def test_a_database_that_cannot_be_ours_is_refused_and_left_as_it_is(tmp_path, script, cause):
    path = tmp_path / "fournests.db"
    if script:
        run_sql(path, script)
    else:
        path.write_text("a letter to my aunt\n" * 100)
    before = path.read_bytes()
    assert cause in refused_launch(tmp_path)
    assert path.read_bytes() == before


def test_a_port_in_use_and_a_wrong_database_get_clear_messages(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in refused_launch(tmp_path, "--port", str(port))
    assert "an SQLite file" in refused_launch(tmp_path, "--database", "sqlite://")
    nowhere = refused_launch(tmp_path, "--database", f"postgresql://ann:hush@/games?host={tmp_path}")
    assert ("Cannot open PostgreSQL's games" in nowhere, "hush" in nowhere) == (True, False)
    assert "No such file" in refused_launch(tmp_path, "--database", f"{tmp_path}/no/such.db")


def test_a_second_launch_opens_the_running_server_and_ctrl_c_stops_it_cleanly(own_server):
    assert f"already running at {own_server.url}/" in own_server.launch_again()
    with Visitor(own_server.url).socket(Visitor(own_server.url).create()) as open_page:
        open_page.recv(30)
        assert own_server.stop() == 0
    assert own_server.log == ""


def test_a_computer_goes_on_at_a_table_from_before_due_times_were_stored(own_server):
    ann = Visitor(own_server.url)
    table = ann.act(ann.scenario("red:10,30 yellow:50", "red 1-2:"), step(6, 9))
    own_server.stop()
    run_sql(own_server.folder / "fournests.db", "UPDATE tables SET due_at = NULL, state = '{}'")
    own_server.start()
    assert ann.my_turn(table)["actions"] == [{"type": "throw"}]

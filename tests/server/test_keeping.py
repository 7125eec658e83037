"""Nothing that was acknowledged is lost, and what goes wrong is said plainly."""

import json
import os
import re
import socket
import subprocess
import sys
from contextlib import closing

import pytest

from fournests.errors import FourNestsError
from fournests.server.ops.lan import LOOPBACK
from fournests.server.storage.database import Database
from fournests.server.storage.engines import database_address
from fournests.table.refusals import Refusal
from tests.server_support import Visitor, refusal, step, wait_until

pytestmark = pytest.mark.slow


def test_kill_9_loses_no_step_answer_or_dice_and_computers_and_clocks_go_on_with_nobody_looking(own_server):
    ann, bob, cy, dee = (Visitor(own_server.url) for _ in range(4))
    thrown = ann.scenario("red:60,63 yellow:30", "red 1-2:")
    moved = ann.act(thrown, step(56, 57), request_id="once")
    computers = dee.create(seats=dict.fromkeys(("red", "blue", "yellow", "green"), "random"))
    dee.until(computers, lambda now: now["version"] > 10)
    before, clocked = dee.record(computers), bob.host(cy, clock=2)
    own_server.crash_and_restart()

    assert ann.table(moved) == moved == ann.act(thrown, step(56, 57), request_id="once")
    _, committed = ann.play_out(moved)["summary"]["segments"]
    assert (committed["commitment"], bool(committed["secret"])) == (thrown["commitment"], True)
    # The list of games is read straight from the database, and wakes no table.
    wait_until(lambda: cy.get("/api/tables").json()[0]["turn"] == 1)
    assert cy.table(clocked)["seats"][0]["stand_in"] == "medium"
    wait_until(lambda: dee.get("/api/tables").json()[0]["winner"])
    assert "winner" not in before
    assert dee.record(computers).startswith(before)


@pytest.mark.skipif(sys.platform != "linux", reason="limits the file size of a running process")
def test_when_the_disk_takes_no_more_nothing_is_acknowledged_and_later_the_game_goes_on(own_server):
    import resource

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


def test_a_port_in_use_gets_one_line_and_status_2(tmp_path):
    with socket.create_server((LOOPBACK, 0)) as taken:
        port = str(taken.getsockname()[1])
        command = [sys.executable, "-m", "fournests", "serve", "--no-browser", "--port", port]
        environment = os.environ | {"FOURNESTS_DATA": str(tmp_path)}
        done = subprocess.run(
            command, env=environment, capture_output=True, text=True, timeout=60, check=False
        )
    assert (done.returncode, done.stderr.count("\n")) == (2, 1), done.stderr
    assert f"Port {port} is in use" in done.stderr


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("sqlite://", "an SQLite file"),
        ("postgresql://ann:hush@/games?host={}", "Cannot open PostgreSQL's games"),
        ("{}/no/such.db", "No such file"),
        ("sqlite:///{}/no/such.db", "No such file"),
    ],
)
def test_a_wrong_database_is_named_on_one_line_without_its_password(tmp_path, given, cause):
    with pytest.raises(FourNestsError, match=cause) as refused:
        Database(database_address(given.format(tmp_path), tmp_path))
    assert not re.search("hush|\n", str(refused.value))


@pytest.mark.unix
def test_a_second_launch_opens_the_running_server_and_ctrl_c_stops_it_cleanly(own_server):
    ann, said = (
        Visitor(own_server.url),
        own_server.launch_again("--player", "keen=fournests.players.yardsticks:RunnerPlayer"),
    )
    assert "does not take on these players" in said
    assert f"already running at {own_server.url}/" in said
    assert ann.get(re.search(r"http\S+/owner/\S+", said)[0]).status_code == 303
    with ann.socket(ann.create()) as open_page:
        open_page.recv(30)
        assert own_server.stop() == 0
    assert own_server.log == ""

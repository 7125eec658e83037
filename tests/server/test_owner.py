"""The owner's settings, and the tunnel, for which a program of our own stands in."""

import os
import signal
import sys
from pathlib import Path

import psutil
import pytest

from fournests.server.storage.backup import restore
from tests.server_support import ServerProcess, Visitor, ok, wait_until

pytestmark = pytest.mark.slow

NAME = "four-quiet-test-words.trycloudflare.com"
GAME = {"seats": {"red": "human", "yellow": "careful"}}


@pytest.fixture(autouse=True)
def programs(tmp_path, monkeypatch):
    """All of the PATH, so that no real cloudflared can be found."""
    (folder := tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(folder))
    return folder


def install_stand_in(programs):
    program = programs / "cloudflared"
    program.write_text(f"#!{sys.executable}\n{Path(__file__).with_name('cloudflared.py').read_text()}")
    program.chmod(0o700)


def owner_of(server):
    owner = Visitor(server.url)
    owner.get(server.new_owner_link())
    return owner


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def sharing(owner, state):
    wait_until(lambda: ok(owner.get("/api/session"))["sharing"]["state"] == state)
    return ok(owner.get("/api/session"))["sharing"]


@pytest.mark.unix
def test_by_the_tunnel_a_guest_plays_and_a_stranger_creates_nothing(tmp_path, programs):
    install_stand_in(programs)
    with ServerProcess(tmp_path, "--share") as server:
        owner = owner_of(server)
        assert sharing(owner, "on")["url"] == f"https://{NAME}/"
        pid, *command, origin = (tmp_path / "tunnel").read_text().split()
        assert command == ["tunnel", "--no-autoupdate", "--url"]
        far = Visitor(origin, headers={"Host": NAME, "Origin": f"https://{NAME}"})
        assert (ok(far.get("/api/session"))["may_create"], far.get("/api/owner/tables").status_code) == (
            False,
            403,
        )
        table = owner.host(far)
        for path in ("tables", "tables/import", "archive", "house-rules", f"tables/{table['id']}/branch"):
            assert far.post(f"/api/{path}", json=GAME).json()["code"] == "creating_is_off"
        assert Visitor(server.url, headers={"Host": NAME}).get("/healthz").status_code == 400
        os.kill(int(pid), signal.SIGKILL)
        assert sharing(owner, "dropped")["url"] is None
        Visitor(server.url).create()
        ok(owner.post("/api/owner/tunnel"))
        sharing(owner, "on")
        again = psutil.Process(int((tmp_path / "tunnel").read_text().split()[0]))
    wait_until(lambda: has_ended(again))


@pytest.mark.unix
@pytest.mark.parametrize("ending", ["SIGTERM", "SIGKILL"])
def test_the_program_ends_with_the_server_even_behind_a_wrapper(tmp_path, programs, ending):
    install_stand_in(programs)
    inner = (programs / "cloudflared").rename(programs / "inner")
    (programs / "cloudflared").write_text(f'#!/bin/sh\n"{inner}" "$@"\nexit $?\n')
    (programs / "cloudflared").chmod(0o700)
    with ServerProcess(tmp_path, "--share") as server:
        sharing(owner_of(server), "on")
        program = psutil.Process(int((tmp_path / "tunnel").read_text().split()[0]))
        server.process.send_signal(signal.Signals[ending])
        server.process.communicate(timeout=30)
    wait_until(lambda: has_ended(program))


@pytest.mark.unix
def test_a_program_that_is_missing_or_fails_is_told_of_and_stops_nothing(tmp_path, programs):
    with ServerProcess(tmp_path, "--share") as server:
        said = iter(server.process.stdout.readline, "")
        assert "passes through Cloudflare" in next(line for line in said if line.strip())
        assert "was not found" in next(said)
        owner = owner_of(server)
        install_stand_in(programs)
        (tmp_path / "no-network").touch()
        ok(owner.post("/api/owner/tunnel"))
        assert "no such host" in sharing(owner, "failed")["said"]
        (programs / "cloudflared").write_bytes(b"\0 for another kind of computer")
        ok(owner.post("/api/owner/tunnel"))
        assert "Exec format error" in sharing(owner, "failed")["said"]
        owner.create()


def test_only_those_with_the_password_start_games_and_guesses_are_limited(tmp_path):
    with ServerProcess(tmp_path, "--limit", "passwords=3/minute") as server:
        owner, friend = owner_of(server), Visitor(server.url)
        assert owner.patch("/api/settings", json={"password": "abc"}).status_code == 422
        assert "caf" not in owner.patch("/api/settings", json={"password": "caf\u00e9 au lait"}).text
        assert friend.post("/api/tables", json=GAME).json()["code"] == "creating_is_off"
        assert friend.post("/api/friends", json={"password": "tea"}).json()["code"] == "wrong_password"
        assert ok(friend.post("/api/friends", json={"password": "cafe\u0301 au lait "}))["may_create"]
        friend.create()
        ok(owner.patch("/api/settings", json={"password": "another one"}))
        assert not ok(friend.get("/api/session"))["may_create"]
        assert [friend.post("/api/friends", json={"password": "x"}).status_code for _ in "ab"] == [403, 429]
    assert b"another one" not in (tmp_path / "fournests.db").read_bytes()


def test_a_friends_table_has_rematches_under_another_host_until_the_password_changes(serve):
    server = serve()
    owner, ann, bob, cy = server.owner(), server.visitor(), server.visitor(), server.visitor()
    ok(owner.patch("/api/settings", json={"password": "sunday best"}))
    ok(ann.post("/api/friends", json={"password": "sunday best"}))
    table = ann.host(bob, cy)
    ann.do(table, "leave")
    for _ in range(2):
        ok(bob.post(f"/api/tables/{table['id']}/give-up"))
        table = {"id": cy.do(table, "rematch")["rematch"]}
    ok(owner.patch("/api/settings", json={"password": "another one"}))
    ok(bob.post(f"/api/tables/{table['id']}/give-up"))
    assert cy.attempt(table, "rematch").json()["code"] == "creating_is_off"


def test_the_owner_lists_backs_up_and_deletes_anybodys_tables(tmp_path):
    with ServerProcess(tmp_path) as server:
        owner, ann, bob = owner_of(server), Visitor(server.url), Visitor(server.url)
        table = ann.host(bob)
        for path in ("tables", "backup"):
            assert ann.get(f"/api/owner/{path}").status_code == 403
        assert ann.delete(f"/api/owner/tables/{table['id']}").status_code == 403
        assert [each["listing"]["id"] for each in ok(owner.get("/api/owner/tables"))["tables"]] == [
            table["id"]
        ]
        (tmp_path / "saved.backup").write_bytes(owner.get("/api/owner/backup").content)
        with bob.socket(table) as pushes:
            pushes.recv(30)
            assert owner.delete(f"/api/owner/tables/{table['id']}").status_code == 204
            wait_until(lambda: pushes.close_code == 4404)
        assert ok(bob.get("/api/tables")) == []
    assert restore(tmp_path / "saved.backup", tmp_path / "restored.db") == 1


def test_a_link_that_moves_a_seat_moves_it_in_the_rematch_too(tmp_path):
    with ServerProcess(tmp_path) as server:
        ann, bob, tablet = (Visitor(server.url) for _ in range(3))
        table = ann.host(bob)
        token = ok(bob.post(f"/api/tables/{table['id']}/transfers", json={}))
        ok(ann.post(f"/api/tables/{table['id']}/give-up"))
        rematch = {"id": ann.do(table, "rematch")["rematch"]}
        assert ok(tablet.post("/api/transfers", json=token)) == rematch
        assert [tablet.table(each)["seats"][1]["mine"] for each in (table, rematch)] == [True, True]

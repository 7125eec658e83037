"""A backup, made while the server runs, brings everything back on either kind of database."""

import asyncio
import stat
import subprocess
import sys
from contextlib import closing

import pytest

from fournests import Rules
from fournests.errors import FileError
from fournests.server.storage.backup import back_up, restore
from fournests.server.storage.database import Database
from fournests.server.storage.engines import database_address
from fournests.server.storage.house_rules import HouseRuleStore
from tests.server_support import ServerProcess, Visitor, ok, play_on


def backup(*arguments):
    command = [sys.executable, "-m", "fournests", "backup", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)


@pytest.mark.sweep
def test_a_game_goes_on_after_a_restore_into_postgresql_and_from_there_into_sqlite(
    own_server, postgres, tmp_path
):
    ann, bob = Visitor(own_server.url), Visitor(own_server.url)
    ann.get(own_server.owner_link)
    ok(ann.post("/api/house-rules", json={"name": "Ours"}))
    table = ann.host(bob)
    first = ann.act(table, request_id="first")
    latest = ann.table(play_on(table, ann, bob, until=lambda now: now["since"] > 6))

    source = own_server.folder / "fournests.db"
    for number, target in enumerate([postgres.new_database(), tmp_path / "restored.db"]):
        file = tmp_path / f"backup-{number}"
        assert "Games: 1." in backup(file, "--database", source).stdout
        assert stat.S_IMODE(file.stat().st_mode) == 0o600
        saved = file.read_bytes()
        assert "Games: 1." in backup(file, "--restore", "--database", target).stdout
        assert file.read_bytes() == saved
        with ServerProcess(tmp_path / str(number), "--database", str(target)) as server:
            hers, his = ann.at(server.url), bob.at(server.url)
            assert (hers.table(table), hers.act(table, request_id="first")) == (latest, first)
            assert ok(his.post("/api/invitations", json={"code": table["code"]})) == {"id": table["id"]}
            assert ok(hers.get("/api/session"))["owner"]
            ok(hers.post("/api/house-rules", json={"name": str(number)}))
            assert len(hers.get("/api/house-rules").json()) == 2 + number
            goal = latest["since"] + 3
            latest = hers.table(play_on(table, hers, his, until=lambda now, goal=goal: now["since"] > goal))
            assert latest["commitment"] == table["commitment"]
        source = target


@pytest.mark.slow
def test_a_backup_of_a_running_server_restores_into_postgresql(serve, postgres, tmp_path):
    ann = serve().visitor()
    table = ann.act(ann.create(seats={"red": "human", "yellow": "human"}))
    assert "Games: 1." in backup(tmp_path / "backup", "--database", tmp_path / "fournests.db").stdout
    target = database_address(postgres.new_database(), tmp_path)
    assert restore(tmp_path / "backup", target) == 1
    with closing(Database(target)) as database, database.reading() as connection:
        assert connection.exec_driver_sql("SELECT table_id, version FROM log").all() == [(table["id"], 2)]


def test_nothing_is_overwritten_and_what_is_no_backup_is_refused(tmp_path):
    database, file, letter = (tmp_path / name for name in ("games.db", "backup", "letter"))
    letter.write_text("Dear aunt")
    with closing(Database(database)) as opened:
        asyncio.run(HouseRuleStore(opened, most=1).keep("ann", "Ours", Rules.preset()))
    back_up(database, file)
    for work, arguments, cause in [
        (back_up, (database, letter), "there already"),
        (back_up, (tmp_path / "none.db", tmp_path / "new"), "no database"),
        (back_up, (tmp_path / ("a" * 300), tmp_path / "new"), "no database|too long"),
        (back_up, (database, tmp_path / "no" / "folder"), "No such file"),
        (restore, (file, database), "in use"),
        (restore, (letter, tmp_path / "new"), "not a backup"),
        (restore, (database, tmp_path / "new"), "a database, not a backup"),
    ]:
        with pytest.raises(FileError, match=cause):
            work(*arguments)
    assert sorted(tmp_path.iterdir()) == [file, database, letter]
    assert letter.read_text() == "Dear aunt"

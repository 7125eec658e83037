"""One process writes to an SQLite file. Others only read it, and leave it as it is."""

import re
import signal
import subprocess
from contextlib import closing

import pytest

from fournests.errors import FileError
from fournests.game.locks import locked
from fournests.server.ops.launch import Options, launch
from fournests.server.storage.backup import back_up, restore
from fournests.server.storage.database import Database
from fournests.server.storage.reading import opened_to_read
from fournests.table.refusals import Refusal
from tests.server.stored_files import BACKUP, run_sql, sample
from tests.server_support import ServerProcess


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games #1 100%?.db"


@pytest.mark.sweep
def test_of_launches_at_one_instant_one_serves_and_the_others_point_to_it(tmp_path, monkeypatch):
    monkeypatch.setattr(ServerProcess, "start", lambda _: None)
    server = ServerProcess(tmp_path)
    launches = [
        subprocess.Popen(server.command(), env=server.environment, stdout=subprocess.PIPE, text=True)
        for _ in range(3)
    ]
    try:
        said = [each.stdout.readline() for each in launches]
    finally:
        for each in launches:
            each.send_signal(signal.SIGTERM)
            each.communicate(timeout=30)
    assert sorted("already" in line for line in said) == [False, True, True]
    assert len({re.search(r"http\S+", line)[0] for line in said}) == 1


def test_a_database_in_use_is_neither_served_from_another_data_folder_nor_restored_into(path):
    with locked(path):
        with pytest.raises(FileError, match="in use by another"):
            launch(Options(path.parent / "other", 0, str(path)), pytest.fail)
        with pytest.raises(FileError, match="in use by another"):
            restore(BACKUP, path)
    assert not path.exists()


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("", "is empty"),
        ("PRAGMA user_version = 7", "is empty"),
        ("CREATE TABLE recipes (name)", "other program's"),
        ("PRAGMA journal_mode = WAL; CREATE TABLE recipes (name)", "other program's"),
    ],
)
def test_a_backup_of_an_empty_or_foreign_file_is_refused_and_writes_nothing(path, script, cause):
    run_sql(path, script)
    before = path.read_bytes()
    with pytest.raises(FileError, match=cause):
        back_up(path, path.with_name("backup"))
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_backup_leaves_a_database_of_any_version_as_it_is(path, version):
    run_sql(path, sample(version))
    before, backup = path.read_bytes(), path.with_name("backup")
    games = back_up(path, backup)
    assert (path.read_bytes(), set(path.parent.iterdir())) == (before, {path, backup})
    assert restore(backup, path.with_name("new.db")) == games > 0


def test_a_reader_sees_what_the_server_has_committed_and_cannot_write(path):
    with closing(Database(path)) as served:
        with served.writing() as connection:
            connection.exec_driver_sql("INSERT INTO owners VALUES ('link', 'ann')")
        with opened_to_read(path) as read:
            with read.reading() as connection:
                assert connection.exec_driver_sql("SELECT visitor FROM owners").scalar() == "ann"
            with pytest.raises(Refusal, match="readonly"), read.writing():
                pass

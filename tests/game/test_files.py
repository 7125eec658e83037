import os
import stat
from pathlib import Path

import pytest

from fournests import FileError, Game, InvalidRecord
from fournests.game.files import explained
from fournests.game.verify import check_dice
from tests.game_support import play_on


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.nests"


def test_a_saved_game_goes_on_with_the_same_dice(path):
    game = play_on(Game(players=2), 10)
    game.save(path)
    resumed = play_on(Game.load(path))
    assert resumed.record() == play_on(game).record()
    assert [finding.verdict for finding in check_dice(resumed.segments)] == ["match"]


def test_the_secret_is_kept_apart_and_private_until_the_game_ends(path):
    game = play_on(Game(players=2), 10)
    game.save(path)
    beside = path.with_name("game.nests.secret")
    secret = beside.read_text().strip()
    assert secret not in path.read_text()
    assert stat.S_IMODE(beside.stat().st_mode) == 0o600
    play_on(game).save(path)
    assert secret in path.read_text()
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_secret_is_read_however_it_was_saved_or_typed(path, encoding):
    play_on(Game(players=2), 3).save(path)
    beside = path.with_name("game.nests.secret")
    beside.write_bytes(f" {beside.read_text().upper()}\r\n".encode(encoding))
    assert Game.load(path).segments[0].can_throw


def test_an_error_that_is_explained_twice_is_told_once(path):
    with pytest.raises(FileError, match=r"^Cannot read [^:]*: [^:.]*\.$"), explained("use", path):
        Game.load(path)


def test_the_secret_of_another_game_is_ignored(path):
    Game().save(path)
    path.write_text(play_on(Game(players=2), 3).record())
    assert not Game.load(path).segments[0].can_throw


def test_a_save_that_fails_leaves_the_last_one_whole(path, monkeypatch):
    game = play_on(Game(players=2, seed=1), 5)
    game.save(path)
    before = path.read_bytes()

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(FileError, match="No space left on device"):
        play_on(game).save(path)
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.unix
def test_saving_keeps_a_link_and_the_permissions_of_its_file(path):
    path.touch(0o640)
    link = path.with_name("link")
    link.symlink_to(path)
    Game(seed=1).save(link)
    assert link.is_symlink()
    assert (path.read_text(), stat.S_IMODE(path.stat().st_mode)) == (Game(seed=1).record(), 0o640)


@pytest.mark.unix
def test_saving_never_replaces_a_pipe_or_a_device(path):
    os.mkfifo(path)
    with pytest.raises(FileError, match="not an ordinary file"):
        Game().save(path)
    assert path.is_fifo()


def test_a_missing_file_or_folder_is_named(path):
    with pytest.raises(FileError, match=r"Cannot read .*game\.nests: No such file"):
        Game.load(path)
    with pytest.raises(FileError, match=r"Cannot save .*game\.nests/inner: No such file"):
        Game().save(path / "inner")


@pytest.mark.unix
def test_an_endless_file_is_refused_without_reading_it_all():
    with pytest.raises(InvalidRecord, match="at most 5 MB"):
        Game.load(Path("/dev/zero"))

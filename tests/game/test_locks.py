import errno
import subprocess
import sys
from contextlib import ExitStack
from threading import Timer

import filelock
import pytest

from fournests.game.locks import InUse, locked


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.nests"


def is_free(path, **options):
    try:
        with locked(path, **options):
            return True
    except InUse:
        return False


def test_a_file_is_locked_under_each_of_its_names_and_nothing_is_left_behind(path):
    link = path.with_name("link")
    link.symlink_to(path)
    with locked(path):
        assert [is_free(each) for each in (path, link, path, path.with_name("b"))] == [False] * 3 + [True]
    assert is_free(path)
    assert list(path.parent.iterdir()) == [link]


def test_a_lock_can_be_waited_for(path):
    held = ExitStack()
    held.enter_context(locked(path))
    Timer(0.1, held.close).start()
    assert is_free(path, wait=30)


def test_a_killed_program_holds_no_lock(path):
    script = "import sys\nfrom fournests.game.locks import locked\nwith locked(sys.argv[1]): input('held\\n')"
    command = [sys.executable, "-c", script, path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as holder:
        assert holder.stdout.readline() == "held\n"
        assert not is_free(path)
        holder.kill()
    assert is_free(path)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows deletes no open file")
def test_a_lock_file_that_its_last_holder_has_just_deleted_is_made_again(path, monkeypatch):
    def after_its_deletion(descriptor, **options):
        if not tries:
            next(path.parent.iterdir()).unlink()
        tries.append(descriptor)
        return lock(descriptor, **options)

    lock, tries = filelock.lock_descriptor, []
    monkeypatch.setattr(filelock, "lock_descriptor", after_its_deletion)
    with locked(path):
        assert len(tries) == 2
        assert not is_free(path)


def test_a_disk_without_locks_can_still_be_used(path, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr(filelock, "lock_descriptor", refuse)
    assert is_free(path)

"""One program at a time for a file, by a lock that the system releases when its holder ends or crashes.

Saving replaces a file, so the lock is on an empty one beside it. One that a crash left behind holds nothing.
"""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from fournests.errors import FileError
from fournests.game.files import ANYONE

RETRY_SECONDS = 0.05


class InUse(FileError):
    """Another program holds the lock."""


@contextmanager
def locked(path: Path, *, wait: float = 0) -> Iterator[None]:
    """Keep a file for this program, waiting so many seconds for it. The file need not exist yet."""
    target, deadline = Path(os.path.realpath(path)), time.monotonic() + wait
    with ExitStack() as held:
        while not _try_lock(target.parent / f".{target.name}.lock", held):
            if time.monotonic() >= deadline:
                raise InUse(f"{path} is in use by another Four Nests. Go on there, or stop that one first.")
            time.sleep(RETRY_SECONDS)
        yield


def _try_lock(lock: Path, held: ExitStack) -> bool:
    """False if another program has it. Otherwise ``held`` will release it."""
    from filelock import lock_descriptor

    while True:
        with ExitStack() as opened:
            try:
                descriptor = os.open(lock, os.O_RDWR | os.O_CREAT, ANYONE)
                opened.callback(_close, lock, descriptor)
                if not lock_descriptor(descriptor, blocking=False):
                    return False
            except OSError:
                # Some disks have no locks; and where no file can be made, the write itself will say why.
                return True
            # The last holder may have deleted the file between our opening and locking it.
            with suppress(FileNotFoundError):
                if os.path.samestat(os.fstat(descriptor), lock.stat()):
                    opened.callback(_delete, lock)
                    held.push(opened.pop_all())
                    return True


def _close(lock: Path, descriptor: int) -> None:
    os.close(descriptor)
    # Windows deletes no file that is open, so there this is both possible and safe only afterwards.
    if sys.platform == "win32":
        _delete(lock)


def _delete(lock: Path) -> None:
    with suppress(OSError):
        lock.unlink()

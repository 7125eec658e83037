"""The files that keep compiled code on disk, outside the install.

What is found there gets run, so each file begins with a hash of the rest, and a damaged one is made again.
"""

import atexit
import os
import pickle
import shutil
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar

from platformdirs import user_cache_path

from fournests.game.files import check_folder_writable, replace

Stored = TypeVar("Stored")

UNUSED_DAYS = 30
PREFIX = "machine-code-"
HASH_SIZE = sha256().digest_size


def read(name: str) -> Any:
    """What is stored under this name; None if it is missing or damaged."""
    path = cache_folder() / f"{PREFIX}{name}"
    try:
        whole = path.read_bytes()
    except OSError:
        return None
    if sha256(whole[HASH_SIZE:]).digest() != whole[:HASH_SIZE]:
        return None
    with suppress(OSError):
        os.utime(path)
    return pickle.loads(whole[HASH_SIZE:])


def read_or_make(name: str, make: Callable[[], Stored]) -> Stored:
    """The stored value, or else a new one, which is stored if the disk allows."""
    value: Stored | None = read(name)
    if value is None:
        value = make()
        content, folder = pickle.dumps(value), cache_folder()
        with suppress(OSError):
            with tempfile.NamedTemporaryFile(prefix=PREFIX, dir=folder, delete=False) as draft:
                draft.write(sha256(content).digest() + content)
            replace(Path(draft.name), folder / f"{PREFIX}{name}")
    return value


def forget_unused() -> None:
    """Delete what nothing has read for a long time."""
    for path in cache_folder().glob(f"{PREFIX}*"):
        with suppress(OSError):
            if time.time() - path.stat().st_mtime > UNUSED_DAYS * 24 * 3600:
                shutil.rmtree(path) if path.is_dir() else path.unlink()


@cache
def cache_folder() -> Path:
    """``FOURNESTS_CACHE`` or the user's cache folder; if that cannot be written, a temporary one."""
    folder = Path(os.environ.get("FOURNESTS_CACHE") or user_cache_path("fournests", appauthor=False))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        check_folder_writable(folder)
    except OSError:
        # Through the environment, any workers find the same folder.
        folder = Path(tempfile.mkdtemp(prefix="fournests-"))
        os.environ["FOURNESTS_CACHE"] = str(folder)
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder.absolute()

"""The folders that keep machine code on disk, outside the install.

Numba notices a change only in the file of the function that it is given, so each version of our sources
gets its own folder. It also runs whatever it finds there, so a folder is sealed with a hash of its files.
"""

import atexit
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

PACKAGE = Path(__file__).parent.parent
COMPILED_LAYERS = ("kernel", "compiled", "players", "simulate", "coach", "lab")
"""Each imports only those before it."""
UNUSED_DAYS = 30
FOLDER_PREFIX = "machine-code-"
SEAL = "seal"


@cache
def fingerprint(layer: str = "simulate") -> str:
    """A hash of all the sources that this layer's machine code can come from."""
    layers: tuple[str, ...] = COMPILED_LAYERS
    if layer in layers:
        layers = layers[: max(layers.index(layer), layers.index("compiled")) + 1]
    return _digest(source for name in layers for source in (PACKAGE / name).rglob("*.py"))


def folder_for(function: Callable[..., Any]) -> Path:
    """Named for our sources, for all else that makes Numba compile again, and for Numba's own settings."""
    source, layer = Path(function.__code__.co_filename), function.__module__.removeprefix("fournests.")
    sources = fingerprint(layer.partition(".")[0])
    # Numba would go on using the slow code of one run with NUMBA_OPT=0 or NUMBA_BOUNDSCHECK=1.
    options = sorted(item for item in os.environ.items() if item[0].startswith("NUMBA_"))
    setting = (sources, str(source), source.stat().st_mtime, sys.version, version("numba"), options)
    return _root() / f"{FOLDER_PREFIX}{function.__name__}-{sha256(repr(setting).encode()).hexdigest()[:16]}"


def seal(folder: Path) -> None:
    """Vouch for the machine code that is in a folder now."""
    (folder / SEAL).write_bytes(_contents(folder))


def is_sealed(folder: Path) -> bool:
    """Whether a folder is there, and as it was when it was sealed."""
    try:
        return (folder / SEAL).read_bytes() == _contents(folder)
    except OSError:
        return False


def forget_unused() -> None:
    """Delete the folders that nothing has loaded for a long time."""
    for folder in _root().glob(f"{FOLDER_PREFIX}*"):
        if time.time() - folder.stat().st_mtime > UNUSED_DAYS * 24 * 3600:
            shutil.rmtree(folder)


@cache
def _root() -> Path:
    """``FOURNESTS_CACHE`` or the user's cache folder; if that cannot be written, a temporary one."""
    root = Path(os.environ.get("FOURNESTS_CACHE") or user_cache_path("fournests", appauthor=False))
    try:
        root.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=root).close()
    except OSError:
        # Through the environment, any workers find the same folder.
        root = Path(tempfile.mkdtemp(prefix="fournests-"))
        os.environ["FOURNESTS_CACHE"] = str(root)
        atexit.register(shutil.rmtree, root, ignore_errors=True)
    return root.absolute()


def _digest(files: Iterable[Path]) -> str:
    return sha256(b"".join(file.read_bytes() for file in sorted(files, key=Path.as_posix))).hexdigest()[:16]


def _contents(folder: Path) -> bytes:
    return _digest(folder.rglob("*.nb[ci]")).encode()

"""Machine code kept on disk, outside the install, and made in a process of its own.

Numba notices a change only in the file of the function that it is given, so each version of our sources
gets its own folder. It also runs whatever it finds there, so a folder is sealed with a hash of its files.
LLVM cannot be interrupted; in another process, it can simply be left behind.
"""

import atexit
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from platformdirs import user_cache_path

PACKAGE = Path(__file__).parent.parent
COMPILED_LAYERS = ("kernel", "compiled", "players", "simulate", "lab", "coach")
"""Each imports only those before it."""
UNUSED_DAYS = 30
FOLDER_PREFIX = "machine-code-"
SEAL = "seal"

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_loaded: dict[Callable[..., Any], Callable[..., Any]] = {}
_lock = threading.Lock()


def machine_code(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """A function of ours, compiled. The first call on a machine takes some seconds; later ones load it."""
    with _lock:
        if function not in _loaded:
            _loaded[function] = _load(function)
        return _loaded[function]


def is_warm(function: Callable[..., Any]) -> bool:
    """Whether `machine_code` will return without compiling."""
    return function in _loaded or _is_sealed(_folder(function))


@cache
def fingerprint(layer: str = "simulate") -> str:
    """A hash of all the sources that this layer's machine code can come from."""
    layers: tuple[str, ...] = COMPILED_LAYERS
    if layer in layers:
        layers = layers[: max(layers.index(layer), layers.index("compiled")) + 1]
    return _digest(source for name in layers for source in (PACKAGE / name).rglob("*.py"))


def _load(function: Callable[..., Any]) -> Callable[..., Any]:
    folder = _folder(function)
    if not _is_sealed(folder):
        shutil.rmtree(folder, ignore_errors=True)
        _compile_apart(function, folder)
    from fournests.compiled.jit import compiled

    machine_form = compiled(function, folder)
    with suppress(OSError):
        os.utime(folder)
        # Numba adds to the folder when it meets another kind of processor.
        if not _is_sealed(folder):
            _seal(folder)
    return machine_form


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


def _folder(function: Callable[..., Any]) -> Path:
    """Named for our sources, and for all else that makes Numba compile again."""
    source, layer = Path(function.__code__.co_filename), function.__module__.removeprefix("fournests.")
    sources = fingerprint(layer.partition(".")[0])
    setting = f"{sources} {source} {source.stat().st_mtime} {sys.version} {version('numba')}"
    return _root() / f"{FOLDER_PREFIX}{function.__name__}-{sha256(setting.encode()).hexdigest()[:16]}"


def _compile_apart(function: Callable[..., Any], folder: Path) -> None:
    """If this fails, the caller compiles for itself, and so sees the cause."""
    paths = os.pathsep.join(filter(None, [str(PACKAGE.parent), os.environ.get("PYTHONPATH")]))
    name = f"{function.__module__}:{function.__name__}"
    with suppress(OSError, subprocess.CalledProcessError):
        # The folder appears whole or not at all. Of several that compile at once, the first one wins.
        with tempfile.TemporaryDirectory(prefix=FOLDER_PREFIX, dir=folder.parent) as scratch:
            draft = Path(scratch) / "draft"
            subprocess.run(
                [sys.executable, "-P", "-m", "fournests.compiled.warm", name, str(draft)],
                env=os.environ | {"PYTHONPATH": paths},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                check=True,
            )
            _seal(draft)
            draft.rename(folder)
        _forget_unused(folder.parent)


def _digest(files: Iterable[Path]) -> str:
    return sha256(b"".join(file.read_bytes() for file in sorted(files, key=Path.as_posix))).hexdigest()[:16]


def _contents(folder: Path) -> bytes:
    return _digest(folder.rglob("*.nb[ci]")).encode()


def _seal(folder: Path) -> None:
    (folder / SEAL).write_bytes(_contents(folder))


def _is_sealed(folder: Path) -> bool:
    try:
        return (folder / SEAL).read_bytes() == _contents(folder)
    except OSError:
        return False


def _forget_unused(root: Path) -> None:
    for folder in root.glob(f"{FOLDER_PREFIX}*"):
        if time.time() - folder.stat().st_mtime > UNUSED_DAYS * 24 * 3600:
            shutil.rmtree(folder)

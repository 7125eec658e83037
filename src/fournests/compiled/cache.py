"""Machine code kept on disk, outside the install, and made in a process of its own.

Numba notices a change only in the file of the function that it is given, so each version of our sources
gets its own folder. LLVM cannot be interrupted; in another process, it can simply be left behind.
"""

import atexit
import os
import pickle
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from platformdirs import user_cache_path

PACKAGE = Path(__file__).parent.parent
COMPILED_LAYERS = ("kernel", "compiled", "players", "simulate", "lab")
UNUSED_DAYS = 30
FOLDER_PREFIX = "machine-code-"

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_loaded: dict[Callable[..., Any], Callable[..., Any]] = {}
_lock = threading.Lock()


def machine_code(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """A function of ours, compiled. The first call on a machine takes some seconds; later ones load it."""
    with _lock:
        if function not in _loaded:
            try:
                _loaded[function] = _load(function)
            except (pickle.UnpicklingError, EOFError):
                shutil.rmtree(cache_folder())
                cache_folder.cache_clear()
                _loaded[function] = _load(function)
        return _loaded[function]


def is_warm(function: Callable[..., Any]) -> bool:
    """Whether `machine_code` will return without compiling."""
    return function in _loaded or _marker(function).exists()


@cache
def fingerprint() -> str:
    """A hash of all the sources that machine code can come from."""
    digest = sha256()
    for layer in COMPILED_LAYERS:
        for source in sorted((PACKAGE / layer).rglob("*.py"), key=Path.as_posix):
            digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


@cache
def cache_folder() -> Path:
    """Under ``FOURNESTS_CACHE`` or the user's cache folder; if neither can be written, a temporary one."""
    root = Path(os.environ.get("FOURNESTS_CACHE") or user_cache_path("fournests", appauthor=False))
    folder = root / f"{FOLDER_PREFIX}{fingerprint()}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        os.utime(folder)
    except OSError:
        # Through the environment, the compiler's process and any workers find the same folder.
        os.environ["FOURNESTS_CACHE"] = tempfile.mkdtemp(prefix="fournests-")
        atexit.register(shutil.rmtree, os.environ["FOURNESTS_CACHE"], ignore_errors=True)
        folder = Path(os.environ["FOURNESTS_CACHE"]) / folder.name
        folder.mkdir()
    return folder


def _load(function: Callable[..., Any]) -> Callable[..., Any]:
    if not is_warm(function):
        _compile_apart(function)
    from fournests.compiled.jit import compiled

    return compiled(function, cache_folder())


def _marker(function: Callable[..., Any]) -> Path:
    """A file that stands for all else that makes Numba compile again."""
    source = Path(function.__code__.co_filename)
    setting = f"{source} {source.stat().st_mtime} {sys.version} {version('numba')}"
    return cache_folder() / f"{function.__name__}-{sha256(setting.encode()).hexdigest()[:12]}.ready"


def _compile_apart(function: Callable[..., Any]) -> None:
    """If this fails, the caller compiles for itself, and so sees the cause."""
    name, folder = f"{function.__module__}:{function.__name__}", cache_folder()
    command = [sys.executable, "-P", "-m", "fournests.compiled.warm", name, str(folder)]
    settings = {
        "PYTHONPATH": os.pathsep.join(filter(None, [str(PACKAGE.parent), os.environ.get("PYTHONPATH")]))
    }
    done = subprocess.run(
        command, env=os.environ | settings, stdin=subprocess.DEVNULL, capture_output=True, check=False
    )
    if done.returncode == 0:
        with suppress(OSError):
            _marker(function).touch()
            _forget_unused(folder.parent)


def _forget_unused(root: Path) -> None:
    for folder in root.glob(f"{FOLDER_PREFIX}*"):
        if time.time() - folder.stat().st_mtime > UNUSED_DAYS * 24 * 3600:
            shutil.rmtree(folder)

"""Machine code, loaded from disk or else made in a process of its own.

LLVM cannot be interrupted; in another process, it can simply be stopped.
"""

import os
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from fournests.compiled.folders import FOLDER_PREFIX, PACKAGE, folder_for, forget_unused, is_sealed, seal

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_loaded: dict[Callable[..., Any], Callable[..., Any]] = {}
_locks: dict[Callable[..., Any], threading.Lock] = {}
"""One for each function, so that nobody waits while another is compiled."""


def machine_code(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """A function of ours, compiled. The first call on a machine takes some seconds; later ones load it."""
    if function not in _loaded:
        with _locks.setdefault(function, threading.Lock()):
            if function not in _loaded:
                _loaded[function] = _load(function)
    return _loaded[function]


def _load(function: Callable[..., Any]) -> Callable[..., Any]:
    folder = folder_for(function)
    if not is_sealed(folder):
        _compile_apart(function, folder)
    from fournests.compiled.jit import compiled

    if not is_sealed(folder):
        return compiled(function)  # here, where the cause of the failure can be seen
    machine_form = compiled(function, folder)
    with suppress(OSError):
        os.utime(folder)
        # Numba adds to the folder when it meets another kind of processor.
        if not is_sealed(folder):
            seal(folder)
    return machine_form


def _compile_apart(function: Callable[..., Any], folder: Path) -> None:
    paths = os.pathsep.join(filter(None, [str(PACKAGE.parent), os.environ.get("PYTHONPATH")]))
    name = f"{function.__module__}:{function.__name__}"
    with suppress(OSError), tempfile.TemporaryDirectory(prefix=FOLDER_PREFIX, dir=folder.parent) as draft:
        subprocess.run(
            [sys.executable, "-P", "-m", "fournests.compiled.warm", name, draft, str(folder)],
            env=os.environ | {"PYTHONPATH": paths},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            check=False,
        )
        forget_unused()

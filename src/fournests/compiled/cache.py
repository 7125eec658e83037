"""Machine code, loaded from disk or else made in a process of its own.

LLVM cannot be interrupted; in another process, it can simply be stopped.
"""

import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Lock, Thread
from typing import Any, ParamSpec, TypeVar

from fournests.compiled import store
from fournests.compiled.sources import PACKAGE, code_hash, short_hash, toolchain_hash

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_loaded: dict[Callable[..., Any], Callable[..., Any]] = {}
_locks: dict[Callable[..., Any], Lock] = {}
"""One for each function, so that nobody waits while another is compiled."""
_loaders: dict[Callable[..., Any], Thread] = {}


def machine_code(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """A function of ours, compiled. The first call on a machine takes some seconds; later ones load it."""
    if function not in _loaded:
        with _locks.setdefault(function, Lock()):
            if function not in _loaded:
                _loaded[function] = _load(function)
    return _loaded[function]


def machine_code_if_ready(function: Callable[Arguments, Result]) -> Callable[Arguments, Result] | None:
    """The compiled function; or None for now, while it is compiled or loaded in the background."""
    if function not in _loaders:
        loader = Thread(target=_load_quietly, args=[function], daemon=True)
        if _loaders.setdefault(function, loader) is loader:
            loader.start()
    return _loaded.get(function)


def stored_name(function: Callable[..., Any]) -> str:
    """The name of an entry point's file, which changes with all that its code is made from."""
    from fournests.compiled.loader import parameters

    return (
        f"{function.__name__}.{short_hash(code_hash(function), parameters(function), toolchain_hash())}.entry"
    )


def object_code(function: Callable[..., Any]) -> list[bytes]:
    """An entry point's object files, compiled in this process unless they are stored."""

    def make() -> list[bytes]:
        from fournests.compiled.linking import object_files

        return object_files(function)

    return store.read_or_make(stored_name(function), make)


def compiled_here(function: Callable[..., Any]) -> Callable[..., Any]:
    """As `machine_code`, for a function that another process could not import."""
    from fournests.compiled.loader import MachineFunction

    return MachineFunction(function, object_code(function))


def _load_quietly(function: Callable[..., Any]) -> None:
    """A failure is shown to whoever comes to need the code, and not in the middle of a game."""
    with suppress(Exception):
        machine_code(function)


def _load(function: Callable[..., Any]) -> Callable[..., Any]:
    if store.read(stored_name(function)) is None:
        compile_apart(f"{function.__module__}:{function.__name__}")
    return compiled_here(function)  # which compiles only if that failed, and then shows the cause


def compile_apart(name: str) -> None:
    """Have another process store the code of ``MODULE:FUNCTION``, and wait for it."""
    # Numba's settings are for debugging one's own code. NUMBA_BOUNDSCHECK would slow ours for good.
    variables = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    variables["PYTHONPATH"] = os.pathsep.join(
        filter(None, [str(PACKAGE.parent), variables.get("PYTHONPATH")])
    )
    with suppress(OSError):
        subprocess.run(
            [sys.executable, "-P", "-m", "fournests.compiled.compiler", name],
            env=variables,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            check=False,
        )

"""Machine code, loaded from disk or else made in a process of its own.

LLVM cannot be interrupted; in another process, it can simply be stopped.
"""

import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from fournests.compiled import store
from fournests.compiled.arrays import parameters
from fournests.compiled.sources import PACKAGE, code_hash, short_hash, toolchain_hash


def stored_name(function: Callable[..., Any], constants: tuple[int, ...] = ()) -> str:
    """The name of an entry point's file, which changes with all that its code is made from."""
    made_from = short_hash(code_hash(function), parameters(function), toolchain_hash(), constants)
    return f"{function.__name__}.{made_from}.entry"


def object_code(function: Callable[..., Any], constants: tuple[int, ...] = ()) -> list[bytes]:
    """An entry point's object files, compiled in this process unless they are stored."""

    def make() -> list[bytes]:
        from fournests.compiled.linking import object_files, specialised_object_file

        return [specialised_object_file(function, constants)] if constants else object_files(function)

    return store.read_or_make(stored_name(function, constants), make)


def compile_apart(*names: str) -> None:
    """Have another process store the code that `compiler` knows by these names, and wait for it."""
    # Numba's settings are for debugging one's own code. NUMBA_BOUNDSCHECK would slow ours for good.
    variables = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    variables["PYTHONPATH"] = os.pathsep.join(
        filter(None, [str(PACKAGE.parent), variables.get("PYTHONPATH")])
    )
    with suppress(OSError):
        subprocess.run(
            [sys.executable, "-P", "-m", "fournests.compiled.compiler", *names],
            env=variables,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            check=False,
        )

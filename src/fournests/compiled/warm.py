"""The compiler's own process: ``python -m fournests.compiled.warm MODULE:FUNCTION DRAFT FOLDER``.

It puts the folder in place itself, so its work is kept even if the program that started it has ended.
"""

import shutil
import sys
import time
from contextlib import suppress
from pathlib import Path
from pkgutil import resolve_name
from typing import BinaryIO

from fournests.compiled.folders import is_sealed, seal

PATIENCE_SECONDS = 180
"""Another compiler that takes longer has probably been suspended."""


def warm(name: str, draft: Path, folder: Path) -> None:
    """Fill the folder, which appears whole or not at all, unless another process does so first."""
    function = resolve_name(name)
    with Path(function.__code__.co_filename).open("rb") as source:
        _wait_for_other_compilers(source)
        if is_sealed(folder):
            return
        from fournests.compiled.jit import compiled

        shutil.rmtree(folder, ignore_errors=True)
        compiled(function, draft)
        seal(draft)
        draft.rename(folder)


def _wait_for_other_compilers(source: BinaryIO) -> None:
    """A machine's Dask workers all ask at once. Where files cannot be locked, each compiles for itself."""
    if sys.platform == "win32":
        return
    import fcntl

    deadline = time.monotonic() + PATIENCE_SECONDS
    with suppress(OSError):
        while time.monotonic() < deadline:
            with suppress(BlockingIOError):
                fcntl.flock(source, fcntl.LOCK_EX | fcntl.LOCK_NB)
                return
            time.sleep(0.1)


if __name__ == "__main__":
    warm(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))

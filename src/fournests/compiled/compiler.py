"""The compiler's own process: ``python -m fournests.compiled.compiler [MODULE:FUNCTION | webassembly ...]``.

A function may be followed by ``=`` and the words, with commas, that its first array is specialised to.
It stores the code itself, so its work is kept even if the program that started it has ended.
"""

import gc
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, BinaryIO

from fournests.compiled import store, webassembly
from fournests.compiled.cache import object_code

COACH = ("fournests.coach.evaluation.lookahead:look_ahead", "fournests.players.network.value:rate_ends")
ENTRY_POINTS = (
    *COACH,
    "fournests.simulate.series:play_series",
    "fournests.simulate.learned:play_learned_series",
    "fournests.players.network.levels:chosen_end",
    "fournests.lab.envs.stepping:step_games",
    "fournests.lab.envs.stepping:step_games_with_levels",
    "fournests.simulate.rollouts:play_rollouts",
    "fournests.lab.training.self_play:learn_from_a_game",
    "fournests.players.exact.transitions:write_block",
    "fournests.players.exact.iteration:improve",
    "fournests.players.exact.race_values:work_out",
)
"""All that the package ever has as machine code, and what is compiled if no function is named."""
PATIENCE_SECONDS = 180
"""Another compiler that takes longer has probably been suspended."""


def compile_once(function: Callable[..., Any], constants: tuple[int, ...] = ()) -> None:
    """Store a function's machine code, unless another process does so first."""
    with Path(function.__code__.co_filename).open("rb") as source:
        _wait_for_other_compilers(source)
        object_code(function, constants)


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
    gc.disable()  # the process is short, and collecting would take a tenth of it
    for name in sys.argv[1:] or ENTRY_POINTS:
        if name == webassembly.TARGET:
            webassembly.module_compiled_here()
        else:
            function, _, constants = name.partition("=")
            compile_once(resolve_name(function), tuple(map(int, filter(None, constants.split(",")))))
    store.forget_unused()

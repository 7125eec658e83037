"""Compiling a plain function, and every plain function of ours that it calls, unchanged."""

from collections.abc import Callable
from pathlib import Path
from types import FunctionType
from typing import Any, get_type_hints

import numba
from numba.extending import register_jitable

from fournests.compiled.arrays import Flags, Floats, Words
from fournests.compiled.primitives import OPTIONS, REPLACED

CALLED_OUT_OF_LINE = {"find_steps", "evaluate", "best_play", "list_plays"}
"""Copying these into all their callers doubles the time to compile, and gains no speed."""

MACHINE_TYPES: dict[object, Any] = {
    Words: numba.int64[::1],
    Floats: numba.float32[::1],
    Flags: numba.int8[::1],
    int: numba.int64,
    float: numba.float64,
    bool: numba.boolean,
}

_known: set[Callable[..., Any]] = set(REPLACED)


def compiled(function: Callable[..., Any], cache: Path | None = None) -> Callable[..., Any]:
    """The machine form of a function in the kernel's style, for the argument types in its annotations."""
    _register_callees(function)
    hints = get_type_hints(function)
    signature = tuple(MACHINE_TYPES[hint] for name, hint in hints.items() if name != "return")
    usual_folder = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = str(cache or usual_folder)
    try:
        machine_form: Callable[..., Any] = numba.njit(signature, nogil=True, cache=bool(cache), **OPTIONS)(
            function
        )
    finally:
        numba.config.CACHE_DIR = usual_folder
    return machine_form


def _register_callees(function: Callable[..., Any]) -> None:
    for name in function.__code__.co_names:
        callee = function.__globals__.get(name)
        if isinstance(callee, FunctionType) and callee not in _known:
            _known.add(callee)
            register_jitable(**OPTIONS | {"forceinline": name not in CALLED_OUT_OF_LINE})(callee)
            _register_callees(callee)

"""Compiling a plain function, and every plain function of ours that it calls, unchanged."""

import threading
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
_configuring = threading.Lock()


def compiled(function: Callable[..., Any], cache: Path | None = None) -> Callable[..., Any]:
    """The machine form of a function in the kernel's style, for the argument types in its annotations."""
    hints = get_type_hints(function)
    signature = tuple(MACHINE_TYPES[hint] for name, hint in hints.items() if name != "return")
    with _configuring:
        _register_callees(function)
        usual = numba.config.CACHE_DIR, numba.config.DISABLE_JIT
        # NUMBA_DISABLE_JIT is for debugging one's own code. Ours cannot run on NumPy's integers, which wrap.
        numba.config.CACHE_DIR, numba.config.DISABLE_JIT = str(cache or usual[0]), False
        try:
            jit = numba.njit(signature, nogil=True, cache=bool(cache), **OPTIONS)
            machine_form: Callable[..., Any] = jit(function)
        finally:
            numba.config.CACHE_DIR, numba.config.DISABLE_JIT = usual
    return machine_form


def _register_callees(function: Callable[..., Any]) -> None:
    for name in function.__code__.co_names:
        callee = function.__globals__.get(name)
        if isinstance(callee, FunctionType) and callee not in _known:
            _known.add(callee)
            register_jitable(**OPTIONS | {"forceinline": name not in CALLED_OUT_OF_LINE})(callee)
            _register_callees(callee)

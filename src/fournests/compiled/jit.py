"""Compiling a plain function, and every plain function of ours that it calls, unchanged."""

from collections.abc import Callable
from types import FunctionType
from typing import Any

import numba
from numba.extending import register_jitable

from fournests.compiled.primitives import NO_REFERENCE_COUNTS, REPLACED

_known: set[Callable[..., Any]] = set(REPLACED)


def compiled(function: Callable[..., Any]) -> Callable[..., Any]:
    """The machine form of a function in the kernel's style. It takes NumPy arrays of int64 for buffers."""
    _register_callees(function)
    machine_form: Callable[..., Any] = numba.njit(nogil=True, **NO_REFERENCE_COUNTS)(function)
    return machine_form


def _register_callees(function: Callable[..., Any]) -> None:
    for name in function.__code__.co_names:
        callee = function.__globals__.get(name)
        if isinstance(callee, FunctionType) and callee not in _known:
            _known.add(callee)
            register_jitable(**NO_REFERENCE_COUNTS)(callee)
            _register_callees(callee)

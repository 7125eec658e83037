"""Machine code for callers who would rather do without than wait."""

from collections.abc import Callable
from threading import Thread
from typing import Any, ParamSpec, TypeVar

from fournests.compiled.cache import machine_code

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_ready: dict[Callable[..., Any], Callable[..., Any]] = {}
_loaders: dict[Callable[..., Any], Thread] = {}


def machine_code_if_ready(function: Callable[Arguments, Result]) -> Callable[Arguments, Result] | None:
    """The compiled function; or None for now, while it is compiled or loaded in the background."""
    loader = Thread(target=lambda: _ready.update({function: machine_code(function)}), daemon=True)
    if _loaders.setdefault(function, loader) is loader:
        loader.start()
    return _ready.get(function)

"""An entry point in the form that runs here: machine code, WebAssembly, or itself in the interpreter.

A browser has only the standard library, so all else is imported when it is needed.
"""

from array import array
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial
from threading import Lock, Thread
from typing import Any, ParamSpec, TypeVar

from fournests.compiled.arrays import RAISED, TYPE_CODES, parameters, words

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_loaded: dict[Callable[..., Any], Callable[..., Any]] = {}
_locks: dict[Callable[..., Any], Lock] = {}
"""One for each function, so that nobody waits while another is compiled."""
_loaders: dict[Callable[..., Any], Thread] = {}
_call_webassembly: Callable[..., int] | None = None


def use_webassembly(call: Callable[..., int]) -> None:
    """From now on, run every entry point through ``call``, which ``loadKernel`` in ``kernel.js`` gives."""
    global _call_webassembly
    _call_webassembly = call
    _loaded.clear()


def uses_webassembly() -> bool:
    """Whether compiled code is always ready."""
    return _call_webassembly is not None


def machine_code(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """A function of ours, compiled. The first call on a machine takes some seconds; later ones load it."""
    if function not in _loaded:
        with _locks.setdefault(function, Lock()):
            if function not in _loaded:
                _loaded[function] = _load(function)
    return _loaded[function]


@lru_cache(maxsize=64)
def specialised(function: Callable[..., Result], constants: tuple[int, ...]) -> Callable[..., Result]:
    """As `machine_code`, but faster, for calls whose first array holds just these words."""
    return _load(function, constants)


def machine_code_if_ready(function: Callable[Arguments, Result]) -> Callable[Arguments, Result] | None:
    """The compiled function; or None for now, while it is compiled or loaded in the background."""
    if uses_webassembly():
        return machine_code(function)
    if function not in _loaders:
        loader = Thread(target=_load_quietly, args=[function], daemon=True)
        if _loaders.setdefault(function, loader) is loader:
            loader.start()
    return _loaded.get(function)


def machine_code_if_stored(function: Callable[Arguments, Result]) -> Callable[Arguments, Result] | None:
    """The compiled function, if it only has to be loaded. It starts no compiler."""
    if function not in _loaded and not uses_webassembly():
        from fournests.compiled import cache, store

        if store.read(cache.stored_name(function)) is None:
            return None
    return machine_code(function)


def at_once(function: Callable[..., Result]) -> Callable[..., Result]:
    """A form that waits for no compiler: WebAssembly if that is in use, and otherwise the interpreter.

    Words that it only reads may be given as a list, which the interpreter reads fastest.
    """
    return machine_code(function) if uses_webassembly() else partial(_interpreted, function)


def compiled_here(function: Callable[..., Any], constants: tuple[int, ...] = ()) -> Callable[..., Any]:
    """As `machine_code`, for a function that another process could not import."""
    from fournests.compiled.cache import object_code
    from fournests.compiled.loader import MachineFunction

    return MachineFunction(function, object_code(function, constants))


class WebAssemblyFunction:
    """Calls like the function that it was compiled from."""

    def __init__(self, function: Callable[..., Any], call: Callable[..., int]) -> None:
        self._name, self._call = function.__name__, call
        self._type_codes = [TYPE_CODES.get(hint) for hint in parameters(function).values()]

    def __call__(self, *arguments: Any) -> int:
        given = [words(each) if type(each) is list else each for each in arguments]
        if [getattr(each, "typecode", None) for each in given] != self._type_codes:
            raise TypeError(f"{self._name} takes arrays of the types {self._type_codes}.")
        try:
            result = int(self._call(self._name, *given))
        except Exception as error:
            raise RuntimeError(f"The WebAssembly of {self._name} failed. {error}") from error
        if result == RAISED:
            raise RuntimeError(f"The WebAssembly of {self._name} raised an exception.")
        return result


def _interpreted(function: Callable[..., Result], *arguments: Any) -> Result:
    """The sums in `vectors` need NumPy's view of each array."""
    import numpy as np

    return function(*(np.asarray(each) if type(each) is array else each for each in arguments))


def _load_quietly(function: Callable[..., Any]) -> None:
    """A failure is shown to whoever comes to need the code, and not in the middle of a game."""
    with suppress(Exception):
        machine_code(function)


def _load(function: Callable[..., Any], constants: tuple[int, ...] = ()) -> Callable[..., Any]:
    if _call_webassembly is not None:
        return WebAssemblyFunction(function, _call_webassembly)
    from fournests.compiled import cache, store

    if store.read(cache.stored_name(function, constants)) is None:
        suffix = f"={','.join(map(str, constants))}" if constants else ""
        cache.compile_apart(f"{function.__module__}:{function.__name__}{suffix}")
    return compiled_here(function, constants)  # which compiles only if that failed, and then shows the cause

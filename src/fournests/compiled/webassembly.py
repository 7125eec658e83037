"""The browser's module: the entry points that playing and coaching need, as WebAssembly."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any

from fournests.compiled import store
from fournests.compiled.cache import compile_apart, stored_name
from fournests.compiled.sources import short_hash

TARGET = "webassembly"
"""What the compiler's process is told, to make the module."""
EXPORTS = (
    "fournests.coach.evaluation.lookahead:look_ahead",
    "fournests.players.exact.race_values:work_out",
    "fournests.players.network.levels:chosen_end",
    "fournests.players.network.value:rate_ends",
    "fournests.players.network.value:rate_position",
)


def module_bytes() -> bytes:
    """The module, for ``kernel.js``. The first call on a machine compiles it, in another process."""
    if store.read(_stored_name()) is None:
        compile_apart(TARGET)
    return module_compiled_here()  # which compiles only if that failed, and then shows the cause


def module_compiled_here() -> bytes:
    """The module, compiled in this process unless it is stored."""

    def make() -> bytes:
        from fournests.compiled.webassembly_linking import linked_module

        return linked_module(_exported())

    return store.read_or_make(_stored_name(), make)


def _exported() -> list[Callable[..., Any]]:
    return list(map(resolve_name, EXPORTS))


def _stored_name() -> str:
    return f"kernel.{short_hash(*map(stored_name, _exported()))}.wasm"

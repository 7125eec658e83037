"""What a function's machine code is made from, and hashes that change when that does."""

import sys
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from hashlib import sha256
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

PACKAGE = Path(__file__).parent.parent
COMPILED_LAYERS = ("kernel", "compiled", "players", "simulate", "coach", "lab")
"""Each imports only those before it."""


def globals_read(function: Callable[..., Any]) -> Iterator[tuple[str, object]]:
    """The functions and constants that a function may name, directly or in one of our modules."""
    names, own = function.__code__.co_names, function.__globals__
    modules = [own[name] for name in names if isinstance(own.get(name), ModuleType)]
    for scope in own, *(vars(module) for module in modules if module.__name__.startswith("fournests.")):
        for name in names:
            if isinstance(scope.get(name), FunctionType | int | float | tuple | bytes):
                yield name, scope[name]


@cache
def code_hash(function: Callable[..., Any]) -> str:
    """A hash of a function's bytecode, of the constants that it reads, and likewise of all that it calls."""
    code = function.__code__
    constants = [each for each in code.co_consts if not isinstance(each, str)]  # not the docstring
    read = [
        (name, code_hash(value) if isinstance(value, FunctionType) else value)
        for name, value in globals_read(function)
    ]
    return short_hash(function.__name__, code.co_argcount, code.co_code, code.co_names, constants, read)


@cache
def toolchain_hash() -> str:
    """A hash of all else that decides what code comes out: this package, the libraries and the processor."""
    from importlib.metadata import version

    from fournests.compiled.loader import processor

    own = _files_hash(Path(__file__).parent.glob("*.py"))
    return short_hash(own, sys.version, sys.platform, version("numba"), version("llvmlite"), processor())


@cache
def fingerprint(layer: str = "simulate") -> str:
    """A hash of the files of a layer and those below, by which workers know that they run the same code."""
    layers = COMPILED_LAYERS[: COMPILED_LAYERS.index(layer) + 1]
    return _files_hash(source for name in layers for source in (PACKAGE / name).rglob("*.py"))


def short_hash(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:16]


def _files_hash(files: Iterable[Path]) -> str:
    return short_hash(*(file.read_bytes() for file in sorted(files, key=Path.as_posix)))

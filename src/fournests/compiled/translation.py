"""From a plain function of ours to LLVM's language, by Numba's front end alone.

Left to itself, Numba optimises and assembles every function together with all that it calls, which takes most
of a compile. Here each function is translated once, with its calls left open for `linking` to close. It is
not optimised yet, so it serves any target.
"""

import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from types import FunctionType
from typing import Any, NamedTuple

import llvmlite.binding as llvm
from numba import types
from numba.core import cgutils, compiler
from numba.core.codegen import JITCodeLibrary
from numba.core.registry import cpu_target
from numba.extending import lower_builtin, type_callable

from fournests.compiled import store
from fournests.compiled.primitives import REPLACED
from fournests.compiled.sources import code_hash, globals_read, short_hash, toolchain_hash


class Unit(NamedTuple):
    """One function, for one list of argument types."""

    symbol: str
    result: Any
    """Numba's type for what it returns."""
    bitcode: bytes
    callees: tuple["Unit", ...]

    @property
    def name(self) -> str:
        """The function's name in Python."""
        return self.symbol.partition(".")[0]


@cache
def translated(function: Callable[..., Any], arguments: tuple[Any, ...]) -> Unit:
    """A function's unit, from the disk if any entry point has needed it before."""
    symbol = f"{function.__name__}.{short_hash(code_hash(function), arguments, toolchain_hash())}"
    return store.read_or_make(f"{symbol}.ir", lambda: _translate(function, arguments, symbol))


def emit_call(context: Any, builder: Any, unit: Unit, kinds: tuple[Any, ...], values: Any) -> tuple[Any, Any]:
    """Write a call to a unit; returns its status and its value."""
    kind = context.call_conv.get_function_type(unit.result, kinds)
    callee = cgutils.get_or_insert_function(builder.module, kind, unit.symbol)
    status, value = context.call_conv.call_function(builder, callee, unit.result, kinds, values)
    return status, value


class _Collector(JITCodeLibrary):  # type: ignore[misc]
    """Takes the place of Numba's optimiser, and only keeps what it is given."""

    def __init__(self) -> None:
        super().__init__(cpu_target.target_context.codegen(), "unit")
        self.module = llvm.parse_assembly("")
        self.callees: dict[str, Unit] = {}
        self.builtins: dict[Any, None] = {}

    def add_ir_module(self, module: Any) -> None:
        self.module.link_in(llvm.parse_assembly(cgutils.normalize_ir_text(str(module))))

    def add_linking_library(self, library: Any) -> None:
        """Numba's own code for a builtin such as ``min``, or for one of our primitives."""
        self.builtins[library] = None


class _Unoptimised(JITCodeLibrary):  # type: ignore[misc]
    """For a builtin, which Numba would otherwise fit to this processor."""

    def _optimize_functions(self, _module: Any) -> None:
        pass

    def _optimize_final_module(self) -> None:
        pass


@contextmanager
def _builtins_unoptimised() -> Iterator[None]:
    codegen = cpu_target.target_context.codegen()
    usual, codegen._library_class = codegen._library_class, _Unoptimised
    try:
        yield
    finally:
        codegen._library_class = usual


def _translate(function: Callable[..., Any], arguments: tuple[Any, ...], symbol: str) -> Unit:
    for _, value in globals_read(function):
        if isinstance(value, FunctionType) and value not in REPLACED:
            _declare(value)
    flags, library = compiler.Flags(), _Collector()
    flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = flags.no_rewrites = True
    # No reference counts, since nothing is allocated, and no test for a division by zero.
    flags.nrt, flags.error_model = False, "numpy"
    contexts = cpu_target.typing_context, cpu_target.target_context
    with _builtins_unoptimised():
        done = compiler.compile_extra(*contexts, function, arguments, None, flags, {}, library)
    for builtin in library.builtins:
        library.module.link_in(builtin._get_module_for_linking(), preserve=True)
    for defined in library.module.functions:
        if defined.name == done.fndesc.mangled_name:
            defined.name = symbol
        elif not defined.is_declaration:
            defined.linkage = "internal"
            defined.add_function_attribute("alwaysinline")
    for variable in library.module.global_variables:
        if not variable.is_declaration:
            variable.linkage = "internal"
    return Unit(symbol, done.signature.return_type, library.module.as_bitcode(), (*library.callees.values(),))


def optimise(module: llvm.ModuleRef, machine: llvm.TargetMachine) -> None:
    """For a target, in place."""
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(module, passes)


@cache
def _declare(function: FunctionType) -> None:
    """Teach Numba to type a call to this function by translating it, and to leave the call open."""

    def result_type(*arguments: Any) -> Any:
        return translated(function, tuple(map(types.unliteral, arguments))).result

    def call(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        kinds = tuple(map(types.unliteral, signature.args))
        unit = translated(function, kinds)
        context.active_code_library.callees[unit.symbol] = unit
        status, value = emit_call(context, builder, unit, kinds, values)
        with cgutils.if_unlikely(builder, status.is_error):
            context.call_conv.return_status_propagate(builder, status)
        return value

    result_type.pysig = inspect.signature(function)  # type: ignore[attr-defined]
    type_callable(function)(lambda _context: result_type)
    lower_builtin(function, types.VarArg(types.Any))(call)

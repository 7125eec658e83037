"""From the units of an entry point to machine code: joined, optimised and assembled."""

from collections.abc import Callable
from typing import Any

import llvmlite.binding as llvm
import numba
from llvmlite import ir
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import cpu_target

from fournests.compiled import store
from fournests.compiled.loader import DTYPES, ENTRY, RAISED, parameters, target_machine
from fournests.compiled.translation import Unit, emit_call, optimise, translated

SHARED = {"find_steps", "list_plays", "evaluate", "best_play", "level_play", "play_on"}
"""Large functions, each assembled once and called by all. Every other is copied into its callers."""
FROM_THE_SYSTEM = {"exp"}

WORD = ir.IntType(64)
SCALARS: dict[object, Any] = {int: numba.int64, float: numba.float64}


def object_files(function: Callable[..., Any]) -> list[bytes]:
    """The machine code of an entry point, and of each shared function that it reaches."""
    hints = parameters(function).values()
    kinds = tuple(numba.from_dtype(DTYPES[each])[::1] if each in DTYPES else SCALARS[each] for each in hints)
    with global_compiler_lock:
        unit = translated(function, kinds)
        shared = [each for each in _reached(unit, into_shared=True) if each.name in SHARED]
        return [
            _assembled(_entry(unit, kinds), ENTRY, [] if unit in shared else _copied_into(unit)),
            *(store.read_or_make(f"{each.symbol}.o", lambda: _shared(each)) for each in shared),  # noqa: B023
        ]


def _reached(unit: Unit, *, into_shared: bool) -> list[Unit]:
    found, waiting = {}, [unit]
    while waiting:
        unit = waiting.pop()
        if unit.symbol not in found:
            found[unit.symbol] = unit
            waiting += [callee for callee in unit.callees if into_shared or callee.name not in SHARED]
    return list(found.values())


def _copied_into(unit: Unit) -> list[Unit]:
    return _reached(unit, into_shared=False)


def _shared(unit: Unit) -> bytes:
    return _assembled(llvm.parse_assembly(""), unit.symbol, _copied_into(unit))


def _assembled(module: llvm.ModuleRef, exported: str, units: list[Unit]) -> bytes:
    for unit in units:
        module.link_in(llvm.parse_bitcode(unit.bitcode))
    for function in module.functions:
        if not function.is_declaration and function.name != exported:
            function.linkage = "internal"
            function.add_function_attribute("alwaysinline")
    optimise(module)
    known = {callee.symbol for unit in units for callee in unit.callees} | FROM_THE_SYSTEM
    for function in module.functions if units else ():
        # The loader would not complain, and the call would crash.
        if function.is_declaration and function.name not in known and not function.name.startswith("llvm."):
            raise RuntimeError(f"{exported} calls {function.name}, which machine code cannot.")
    code: bytes = target_machine().emit_object(module)
    return code


def _entry(unit: Unit, kinds: tuple[Any, ...]) -> llvm.ModuleRef:
    """The function that `MachineFunction` calls."""
    context = cpu_target.target_context
    module = context.create_module(ENTRY)
    given = [
        WORD.as_pointer() if isinstance(kind, numba.types.Array) else context.get_value_type(kind)
        for kind in kinds
    ]
    entry = ir.Function(module, ir.FunctionType(WORD, given), ENTRY)
    builder = ir.IRBuilder(entry.append_basic_block())
    values = [
        _array(context, builder, kind, value) if isinstance(kind, numba.types.Array) else value
        for kind, value in zip(kinds, entry.args, strict=True)
    ]
    status, value = emit_call(context, builder, unit, kinds, values)
    result = WORD(0) if unit.result == numba.none else context.cast(builder, value, unit.result, numba.int64)
    builder.ret(builder.select(status.is_error, WORD(RAISED), result))
    return llvm.parse_assembly(str(module))


def _array(context: Any, builder: Any, kind: Any, python_object: Any) -> Any:
    """Numba's form of a flat array. In NumPy's C struct, data, ndim and shape follow the object's head."""
    element = context.get_data_type(kind.dtype)

    def pointer(word: int, to: Any) -> Any:
        address = builder.load(builder.gep(python_object, [WORD(object.__basicsize__ // 8 + word)]))
        return builder.inttoptr(address, to.as_pointer())

    array, size = context.make_array(kind)(context, builder), WORD(context.get_abi_sizeof(element))
    length = builder.load(pointer(2, WORD))
    context.populate_array(
        array, data=pointer(0, element), shape=[length], strides=[size], itemsize=size, meminfo=None
    )
    return array._getvalue()

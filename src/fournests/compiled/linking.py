"""From the units of an entry point to machine code: joined, optimised and assembled."""

from collections.abc import Callable
from itertools import count, islice
from typing import Any

import llvmlite.binding as llvm
import numba
from llvmlite import ir
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import cpu_target

from fournests.compiled import store
from fournests.compiled.arrays import RAISED, parameters
from fournests.compiled.loader import DTYPES, ENTRY, target_machine
from fournests.compiled.translation import Unit, emit_call, optimise, translated

SHARED = {
    "find_steps",
    "can_remain",
    "fewest_dice_left",
    "list_plays",
    "evaluate",
    "best_play",
    "level_play",
    "play_on",
}
"""Large functions, each assembled once and called by all. Every other is copied into its callers."""
FROM_THE_SYSTEM = {"exp"}

WORD = ir.IntType(64)
SCALARS: dict[object, Any] = {int: numba.int64, float: numba.float64}


def object_files(function: Callable[..., Any]) -> list[bytes]:
    """The machine code of an entry point, and of each shared function that it reaches."""
    kinds = argument_types(function)
    with global_compiler_lock:
        unit = translated(function, kinds)
        entry = entry_module(ENTRY, unit, kinds, lambda _element: [WORD.as_pointer()], _inside_numpy_array)
        shared = [each for each in units_reached(unit, into_shared=True) if each.name in SHARED]
        return [
            _assembled(llvm.parse_assembly(str(entry)), ENTRY, [] if unit in shared else _copied_into(unit)),
            *(store.read_or_make(f"{each.symbol}.o", lambda: _shared(each)) for each in shared),  # noqa: B023
        ]


def specialised_object_file(function: Callable[..., Any], constants: tuple[int, ...]) -> bytes:
    """The machine code of an entry point whose first array always holds these words.

    The optimiser then drops every branch that they rule out. Copying the shared functions into their
    callers as well would take fifteen times as long, and be no faster.
    """
    kinds, places = argument_types(function), count()

    def data_and_length(builder: Any, element: Any, python_object: Any) -> tuple[Any, Any]:
        if next(places):
            return _inside_numpy_array(builder, element, python_object)
        kind = ir.ArrayType(WORD, len(constants))
        words = ir.GlobalVariable(builder.module, kind, "constants")
        words.initializer, words.global_constant, words.linkage = kind(list(constants)), True, "internal"
        return builder.bitcast(words, element.as_pointer()), WORD(len(constants))

    with global_compiler_lock:
        unit = translated(function, kinds)
        entry = entry_module(ENTRY, unit, kinds, lambda _element: [WORD.as_pointer()], data_and_length)
        return _assembled(llvm.parse_assembly(str(entry)), ENTRY, units_reached(unit, into_shared=True))


def argument_types(function: Callable[..., Any]) -> tuple[Any, ...]:
    """Numba's types for an entry point's parameters."""
    hints = parameters(function).values()
    return tuple(numba.from_dtype(DTYPES[each])[::1] if each in DTYPES else SCALARS[each] for each in hints)


def units_reached(unit: Unit, *, into_shared: bool) -> list[Unit]:
    """A unit and all that it calls."""
    found, waiting = {}, [unit]
    while waiting:
        unit = waiting.pop()
        if unit.symbol not in found:
            found[unit.symbol] = unit
            waiting += [callee for callee in unit.callees if into_shared or callee.name not in SHARED]
    return list(found.values())


def _copied_into(unit: Unit) -> list[Unit]:
    return units_reached(unit, into_shared=False)


def _shared(unit: Unit) -> bytes:
    return _assembled(llvm.parse_assembly(""), unit.symbol, _copied_into(unit))


def _optimised(unit: Unit) -> bytes:
    """If a unit were optimised only once copied into its callers, games would take a tenth longer."""

    def make() -> bytes:
        module = llvm.parse_bitcode(unit.bitcode)
        optimise(module, target_machine())
        bitcode: bytes = module.as_bitcode()
        return bitcode

    return store.read_or_make(f"{unit.symbol}.bc", make)


def _assembled(module: llvm.ModuleRef, exported: str, units: list[Unit]) -> bytes:
    for unit in units:
        module.link_in(llvm.parse_bitcode(_optimised(unit)))
    for function in module.functions:
        if not function.is_declaration and function.name != exported:
            function.linkage = "internal"
            is_shared = function.name.partition(".")[0] in SHARED
            function.add_function_attribute("noinline" if is_shared else "alwaysinline")
    optimise(module, target_machine())
    if units:
        refuse_open_calls(module, exported, {callee.symbol for unit in units for callee in unit.callees})
    code: bytes = target_machine().emit_object(module)
    return code


def refuse_open_calls(module: llvm.ModuleRef, caller: str, elsewhere: set[str]) -> None:
    """The loader would not complain of a call to nothing, and the call would crash."""
    known = elsewhere | FROM_THE_SYSTEM
    for function in module.functions:
        if function.is_declaration and function.name not in known and not function.name.startswith("llvm."):
            raise RuntimeError(f"{caller} calls {function.name}, which compiled code cannot.")


def entry_module(
    name: str,
    unit: Unit,
    kinds: tuple[Any, ...],
    array_parts: Callable[[Any], list[Any]],
    data_and_length: Callable[..., tuple[Any, Any]],
) -> ir.Module:
    """The function by which a unit is called from outside.

    An array of some element comes as values of the types ``array_parts(element)``, which
    ``data_and_length(builder, element, *values)`` reads.
    """
    context = cpu_target.target_context
    module = context.create_module(name)
    parts = [
        array_parts(context.get_data_type(kind.dtype))
        if isinstance(kind, numba.types.Array)
        else [context.get_value_type(kind)]
        for kind in kinds
    ]
    entry = ir.Function(module, ir.FunctionType(WORD, [part for each in parts for part in each]), name)
    builder, given = ir.IRBuilder(entry.append_basic_block()), iter(entry.args)

    def argument(kind: Any, own_parts: list[Any]) -> Any:
        if not isinstance(kind, numba.types.Array):
            return next(given)
        element = context.get_data_type(kind.dtype)
        data, length = data_and_length(builder, element, *islice(given, len(own_parts)))
        array, size = context.make_array(kind)(context, builder), WORD(context.get_abi_sizeof(element))
        context.populate_array(array, data=data, shape=[length], strides=[size], itemsize=size, meminfo=None)
        return array._getvalue()

    status, value = emit_call(context, builder, unit, kinds, list(map(argument, kinds, parts)))
    result = WORD(0) if unit.result == numba.none else context.cast(builder, value, unit.result, numba.int64)
    builder.ret(builder.select(status.is_error, WORD(RAISED), result))
    return module


def _inside_numpy_array(builder: Any, element: Any, python_object: Any) -> tuple[Any, Any]:
    """In NumPy's C struct, data, ndim and shape follow the object's head."""

    def pointer(word: int, to: Any) -> Any:
        address = builder.load(builder.gep(python_object, [WORD(object.__basicsize__ // 8 + word)]))
        return builder.inttoptr(address, to.as_pointer())

    return pointer(0, element), builder.load(pointer(2, WORD))

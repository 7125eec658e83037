"""From the units of some entry points to one WebAssembly module.

LLVM's object file runs as it is, with no linker: its calls are all to itself, and its constants lie from
address 0. It imports a memory, a stack pointer and FROM_THE_SYSTEM, which ``kernel.js`` gives it.
"""

from collections.abc import Callable, Sequence
from typing import Any

import llvmlite.binding as llvm
from numba.core.compiler_lock import global_compiler_lock

from fournests.compiled.linking import (
    SHARED,
    WORD,
    argument_types,
    entry_module,
    refuse_open_calls,
    units_reached,
)
from fournests.compiled.translation import Unit, optimise, translated

TRIPLE = "wasm32-unknown-unknown"
FEATURES = "+simd128,+bulk-memory,+mutable-globals,+nontrapping-fptoint,+sign-ext"
"""Any browser that has the first has the others."""
HEADER_SIZE = 8
CUSTOM_SECTION = 0


def linked_module(functions: Sequence[Callable[..., Any]]) -> bytes:
    """Each function is exported by its name, and takes an array as its address and its length."""
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine("mvp", FEATURES, 3, "static", "default")
    with global_compiler_lock:
        roots = {each.__name__: translated(each, argument_types(each)) for each in functions}
        entries = [_entry(each, roots[each.__name__]) for each in functions]
    units = {unit.symbol: unit for root in roots.values() for unit in units_reached(root, into_shared=True)}
    module = llvm.parse_assembly("")
    for part in *entries, *(llvm.parse_bitcode(unit.bitcode) for unit in units.values()):
        optimise(part, machine)
        module.link_in(part)
    for function in module.functions:
        if not function.is_declaration and function.name not in roots:
            is_shared = function.name in units and units[function.name].name in SHARED
            function.linkage = "internal"
            function.add_function_attribute("noinline" if is_shared else "alwaysinline")
    optimise(module, machine)
    refuse_open_calls(module, "The WebAssembly", set())
    return _without_custom_sections(machine.emit_object(module))


def _entry(function: Callable[..., Any], unit: Unit) -> llvm.ModuleRef:
    name = function.__name__
    module = entry_module(
        name, unit, argument_types(function), lambda element: [element.as_pointer(), WORD], _as_given
    )
    # llvmlite checks attributes against a list that lacks this one.
    set.add(module.get_global(name).attributes, f'"wasm-export-name"="{name}"')
    return llvm.parse_assembly(str(module))


def _as_given(_builder: Any, _element: Any, data: Any, length: Any) -> tuple[Any, Any]:
    return data, length


def _without_custom_sections(code: bytes) -> bytes:
    """They are for a linker, and have the units' symbols, which differ from machine to machine."""
    kept, start = [code[:HEADER_SIZE]], HEADER_SIZE
    while start < len(code):
        end, size = start + 1, 0
        for shift in range(0, 35, 7):  # a section's size, in LEB128
            size, end = size | (code[end] & 0x7F) << shift, end + 1
            if code[end - 1] < 0x80:
                break
        if code[start] != CUSTOM_SECTION:
            kept.append(code[start : end + size])
        start = end + size
    return b"".join(kept)

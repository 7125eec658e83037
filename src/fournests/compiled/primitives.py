"""Machine forms of the few operations that the kernel takes from Python's unbounded integers."""

from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core.cgutils import get_or_insert_function
from numba.extending import intrinsic, overload

from fournests.compiled.loader import processor
from fournests.compiled.vector_code import MACHINE_FORMS
from fournests.kernel import bits, chance

OPTIONS = {"_nrt": False, "error_model": "numpy"}
"""No reference counts, since nothing is allocated; and no test for a division by zero."""


def _pointer_to(_typing: Any, array: Any, _start: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        is_pointer = isinstance(array, types.CPointer)
        data = arguments[0] if is_pointer else context.make_array(array)(context, builder, arguments[0]).data
        return builder.gep(data, [arguments[1]])

    return types.CPointer(array.dtype)(array, types.int64), emit


def _trailing_zeros(_typing: Any, _mask: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        never_zero = context.get_constant(types.boolean, True)
        return builder.cttz(arguments[0], never_zero)

    return types.int64(types.int64), emit


def _population(_typing: Any, _mask: Any) -> Any:
    return types.int64(types.int64), lambda _context, builder, _signature, arguments: builder.ctpop(
        arguments[0]
    )


def _deposit(_typing: Any, _bits: Any, _mask: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        word = arguments[0].type
        kind = ir.FunctionType(word, [word, word])
        return builder.call(get_or_insert_function(builder.module, kind, "llvm.x86.bmi.pdep.64"), arguments)

    return types.int64(types.int64, types.int64), emit


pointer_to = intrinsic(_pointer_to)
"""An array as a bare pointer: one register to pass, and no wrapping of negative indices to test for."""
trailing_zeros = intrinsic(_trailing_zeros)
population = intrinsic(_population)
deposit = intrinsic(_deposit)
"""The low bits of a word, moved to the places of a mask's members. Only x86 has this instruction."""


def _lowest_bit(mask: int) -> Any:
    return trailing_zeros(mask)


def _count_bits(mask: int) -> Any:
    return population(mask)


def _nth_bit(mask: int, index: int) -> Any:
    return trailing_zeros(deposit(1 << index, mask))


def _words_from(array: Any, start: int) -> Any:
    return pointer_to(array, start)


def _draw(seed: int, number: int) -> Any:
    word = np.uint64(seed) + np.uint64(number) * np.uint64(chance.GOLDEN_GAMMA)
    word = (word ^ word >> np.uint64(30)) * np.uint64(chance.FIRST_MULTIPLIER)
    word = (word ^ word >> np.uint64(27)) * np.uint64(chance.SECOND_MULTIPLIER)
    return np.int64((word ^ word >> np.uint64(31)) >> np.uint64(1))


def _replace(original: Callable[..., Any], machine_form: Callable[..., Any]) -> None:
    overload(original, jit_options=OPTIONS, strict=False)(lambda *_types: machine_form)


REPLACED: dict[Callable[..., Any], Callable[..., Any]] = {
    bits.lowest_bit: _lowest_bit,
    bits.count_bits: _count_bits,
    bits.words_from: _words_from,
    chance.draw: _draw,
    **MACHINE_FORMS,
}
# Units serve every target, so nothing in the WebAssembly module may call `nth_bit`.
if "+bmi2" in processor()[1].split(","):
    REPLACED[bits.nth_bit] = _nth_bit
for _original, _machine_form in REPLACED.items():
    _replace(_original, _machine_form)

"""Machine forms of `vectors`: a whole row at a time, in a fixed order, so that results repeat."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from fournests.compiled import vectors
from fournests.compiled.vectors import WIDTH

ROW = ir.VectorType(ir.FloatType(), WIDTH)
ZEROS = ir.Constant(ROW, None)
FLOAT_ALIGNMENT = 4


class _Emitter:
    """Writes LLVM instructions on the arguments of one call, with arrays as their data pointers."""

    def __init__(self, context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        self.builder = builder
        self.arguments = [
            context.make_array(kind)(context, builder, value).data if isinstance(kind, types.Array) else value
            for kind, value in zip(signature.args, arguments, strict=True)
        ]

    def element(self, array: Any, index: Any) -> Any:
        return self.builder.load(self.builder.gep(array, [index]))

    def vector_at(self, array: Any, index: Any) -> Any:
        return self.builder.bitcast(self.builder.gep(array, [index]), ROW.as_pointer())

    def row_at(self, weights: Any, row: Any) -> Any:
        return self.vector_at(weights, self.builder.mul(row, row.type(WIDTH)))

    def load(self, pointer: Any) -> Any:
        return self.builder.load(pointer, align=FLOAT_ALIGNMENT, typ=ROW)

    def plus_scaled(self, total: Any, vector: Any, scale: Any) -> Any:
        first = self.builder.insert_element(ZEROS, scale, cgutils.int32_t(0))
        return self.builder.fadd(total, self.builder.fmul(vector, self.shuffled(first, [0] * WIDTH)))

    def shuffled(self, vector: Any, lanes: list[int]) -> Any:
        return self.builder.shuffle_vector(
            vector, vector, ir.Constant(ir.VectorType(cgutils.int32_t, len(lanes)), lanes)
        )

    def each(self, start: Any, stop: Any) -> Any:
        return cgutils.for_range(self.builder, stop, start=start)


def _sum_rows(
    _typing: Any, weights: Any, rows: Any, numbers: Any, _start: Any, _stop: Any, _result: Any
) -> Any:
    def emit(*call: Any) -> None:
        code = _Emitter(*call)
        (weights, rows, numbers, start, stop, result), builder = code.arguments, code.builder
        total = cgutils.alloca_once_value(builder, ZEROS)
        with code.each(start, stop) as loop:
            row = code.load(code.row_at(weights, code.element(rows, loop.index)))
            builder.store(
                code.plus_scaled(builder.load(total), row, code.element(numbers, loop.index)), total
            )
        whole = builder.load(total)
        above_zero = builder.select(builder.fcmp_ordered(">", whole, ZEROS), whole, ZEROS)
        builder.store(above_zero, code.vector_at(numbers, result), align=FLOAT_ALIGNMENT)

    return types.void(weights, rows, numbers, types.int64, types.int64, types.int64), emit


def _add_to_rows(
    _typing: Any, weights: Any, rows: Any, numbers: Any, _start: Any, _stop: Any, _vector: Any
) -> Any:
    def emit(*call: Any) -> None:
        code = _Emitter(*call)
        weights, rows, numbers, start, stop, vector = code.arguments
        added = code.load(code.vector_at(numbers, vector))
        with code.each(start, stop) as loop:
            row = code.row_at(weights, code.element(rows, loop.index))
            total = code.plus_scaled(code.load(row), added, code.element(numbers, loop.index))
            code.builder.store(total, row, align=FLOAT_ALIGNMENT)

    return types.void(weights, rows, numbers, types.int64, types.int64, types.int64), emit


def _dot_row(_typing: Any, weights: Any, _row: Any, numbers: Any, _vector: Any) -> Any:
    def emit(*call: Any) -> Any:
        code = _Emitter(*call)
        weights, row, numbers, vector = code.arguments
        sums = code.builder.fmul(
            code.load(code.row_at(weights, row)), code.load(code.vector_at(numbers, vector))
        )
        while (half := sums.type.count // 2) > 0:
            lanes = list(range(2 * half))
            sums = code.builder.fadd(code.shuffled(sums, lanes[:half]), code.shuffled(sums, lanes[half:]))
        return code.builder.extract_element(sums, cgutils.int32_t(0))

    return types.float32(weights, types.int64, numbers, types.int64), emit


sum_rows, add_to_rows, dot_row = map(intrinsic, (_sum_rows, _add_to_rows, _dot_row))

MACHINE_FORMS: dict[Callable[..., Any], Callable[..., Any]] = {
    vectors.sum_rows: lambda weights, rows, numbers, start, stop, result: sum_rows(
        weights, rows, numbers, start, stop, result
    ),
    vectors.add_to_rows: lambda weights, rows, numbers, start, stop, vector: add_to_rows(
        weights, rows, numbers, start, stop, vector
    ),
    vectors.dot_row: lambda weights, row, numbers, vector: dot_row(weights, row, numbers, vector),
}

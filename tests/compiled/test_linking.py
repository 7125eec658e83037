"""What is compiled once for all entry points, and the calls that machine code accepts."""

import re
from pkgutil import resolve_name

import numpy as np
import pytest

from fournests.compiled import Words, compiled_here
from fournests.compiled.cache import object_code
from fournests.compiled.compiler import ENTRY_POINTS
from fournests.compiled.sources import PACKAGE


def pick_from(values: Words, place: int) -> int:
    return (len(values), values[0])[place]


def length_of(values: Words) -> int:
    return len(values)


def test_every_entry_point_is_listed_for_compiling_ahead():
    sources = "".join(path.read_text() for path in PACKAGE.rglob("*.py") if path.parent.name != "compiled")
    asked_for = re.findall(r"machine_code(?:_if_ready)?\)?\((?:\w+\.)?(\w+)\)", sources)
    assert set(asked_for) == {name.partition(":")[2] for name in ENTRY_POINTS}


@pytest.mark.slow
def test_each_large_function_is_assembled_once_for_all_entry_points():
    from fournests.compiled.linking import SHARED

    shared = {code for name in ENTRY_POINTS for code in object_code(resolve_name(name))[1:]}
    assert len(shared) == len(SHARED)


@pytest.mark.slow
def test_machine_code_takes_only_the_arrays_that_it_was_compiled_for():
    pick, values = compiled_here(pick_from), np.arange(7, 11)
    assert [pick(values, 0), pick(values, place=1)] == [4, 7]
    assert compiled_here(length_of)(values[:0]) == 0
    for wrong in [7, 8], values.astype(np.int32), values[::2], values.reshape(2, 2):
        with pytest.raises(TypeError, match="values as a flat array of int64"):
            pick(wrong, 0)
    with pytest.raises(RuntimeError, match="raised an exception"):
        pick(values, 2)

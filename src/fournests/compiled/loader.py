"""Machine code for this processor, as a Python function. It needs LLVM's loader, but not Numba."""

import ctypes
from array import array
from collections.abc import Callable
from functools import cache
from typing import Any

import llvmlite.binding as llvm
import numpy as np

from fournests.compiled.arrays import RAISED, TYPE_CODES, parameters

ENTRY = "entry"
"""The symbol of the function that Python calls. It takes arrays as NumPy's objects."""

DTYPES = {kind: np.dtype(code) for kind, code in TYPE_CODES.items()}
SCALARS: dict[object, Any] = {int: ctypes.c_int64, float: ctypes.c_double}


@cache
def processor() -> tuple[str, str]:
    """This processor's name and features, in LLVM's words."""
    try:
        features = llvm.get_host_cpu_features().flatten()
    except RuntimeError:  # LLVM cannot tell on every system
        features = ""
    return llvm.get_host_cpu_name(), features


def target_machine() -> llvm.TargetMachine:
    """LLVM's description of this machine, for code that is loaded into a running process."""
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    target, (name, features) = llvm.Target.from_triple(llvm.get_process_triple()), processor()
    relocation = "static" if target.name.startswith("x86") else "default"
    return target.create_target_machine(name, features, 3, relocation, "jitdefault", jit=True)


class MachineFunction:
    """Calls like the function that it was compiled from, and lets go of Python's lock meanwhile."""

    def __init__(self, function: Callable[..., Any], objects: list[bytes]) -> None:
        self._name, hints = function.__name__, parameters(function)
        self._parameters = list(hints)
        self._arrays = [(place, DTYPES[hint]) for place, hint in enumerate(hints.values()) if hint in DTYPES]
        engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), target_machine())
        for code in objects:
            engine.add_object_file(llvm.ObjectFileRef.from_data(code))
        engine.finalize_object()
        address = engine.get_function_address(ENTRY)
        # Another thread may still be in the code when Python exits, so it is never unloaded.
        engine.detach()
        kinds = (SCALARS.get(hint, ctypes.py_object) for hint in hints.values())
        self._entry = ctypes.CFUNCTYPE(ctypes.c_int64, *kinds)(address)

    def __call__(self, *arguments: Any, **named: Any) -> int:
        given = [np.asarray(each) if type(each) is array else each for each in arguments]
        if named:
            given += [named[name] for name in self._parameters[len(arguments) :]]
        for place, dtype in self._arrays:
            values = given[place]
            if (
                type(values) is not np.ndarray
                or values.dtype != dtype
                or (values.size and values.strides != (dtype.itemsize,))
            ):
                raise TypeError(f"{self._name} takes {self._parameters[place]} as a flat array of {dtype}.")
        result: int = self._entry(*given)
        if result == RAISED:
            raise RuntimeError(f"The machine code of {self._name} raised an exception.")
        return result

"""Machine code for this processor, as a Python function. It needs LLVM's loader, but not Numba."""

import ctypes
from collections.abc import Callable
from functools import cache
from typing import Any, get_type_hints

import llvmlite.binding as llvm
import numpy as np

from fournests.compiled.arrays import Flags, Floats, Words

ENTRY = "entry"
"""The symbol of the function that Python calls. It takes arrays as Python objects."""
RAISED = -(2**63)
"""What it returns if the code raised an exception. No value of the kernel's passes 63 bits."""

DTYPES: dict[object, np.dtype[Any]] = {
    Words: np.dtype(np.int64),
    Floats: np.dtype(np.float32),
    Flags: np.dtype(np.int8),
}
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


def parameters(function: Callable[..., Any]) -> dict[str, object]:
    """An entry point's parameters and their annotations: one of the arrays, ``int`` or ``float``."""
    return {name: hint for name, hint in get_type_hints(function).items() if name != "return"}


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
        if named:
            arguments += tuple(named[name] for name in self._parameters[len(arguments) :])
        for place, dtype in self._arrays:
            array = arguments[place]
            if (
                type(array) is not np.ndarray
                or array.dtype != dtype
                or (array.size and array.strides != (dtype.itemsize,))
            ):
                raise TypeError(f"{self._name} takes {self._parameters[place]} as a flat array of {dtype}.")
        result: int = self._entry(*arguments)
        if result == RAISED:
            raise RuntimeError(f"The machine code of {self._name} raised an exception.")
        return result

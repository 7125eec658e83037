"""Functions in the kernel's style as machine code or WebAssembly. The one place that uses Numba and LLVM.

`runtime` hands out a function's compiled form. `cache` asks the `compiler` process for machine code, and
`loader` makes it callable. In that process, `translation` turns each function into LLVM's language and
`linking` assembles an entry point. `store` keeps the results of both on disk, under the hashes of `sources`.
`webassembly` has the same process make the browser's module.
"""

from fournests.compiled.arrays import Doubles, Flags, Floats, Ints, Words
from fournests.compiled.runtime import (
    at_once,
    compiled_here,
    machine_code,
    machine_code_if_ready,
    machine_code_if_stored,
    specialised,
    use_webassembly,
    uses_webassembly,
)
from fournests.compiled.sources import fingerprint

__all__ = [
    "Doubles",
    "Flags",
    "Floats",
    "Ints",
    "Words",
    "at_once",
    "compiled_here",
    "fingerprint",
    "machine_code",
    "machine_code_if_ready",
    "machine_code_if_stored",
    "specialised",
    "use_webassembly",
    "uses_webassembly",
]

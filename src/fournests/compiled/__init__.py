"""Functions in the kernel's style as machine code. The one place that uses Numba and LLVM.

`cache` asks the `compiler` process for code, and `loader` makes it callable. In that process, `translation`
turns each function into LLVM's language and `linking` assembles an entry point. `store` keeps the results of
both on disk, under the hashes of `sources`.
"""

from fournests.compiled.arrays import Flags, Floats, Words
from fournests.compiled.cache import compiled_here, machine_code, machine_code_if_ready
from fournests.compiled.sources import fingerprint

__all__ = [
    "Flags",
    "Floats",
    "Words",
    "compiled_here",
    "fingerprint",
    "machine_code",
    "machine_code_if_ready",
]

"""The one place that imports Numba. Importing this package does not; calling `machine_code` does."""

from fournests.compiled.arrays import Flags, Floats, Words
from fournests.compiled.background import machine_code_if_ready
from fournests.compiled.cache import machine_code
from fournests.compiled.folders import fingerprint

__all__ = ["Flags", "Floats", "Words", "fingerprint", "machine_code", "machine_code_if_ready"]

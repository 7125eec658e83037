"""The one place that imports Numba. Importing this package does not; calling `machine_code` does."""

from fournests.compiled.arrays import Flags, Floats, Words
from fournests.compiled.cache import fingerprint, is_warm, machine_code

__all__ = ["Flags", "Floats", "Words", "fingerprint", "is_warm", "machine_code"]

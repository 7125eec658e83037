"""An earlier place of this name, for `lab`."""

from fournests.kernel.position import NOBODY

__all__ = ["NOBODY"]

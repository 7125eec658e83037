"""The arrays that a compiled function can be given. Each is flat and contiguous.

One is NumPy's, or else the standard library's, which is all that a browser has. Code that runs there may only
index and slice it.
"""

from array import array
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, NewType, TypeAlias, get_type_hints

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Words: TypeAlias = NDArray[np.int64]
    Ints: TypeAlias = NDArray[np.int32]
    Floats: TypeAlias = NDArray[np.float32]
    Doubles: TypeAlias = NDArray[np.float64]
    Flags: TypeAlias = NDArray[np.int8]
else:
    Words = NewType("Words", array)
    Ints = NewType("Ints", array)
    Floats = NewType("Floats", array)
    Doubles = NewType("Doubles", array)
    Flags = NewType("Flags", array)

TYPE_CODES: dict[object, str] = {Words: "q", Ints: "i", Floats: "f", Doubles: "d", Flags: "b"}
RAISED = -(2**63)
"""What an entry point returns if its code raised an exception. No value of the kernel's passes 63 bits."""


def words(values: Iterable[int]) -> Words:
    """A buffer as an array."""
    return new_array(Words, values)  # type: ignore[no-any-return]


def new_array(kind: object, values: Iterable[Any]) -> Any:
    """The standard library's array of one of those kinds."""
    return array(TYPE_CODES[kind], values)


def zeros(kind: object, size: int) -> Any:
    """Likewise, full of zeros."""
    return new_array(kind, [0]) * size


def parameters(function: Callable[..., Any]) -> dict[str, object]:
    """An entry point's parameters and their annotations: one of the arrays, ``int`` or ``float``."""
    return {name: hint for name, hint in get_type_hints(function).items() if name != "return"}

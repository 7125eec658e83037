"""What the kernel's integers and buffers stand for.

The integers are aliases, since making a `NewType` is a call, which is slow to interpret and does not
compile. A buffer is a list in the interpreter, and a pointer to 64-bit integers in compiled code.
"""

from typing import NewType, TypeAlias

Moment: TypeAlias = int
"""How far a roll has been played. `moment` has the layout of its bits."""
CountNumber: TypeAlias = int
"""Which count: one of `moment.FIRST` to `moment.HOME_BONUS`."""
StepNumber: TypeAlias = int
"""One of the mover's pawns and the count that it spends, as ``pawn * 8 + count``."""
Packed: TypeAlias = int
"""A byte for each of the mover's pawns, with the operations in `packed`."""
Fault: TypeAlias = int
"""One of the codes in `fault`."""
Node: TypeAlias = int
"""A moment that a walk has visited, as its index in the ``search`` buffer."""

# A set is a bit mask, with the operations in `bits`.
PawnSet: TypeAlias = int
"""Of pawns numbered across the board, as ``seat * 4 + pawn``."""
SeatSet: TypeAlias = int
CountSet: TypeAlias = int
StepSet: TypeAlias = int
CheckSet: TypeAlias = int
"""Of the checks in `checks`."""

RulesBuffer = NewType("RulesBuffer", list[int])
PositionBuffer = NewType("PositionBuffer", list[int])
ThrowBuffer = NewType("ThrowBuffer", list[int])
SearchBuffer = NewType("SearchBuffer", list[int])

"""Each square of the board with all that a picture needs to know about it, pawns included."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from fournests.draw.layout import Cell, cell_at, layout_of
from fournests.rules.board import Board

Pawns = Sequence[Sequence[int] | None]
"""The progress of each pawn, by seat; None for a seat that is not in play."""


@dataclass(frozen=True)
class Square:
    """A square of the ring or of a home row."""

    cell: Cell
    label: str
    is_safety: bool
    owner: int | None
    """The seat whose home row it is in."""
    occupants: tuple[int, ...]
    """The seat of each pawn on it, in order of seat."""


def squares_of(board: Board, pawns: Pawns) -> list[Square]:
    """The ring in order, then each seat's home row."""
    layout = layout_of(board)
    occupants: defaultdict[Cell | None, tuple[int, ...]] = defaultdict(tuple)
    for seat, row in enumerate(pawns):
        for progress in row or ():
            occupants[cell_at(board, seat, progress)] += (seat,)
    ring = [
        Square(cell, str(number), number in board.safeties, None, occupants[cell])
        for number, cell in enumerate(layout.ring, start=1)
    ]
    home_rows = [
        Square(cell, f"H{number}", False, seat, occupants[cell])
        for seat, places in enumerate(layout.seats)
        for number, cell in enumerate(places.home_row, start=1)
    ]
    return ring + home_rows

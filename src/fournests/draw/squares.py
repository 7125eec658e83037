"""Each square of the board with all that a picture needs to know about it, pawns included."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from fournests.draw.grid import Place, grid_of
from fournests.draw.layout import Cell, layout_of
from fournests.rules.state.board import Board

Pawns = Sequence[Sequence[int] | None]
"""The progress of each pawn, by seat; None for a seat that is not in play."""


@dataclass(frozen=True)
class Square:
    """A square of the ring or of a home row."""

    cell: Cell
    place: Place
    """Where it is in pictures made of text."""
    label: str
    is_safety: bool
    owner: int | None
    """The seat whose home row it is in."""
    entry_of: int | None
    """The seat whose pawns come out on it."""
    occupants: tuple[int, ...]
    """The seat of each pawn on it, in order of seat."""


def square_index(board: Board, seat: int, progress: int) -> int | None:
    """Where in `squares_of` a pawn is; None in the nest and at home."""
    if (number := board.square(seat, progress)) is not None:
        return number - 1
    if board.last_ring < progress < board.home:
        return board.ring + seat * (board.home - board.last_ring - 1) + progress - board.last_ring - 1
    return None


def squares_of(board: Board, pawns: Pawns) -> list[Square]:
    """The ring in order, then each seat's home row."""
    layout = layout_of(board)
    occupants: defaultdict[int | None, tuple[int, ...]] = defaultdict(tuple)
    for seat, row in enumerate(pawns):
        for progress in row or ():
            occupants[square_index(board, seat, progress)] += (seat,)
    entries = {board.entry(seat) - 1: seat for seat in range(board.seats)}
    named: list[tuple[Cell, str, int | None]] = [
        (cell, str(number), None) for number, cell in enumerate(layout.ring, start=1)
    ]
    for seat, places in enumerate(layout.seats):
        named += [(cell, f"H{number}", seat) for number, cell in enumerate(places.home_row, start=1)]
    return [
        Square(cell, place, label, index + 1 in board.safeties, owner, entries.get(index), occupants[index])
        for index, ((cell, label, owner), place) in enumerate(zip(named, grid_of(board).squares, strict=True))
    ]

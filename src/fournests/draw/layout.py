"""The geometry of the cross, as plain data that every picture of the board shares.

The board is a square grid with x to the right and y downwards. Whole numbers are the middles of cells.
Seat 0 has the bottom arm and the nest to its right; each later seat is a quarter turn counter-clockwise.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

from fournests.rules.board import Board

Cell = tuple[int, int]
Point = tuple[float, float]
_Coordinate = TypeVar("_Coordinate", int, float)

LANES = 3
"""The width of an arm: a lane out, the home row, and a lane back."""


@dataclass(frozen=True)
class SeatLayout:
    """The places that belong to one seat."""

    nest: Point
    nest_spots: tuple[Point, ...]
    home_row: tuple[Cell, ...]
    """From H1 inwards."""
    home_wedge: tuple[Point, ...]
    """The corners of this seat's quarter of the centre."""
    home_spots: tuple[Point, ...]


@dataclass(frozen=True)
class Layout:
    """Where each place of a board lies. `dataclasses.asdict` makes it ready for JSON."""

    size: int
    arm_length: int
    centre: Cell
    nest_radius: float
    ring: tuple[Cell, ...]
    """From square 1 onwards; see `square`."""
    seats: tuple[SeatLayout, ...]

    def square(self, number: int) -> Cell:
        """The cell of the ring square with this number."""
        return self.ring[number - 1]


@cache
def layout_of(board: Board) -> Layout:
    """Lay out a four-seat board whose arms meet at a centre of three cells by three."""
    arm = (board.squares_per_seat - 1) // 2
    size = 2 * arm + LANES
    middle, edge = size // 2, size - 1
    inwards = range(edge, edge - arm, -1)
    stretch = [
        *((middle + 1, y) for y in inwards),
        *((x, middle + 1) for x in reversed(inwards)),
        (edge, middle),
    ]
    nest = edge - (arm - 1) / 2
    nest_spots = [(nest + x, nest + y) for y in (-0.875, 0.875) for x in (-0.875, 0.875)]
    home_row = [(middle, y) for y in inwards[1:]]
    wedge = [(middle + x, middle + y) for x, y in ((0.0, 0.0), (-1.5, 1.5), (1.5, 1.5))]
    home_spots = [(middle + x, middle + y) for x, y in ((0.0, 1.1875), (-0.625, 1.1875), (0.625, 1.1875))]
    home_spots.append((middle, middle + 0.625))
    seats = tuple(
        SeatLayout(
            nest=_turned([(nest, nest)], seat, edge)[0],
            nest_spots=_turned(nest_spots, seat, edge),
            home_row=_turned(home_row, seat, edge),
            home_wedge=_turned(wedge, seat, edge),
            home_spots=_turned(home_spots, seat, edge),
        )
        for seat in range(board.seats)
    )
    ring = tuple(cell for seat in range(board.seats) for cell in _turned(stretch, seat, edge))
    return Layout(size, arm, (middle, middle), nest_radius=arm / 2 - 0.75, ring=ring, seats=seats)


def cell_at(board: Board, seat: int, progress: int) -> Cell | None:
    """The cell of a pawn on the ring or in its home row; None in the nest and at home."""
    layout = layout_of(board)
    if (square := board.square(seat, progress)) is not None:
        return layout.square(square)
    if board.last_ring < progress < board.home:
        return layout.seats[seat].home_row[progress - board.last_ring - 1]
    return None


def _turned(
    points: Iterable[tuple[_Coordinate, _Coordinate]], quarters: int, edge: int
) -> tuple[tuple[_Coordinate, _Coordinate], ...]:
    """The points after so many quarter turns counter-clockwise about the centre."""
    for _ in range(quarters):
        points = [(y, edge - x) for x, y in points]
    return tuple(points)

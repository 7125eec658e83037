"""Where pawns stand: in their nests, at home, and side by side on a square."""

import math
from typing import NamedTuple

from fournests.draw.layout import layout_of
from fournests.draw.plane import Outline, Point, placed
from fournests.draw.squares import Pawns, square_index, squares_of
from fournests.rules.state.board import NEST, Board

LARGEST_ON_SQUARE = 15
NEST_SPOTS = ((-0.28, -0.28), (0.28, -0.28), (-0.28, 0.28), (0.28, 0.28))
"""For a nest of radius 1."""
RADIUS_IN_NEST = 0.19


class Spot(NamedTuple):
    """One pawn in a picture."""

    seat: int
    progress: int
    centre: Point
    radius: float


def nest_spots(board: Board, seat: int) -> Outline:
    """The four places in a seat's nest."""
    layout = layout_of(board)
    return placed(NEST_SPOTS, layout.seats[seat].nest, layout.nest_radius)


def pawn_spots(board: Board, pawns: Pawns) -> list[Spot]:
    """Every pawn in play."""
    layout = layout_of(board)
    free: dict[int | None, list[tuple[Point, float]]] = {}
    for index, square in enumerate(squares_of(board, pawns)):
        if square.occupants:
            cell = square.cell
            radius, offsets = huddle(len(square.occupants), cell.breadth, cell.length)
            free[index] = [(centre, radius) for centre in placed(offsets, cell.centre, degrees=cell.angle)]
    spots = []
    for seat, row in enumerate(pawns):
        own = {
            NEST: [(centre, RADIUS_IN_NEST * layout.nest_radius) for centre in nest_spots(board, seat)],
            board.home: [
                (centre, 0.85 * layout.home_pawn_radius) for centre in layout.seats[seat].home_spots
            ],
        }
        for progress in row or ():
            room = own.get(progress) or free[square_index(board, seat, progress)]
            spots.append(Spot(seat, progress, *room.pop(0)))
    return spots


def huddle(count: int, breadth: float, length: float) -> tuple[float, list[Point]]:
    """The radius of so many pawns on one square, and their offsets across and along its lane."""

    def pitch_in(rows: int) -> float:
        return min((breadth - 2) / math.ceil(count / rows), (length - 2) / rows)

    rows = max(range(1, count + 1), key=pitch_in)
    columns, pitch = math.ceil(count / rows), pitch_in(rows)
    offsets = []
    for index in range(count):
        row, column = divmod(index, columns)
        in_row = min(columns, count - row * columns)
        offsets.append(((column - (in_row - 1) / 2) * pitch, (row - (rows - 1) / 2) * pitch))
    return min(pitch * 0.41, LARGEST_ON_SQUARE), offsets

"""A board on a grid of whole cells, for pictures made of text.

Four arms make a cross. A grid has no room for a star, so five or six arms lie one under the other, with
the centre on the left, and the ring winds down through them.
"""

from dataclasses import dataclass
from functools import cache

from fournests.draw.layout import arm_rows, squares_past_tip
from fournests.draw.plane import Point
from fournests.rules.state.board import Board

Place = tuple[int, int]
"""A column and a row."""

LANES = 3
NEST_COLUMNS = 4
"""Beside unrolled arms."""


@dataclass(frozen=True)
class Grid:
    """Where each place of a board lies."""

    width: int
    height: int
    is_cross: bool
    squares: tuple[Place, ...]
    """In the order of `squares_of`."""
    nests: tuple[Point, ...]
    """The middle of the free space for each seat's nest."""


@cache
def grid_of(board: Board) -> Grid:
    """Lay out any board."""
    rows, seats, is_cross = arm_rows(board), range(board.seats), board.seats == 4
    size = 2 * rows + LANES

    def place(arm: int, lane: int, row: int) -> Place:
        """Rows count outwards, and lanes go from the one that pawns go out by (-1) to the other (1)."""
        if not is_cross:
            return row, LANES * (arm % board.seats) + 1 + lane
        x, y = lane, row + 2
        for _ in range(arm):
            x, y = y, -x
        return size // 2 + (-x if board.clockwise else x), size // 2 + y

    way = [
        square
        for seat in seats
        for square in (
            *(place(seat, 1, row) for row in reversed(range(-board.has_goal, rows))),
            *(place(seat + 1, -1, row) for row in range(rows)),
            place(seat + 1, 0, rows - 1),
        )
    ]
    start = squares_past_tip(board)
    home_rows = [place(seat, 0, row) for seat in seats for row in reversed(range(-board.has_goal, rows - 1))]
    squares = (*way[start:], *way[:start], *home_rows)
    if not is_cross:
        nests = tuple((rows + (NEST_COLUMNS - 1) / 2, LANES * seat + 1.0) for seat in seats)
        return Grid(rows + NEST_COLUMNS, LANES * board.seats, is_cross, squares, nests)
    corners = [(place(seat, 2, 0), place(seat, rows + 1, rows - 1)) for seat in seats]
    nests = tuple(((x + far_x) / 2, (y + far_y) / 2) for (x, y), (far_x, far_y) in corners)
    return Grid(size, size, is_cross, squares, nests)

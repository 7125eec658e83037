"""Every board, as the page is told of it."""

from dataclasses import fields
from itertools import product
from typing import Any

from pydantic import BaseModel, Field

from fournests.draw.layout import SeatLayout, layout_of
from fournests.rules.state.board import Board, board_for
from fournests.rules.switches.validation import SWITCHES
from fournests.table.shapes.common import board_name


class LayoutShown(BaseModel):
    """Where things lie, about the middle of the board. Each seat's share is the first one's, turned."""

    edge: float
    is_round: bool
    seat_angle: float
    nest_radius: float
    home_pawn_radius: float
    first_seat: SeatLayout


class BoardShown(BaseModel):
    """The board as data."""

    colours: tuple[str, ...]
    safeties: list[int]
    last_ring: int
    home: int
    squares: list[list[int | None]] = Field(description="By seat and progress; null off the ring.")
    layout: LayoutShown


def all_boards() -> dict[str, BoardShown]:
    """By name."""
    choices: list[Any] = [SWITCHES[name].values for name in ("track", "seats", "safeties")]
    boards = (board_for(*switches) for switches in product(*choices))
    return {board_name(board): _shown(board) for board in boards}


def _shown(board: Board) -> BoardShown:
    layout = layout_of(board)
    sizes = {field.name: getattr(layout, field.name) for field in fields(layout) if field.name != "seats"}
    return BoardShown(
        colours=board.colours,
        safeties=sorted(board.safeties),
        last_ring=board.last_ring,
        home=board.home,
        squares=[[board.square(seat, at) for at in range(board.home + 1)] for seat in range(board.seats)],
        layout=LayoutShown(**sizes, first_seat=layout.seats[0]),
    )

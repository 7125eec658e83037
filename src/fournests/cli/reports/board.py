"""The board, printed once."""

from rich.console import Console

from fournests.draw.terminal.board import board_lines
from fournests.rules.state.position import Position
from fournests.rules.state.validity import Pawns


def draw_board(position: Position, pawns: Pawns | None = None) -> None:
    """Print the board."""
    console = Console()
    in_colour = console.color_system is not None and not console.no_color
    for row in board_lines(position, pawns, colour=in_colour):
        console.print(row, no_wrap=True, overflow="crop")

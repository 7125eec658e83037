"""What both drawings of the terminal board are made of."""

from collections.abc import Collection
from typing import NamedTuple

from fournests.draw.squares import Pawns
from fournests.draw.terminal.canvas import Canvas
from fournests.draw.terminal.theme import Theme
from fournests.rules.state.board import Board

BOARD_WIDTH, BOARD_HEIGHT = 49, 19
"""Every board has this size, which leaves room for a panel on an 80x24 terminal."""


class Box(NamedTuple):
    """The characters that one square covers."""

    left: int
    width: int
    rows: tuple[int, ...]
    """Starting with the one that has its label."""
    label: int
    """The column at which a label of two characters starts."""

    @property
    def room(self) -> int:
        """How many pawns it can show."""
        return self.width * len(self.rows)


class Drawing(NamedTuple):
    """What is to be shown, and how."""

    board: Board
    pawns: Pawns
    theme: Theme
    marked: Collection[tuple[int, int]]
    """The (seat, progress) places to highlight."""

    def write_home(self, canvas: Canvas, column: int, row: int, seat: int) -> None:
        """A letter for each of a seat's pawns that is home, and a dot for each other."""
        own, home = self.pawns[seat] or (), self.board.home
        emphasis = " underline" if (seat, home) in self.marked else ""
        canvas.write(column, row, "." * len(own), self.theme.centre)
        canvas.write(
            column, row, letter(self.board, seat) * own.count(home), self.theme.pawns[seat] + emphasis
        )


def letter(board: Board, seat: int) -> str:
    """What stands for a seat's pawn."""
    return board.colours[seat][0].upper()

"""Any board as lines of styled ASCII, small enough to leave room for a panel on an 80x24 terminal."""

from collections.abc import Collection
from itertools import groupby

from rich.text import Text

from fournests.draw.grid import grid_of
from fournests.draw.squares import Pawns, Square, square_index, squares_of
from fournests.draw.terminal.arms import Arms
from fournests.draw.terminal.canvas import Canvas
from fournests.draw.terminal.cross import Cross
from fournests.draw.terminal.parts import BOARD_HEIGHT, BOARD_WIDTH, Box, Drawing, letter
from fournests.draw.terminal.theme import COLOUR, MONOCHROME, Theme
from fournests.rules.state.board import Board
from fournests.rules.state.position import Position

_MORE = "+"
_MARK = "<"


def board_lines(
    position: Position,
    pawns: Pawns | None = None,
    *,
    colour: bool,
    marked: Collection[tuple[int, int]] = (),
) -> list[Text]:
    """The board as `BOARD_HEIGHT` lines, each `BOARD_WIDTH` columns wide.

    `pawns` stands in for the position's own in the middle of a roll. `marked` holds the (seat, progress)
    places to highlight. A square with more pawns than room ends in "+"; see `crowded_squares`.
    """
    board = position.rules.board
    pawns = position.pawns if pawns is None else pawns
    theme, plan = COLOUR if colour else MONOCHROME, _plan(board)
    canvas = Canvas(BOARD_WIDTH, BOARD_HEIGHT)
    boxes = [(square, plan.box(square.place)) for square in squares_of(board, pawns)]
    marked_squares = {square_index(board, seat, progress) for seat, progress in marked}
    for index, (square, box) in enumerate(boxes):
        _draw_ground(canvas, theme, square, box, index % 2, index in marked_squares)
    for square, box in boxes:
        if square.is_safety:
            _draw_safety_signs(canvas, theme, square, box)
    for index, (square, box) in enumerate(boxes):
        _draw_occupants(canvas, theme, board, square, box, index in marked_squares)
    plan.draw_surroundings(canvas, Drawing(board, pawns, theme, marked))
    return canvas.lines()


def crowded_squares(position: Position, pawns: Pawns | None = None) -> list[str]:
    """A line such as "17: RR B Y" for each square that has no room to show all its pawns."""
    board = position.rules.board
    return [
        f"{square.label}: "
        + " ".join(letter(board, seat) * len(list(run)) for seat, run in groupby(square.occupants))
        for square in squares_of(board, position.pawns if pawns is None else pawns)
        if len(square.occupants) > _plan(board).box(square.place).room
    ]


def _plan(board: Board) -> Cross | Arms:
    return Cross(board) if grid_of(board).is_cross else Arms(board)


def _label_start(square: Square, box: Box) -> int:
    return box.label - max(len(square.label) - 2, 0)


def _draw_ground(canvas: Canvas, theme: Theme, square: Square, box: Box, shade: int, is_marked: bool) -> None:
    shades = theme.ring if square.owner is None else theme.home_rows[square.owner]
    style = theme.safety if square.is_safety else shades[shade]
    for row in box.rows:
        canvas.write(box.left, row, " " * box.width, style)
    if not square.occupants:
        label_style = theme.marked if is_marked else style
        canvas.write(_label_start(square, box), box.rows[0], square.label.rjust(2), label_style)


def _draw_safety_signs(canvas: Canvas, theme: Theme, square: Square, box: Box) -> None:
    for column in (_label_start(square, box) - 1, box.label + 2):
        if 0 <= column < BOARD_WIDTH:
            canvas.write(column, box.rows[0], theme.safety_sign, theme.safety)


def _draw_occupants(
    canvas: Canvas, theme: Theme, board: Board, square: Square, box: Box, is_marked: bool
) -> None:
    emphasis = " underline" if is_marked else ""
    tiles = [(letter(board, seat), theme.pawns[seat] + emphasis) for seat in square.occupants]
    if len(tiles) == 1:
        tiles.append((_MARK if is_marked else " ", tiles[0][1]))
    if len(tiles) > box.room:
        tiles[box.room - 1 :] = [(_MORE, theme.marked)]
    start = max(box.left, min(box.label, box.left + box.width - len(tiles)))
    for index, (character, style) in enumerate(tiles):
        line, offset = divmod(index, box.width)
        canvas.write(start + offset, box.rows[line], character, style)

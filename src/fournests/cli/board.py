"""The board as lines of styled ASCII, small enough to leave room for a panel on an 80x24 terminal.

Squares in the upright arms are five columns wide. Those in the side arms have only two columns, so they
are two rows high instead, and their numbers take the upper and lower row in turn to keep them apart.
"""

from collections.abc import Collection
from itertools import accumulate, groupby

from rich.text import Text

from fournests.draw.canvas import Canvas
from fournests.draw.layout import Cell, cell_at, layout_of
from fournests.draw.squares import Pawns, Square, squares_of
from fournests.draw.terminal_theme import COLOUR, MONOCHROME, SEAT_NAMES, Theme
from fournests.rules.board import NEST, Board
from fournests.rules.position import Position

_WIDTHS = (3, *[2] * 7, 5, 5, 5, *[2] * 7, 3)
_LEFTS = (0, *accumulate(_WIDTHS))
BOARD_WIDTH = sum(_WIDTHS)
BOARD_HEIGHT = len(_WIDTHS)
_MIDDLE = BOARD_HEIGHT // 2
_NEST_WIDTH = len(MONOCHROME.nest_outline[0])
_NEST_SPOTS = ((2, 1), (8, 1), (2, 3), (8, 3))
_MORE = "+"
_MARK = "<"


def seat_style(seat: int) -> str:
    """The Rich style for the name of this seat's player."""
    return SEAT_NAMES[seat]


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
    theme = COLOUR if colour else MONOCHROME
    canvas = Canvas(BOARD_WIDTH, BOARD_HEIGHT)
    squares = squares_of(board, pawns)
    marked_cells = {cell_at(board, seat, progress) for seat, progress in marked}
    for index, square in enumerate(squares):
        _draw_ground(canvas, theme, square, index % 2, square.cell in marked_cells)
    for square in squares:
        if square.is_safety:
            _draw_safety_signs(canvas, theme, square)
    for square in squares:
        _draw_occupants(canvas, theme, board, square, square.cell in marked_cells)
    _draw_centre(canvas, theme, board, pawns, marked)
    for seat in range(board.seats):
        _draw_nest(canvas, theme, board, pawns, seat, (seat, NEST) in marked)
    return canvas.lines()


def crowded_squares(position: Position, pawns: Pawns | None = None) -> list[str]:
    """A line such as "17: RR B Y" for each square that has no room to show all its pawns."""
    board = position.rules.board
    return [
        f"{square.label}: " + " ".join("".join(run) for _, run in groupby(_letters(board, square)))
        for square in squares_of(board, position.pawns if pawns is None else pawns)
        if len(square.occupants) > _room(square.cell)
    ]


def _letter(board: Board, seat: int) -> str:
    return board.colours[seat][0].upper()


def _letters(board: Board, square: Square) -> list[str]:
    return [_letter(board, seat) for seat in square.occupants]


def _is_upright(cell: Cell) -> bool:
    return abs(cell[0] - _MIDDLE) <= 1


def _rows(cell: Cell) -> tuple[int, ...]:
    """The rows that a square covers, starting with the one that has its number."""
    x, y = cell
    if _is_upright(cell) or y == _MIDDLE:
        return (y,)
    outer = y + (y - _MIDDLE)
    return (y, outer) if x % 2 else (outer, y)


def _room(cell: Cell) -> int:
    return _WIDTHS[cell[0]] * len(_rows(cell))


def _label_column(cell: Cell) -> int:
    """Where a square's two characters start: clear of the next square, where there is the width."""
    x = cell[0]
    return _LEFTS[x] + (_is_upright(cell) or x == BOARD_HEIGHT - 1)


def _draw_ground(canvas: Canvas, theme: Theme, square: Square, shade: int, is_marked: bool) -> None:
    x = square.cell[0]
    shades = theme.ring if square.owner is None else theme.home_rows[square.owner]
    style = theme.safety if square.is_safety else shades[shade]
    rows = _rows(square.cell)
    for row in rows:
        canvas.write(_LEFTS[x], row, " " * _WIDTHS[x], style)
    if not square.occupants:
        label_style = theme.marked if is_marked else style
        canvas.write(_label_column(square.cell), rows[0], square.label.rjust(2), label_style)


def _draw_safety_signs(canvas: Canvas, theme: Theme, square: Square) -> None:
    start = _label_column(square.cell)
    for column in (start - 1, start + 2):
        if 0 <= column < BOARD_WIDTH:
            canvas.write(column, _rows(square.cell)[0], theme.safety_sign, theme.safety)


def _draw_occupants(canvas: Canvas, theme: Theme, board: Board, square: Square, is_marked: bool) -> None:
    cell = square.cell
    emphasis = " underline" if is_marked else ""
    tiles = [(_letter(board, seat), theme.pawns[seat] + emphasis) for seat in square.occupants]
    if len(tiles) == 1:
        tiles.append((_MARK if is_marked else " ", tiles[0][1]))
    if len(tiles) > _room(cell):
        tiles[_room(cell) - 1 :] = [(_MORE, theme.marked)]
    left, width = _LEFTS[cell[0]], _WIDTHS[cell[0]]
    start = max(left, min(_label_column(cell), left + width - len(tiles)))
    for index, (character, style) in enumerate(tiles):
        line, offset = divmod(index, width)
        canvas.write(start + offset, _rows(cell)[line], character, style)


def _draw_centre(
    canvas: Canvas, theme: Theme, board: Board, pawns: Pawns, marked: Collection[tuple[int, int]]
) -> None:
    left, right = _LEFTS[_MIDDLE - 1], _LEFTS[_MIDDLE + 2]
    for row in (_MIDDLE - 1, _MIDDLE, _MIDDLE + 1):
        canvas.write(left, row, ("HOME " if row == _MIDDLE else "").center(right - left), theme.centre)
    for seat, own in enumerate(pawns):
        if own is None:
            continue
        # Each seat's pawns gather on the side of the centre by which they came in.
        x, y = layout_of(board).seats[seat].home_row[-1]
        column = min(max(_LEFTS[x], left), right - len(own))
        row = min(max(y, _MIDDLE - 1), _MIDDLE + 1)
        emphasis = " underline" if (seat, board.home) in marked else ""
        canvas.write(column, row, "." * len(own), theme.centre)
        canvas.write(column, row, _letter(board, seat) * own.count(board.home), theme.pawns[seat] + emphasis)


def _draw_nest(canvas: Canvas, theme: Theme, board: Board, pawns: Pawns, seat: int, is_marked: bool) -> None:
    layout, own = layout_of(board), pawns[seat]
    x, y = layout.seats[seat].nest
    is_left, is_top = x < _MIDDLE, y < _MIDDLE
    left = 2 if is_left else BOARD_WIDTH - 2 - _NEST_WIDTH
    top = 1 if is_top else BOARD_HEIGHT - 6
    style = theme.absent if own is None else theme.nests[seat]
    lid, wall, base = (MONOCHROME if own is None else theme).nest_outline
    for row, outline in enumerate((lid, wall, wall, wall, base), start=top):
        canvas.write(left, row, outline, style)
    name = f" {board.colours[seat].title()} "
    canvas.write(left + (_NEST_WIDTH - len(name)) // 2, top, name, theme.marked if is_marked else style)
    if own is None:
        return
    for index, (across, down) in enumerate(_NEST_SPOTS):
        if index < own.count(NEST):
            canvas.write(left + across, top + down, f" {_letter(board, seat)} ", theme.pawns[seat])
        else:
            canvas.write(left + across, top + down, " . ", style)
    canvas.write(left + 2, top + 4, f" {own.count(board.home)} home ", style)
    _draw_entry_arrow(canvas, layout.square(board.entry(seat)), seat_style(seat) if theme is COLOUR else "")


def _draw_entry_arrow(canvas: Canvas, entry: Cell, style: str) -> None:
    x, y = entry
    if not _is_upright(entry):
        row, arrow = (y - 2, "vv") if y < _MIDDLE else (y + 2, "^^")
        canvas.write(_LEFTS[x], row, arrow, style)
    elif x < _MIDDLE:
        canvas.write(_LEFTS[x] - 2, y, "->", style)
    else:
        canvas.write(_LEFTS[x + 1], y, "<-", style)

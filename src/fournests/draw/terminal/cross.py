"""A board of four arms as styled ASCII.

Where the arms are long, squares in the side arms have only two columns. They are two rows high instead, and
their numbers take the upper and lower row in turn to keep them apart.
"""

from itertools import accumulate

from fournests.draw.grid import Place, grid_of
from fournests.draw.layout import arm_rows
from fournests.draw.terminal.canvas import Canvas
from fournests.draw.terminal.parts import BOARD_HEIGHT, BOARD_WIDTH, Box, Drawing, letter
from fournests.draw.terminal.theme import MONOCHROME
from fournests.rules.state.board import NEST, Board

_WIDTHS = {
    8: (3, *[2] * 7, 5, 5, 5, *[2] * 7, 3),
    6: (*[3] * 6, 4, 5, 4, *[3] * 6),
    4: (*[4] * 4, 5, 5, 5, *[4] * 4),
}
"""Of each column of squares, by the rows in an arm."""
_NEST_WIDTH = len(MONOCHROME.nest_outline[0])
_NEST_SPOTS = ((2, 1), (8, 1), (2, 3), (8, 3))


class Cross:
    """Where the squares are, and all that lies between them."""

    def __init__(self, board: Board) -> None:
        self._board, self._grid = board, grid_of(board)
        self._widths = _WIDTHS[arm_rows(board)]
        self._lefts = (0, *accumulate(self._widths))
        self._middle = self._grid.height // 2
        self._top = (BOARD_HEIGHT - self._grid.height) // 2

    def box(self, place: Place) -> Box:
        """The room that a square has."""
        x, y = place
        left, width, rows = self._lefts[x], self._widths[x], [y]
        is_tight = min(self._widths) == 2
        if is_tight and not self._is_upright(place) and y != self._middle:
            rows.insert(x % 2, y + (y - self._middle))
        # Labels keep clear of the next square, where there is the width.
        label = left + (self._is_upright(place) or (width == 3 and is_tight == (x > self._middle)))
        return Box(left, width, tuple(self._top + row for row in rows), label)

    def draw_surroundings(self, canvas: Canvas, drawing: Drawing) -> None:
        """The centre and the nests."""
        if not self._board.has_goal:
            self._draw_centre(canvas, drawing)
        for seat, own in enumerate(drawing.pawns):
            self._draw_nest(canvas, drawing, seat)
            if own is not None:
                self._draw_entry_arrow(canvas, seat, drawing.theme.names[seat])

    def _is_upright(self, place: Place) -> bool:
        return abs(place[0] - self._middle) <= 1

    def _draw_centre(self, canvas: Canvas, drawing: Drawing) -> None:
        board, theme, middle = self._board, drawing.theme, self._middle
        left, right = self._lefts[middle - 1], self._lefts[middle + 2]
        for row, words in enumerate(("", "HOME ", ""), start=self._top + middle - 1):
            canvas.write(left, row, words.center(right - left), theme.centre)
        row_length = board.home - board.last_ring - 1
        for seat, own in enumerate(drawing.pawns):
            if own is None:
                continue
            # Each seat's pawns gather on the side of the centre by which they came in.
            x, y = self._grid.squares[board.ring + (seat + 1) * row_length - 1]
            column = min(max(self._lefts[x], left), right - len(own))
            drawing.write_home(canvas, column, self._top + min(max(y, middle - 1), middle + 1), seat)

    def _draw_nest(self, canvas: Canvas, drawing: Drawing, seat: int) -> None:
        board, theme, own = self._board, drawing.theme, drawing.pawns[seat]
        x, y = self._grid.nests[seat]
        left = 2 if x < self._middle else BOARD_WIDTH - 2 - _NEST_WIDTH
        top = 1 if y < self._middle else BOARD_HEIGHT - 6
        style = theme.absent if own is None else theme.nests[seat]
        lid, wall, base = (MONOCHROME if own is None else theme).nest_outline
        for row, outline in enumerate((lid, wall, wall, wall, base), start=top):
            canvas.write(left, row, outline, style)
        name = f" {board.colours[seat].title()} "
        name_style = theme.marked if (seat, NEST) in drawing.marked else style
        canvas.write(left + (_NEST_WIDTH - len(name)) // 2, top, name, name_style)
        if own is None:
            return
        for index, (across, down) in enumerate(_NEST_SPOTS):
            if index < own.count(NEST):
                canvas.write(left + across, top + down, f" {letter(board, seat)} ", theme.pawns[seat])
            else:
                canvas.write(left + across, top + down, " . ", style)
        canvas.write(left + 2, top + 4, f" {board.count_home(own)} home ", style)

    def _draw_entry_arrow(self, canvas: Canvas, seat: int, style: str) -> None:
        x, y = entry = self._grid.squares[self._board.entry(seat) - 1]
        box = self.box(entry)
        if not self._is_upright(entry):
            row, arrow = (min(box.rows) - 1, "vv") if y < self._middle else (max(box.rows) + 1, "^^")
            canvas.write(box.label, row, arrow, style)
        elif x < self._middle:
            canvas.write(box.left - 2, box.rows[0], "->", style)
        else:
            canvas.write(box.left + box.width, box.rows[0], "<-", style)

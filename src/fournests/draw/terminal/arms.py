"""A board of five or six arms as styled ASCII: one arm under another, each with its centre on the left.

Pawns go out along an arm's upper row, round its tip, back along its lower row, and down to the next arm.
"""

from fournests.draw.grid import LANES, Place
from fournests.draw.layout import arm_rows
from fournests.draw.terminal.canvas import Canvas
from fournests.draw.terminal.parts import BOARD_HEIGHT, Box, Drawing, letter
from fournests.rules.state.board import NEST, Board

_HOME_WIDTH = 5
_WIDTHS = {8: 4, 6: 5}
"""Of a square, by the rows in an arm."""
_NEST_WIDTH = 10


class Arms:
    """Where the squares are, and all that lies beside them."""

    def __init__(self, board: Board) -> None:
        self._board, self._width = board, _WIDTHS[arm_rows(board)]
        # Five arms leave room for a blank line between them.
        self._pitch = (BOARD_HEIGHT + 1) // board.seats
        self._top = BOARD_HEIGHT - LANES - self._pitch * (board.seats - 1)

    def box(self, place: Place) -> Box:
        """The room that a square has."""
        left, (arm, lane) = _HOME_WIDTH + place[0] * self._width, divmod(place[1], LANES)
        return Box(left, self._width, (self._top + arm * self._pitch + lane,), left + 1)

    def draw_surroundings(self, canvas: Canvas, drawing: Drawing) -> None:
        """Each arm's share of the centre, with arrows for the way round, and its nest."""
        board, theme = self._board, drawing.theme
        left = _HOME_WIDTH + arm_rows(board) * self._width + 2
        if self._top:
            canvas.write(0, 0, "HOME", theme.absent)
            canvas.write(left, 0, "NESTS".center(_NEST_WIDTH), theme.absent)
        for seat, own in enumerate(drawing.pawns):
            top = self._top + seat * self._pitch
            for row, words in enumerate(("'->", "", ".-<"), start=top):
                canvas.write(0, row, words.center(_HOME_WIDTH), theme.centre)
            drawing.write_home(canvas, 0, top + 1, seat)
            style = theme.absent if own is None else theme.nests[seat]
            name = board.colours[seat].title().center(_NEST_WIDTH)
            canvas.write(left, top + 1, name, theme.marked if (seat, NEST) in drawing.marked else style)
            if own is not None:
                canvas.write(left, top + 2, f" .... >{board.entry(seat)}".ljust(_NEST_WIDTH), style)
                canvas.write(left + 1, top + 2, letter(board, seat) * own.count(NEST), theme.pawns[seat])

"""The plots of ``stats`` as lines of text. Each holds its numbers, so colour only adds to it."""

from collections.abc import Sequence

from rich.text import Text

from fournests.draw.grid import grid_of
from fournests.draw.squares import squares_of
from fournests.draw.terminal.canvas import Canvas
from fournests.draw.terminal.theme import SEAT_NAMES
from fournests.lab import GameStats
from fournests.lab.histogram import histogram
from fournests.lab.plots import ORDINALS

STYLES = ("color(32)", "color(172)")
"""For the first rule set and the second."""
HEAT = tuple(
    f"color({ink}) on color({ground})"
    for ink, ground in ((16, 230), (16, 229), (16, 222), (16, 215), (16, 209), (231, 160), (231, 88))
)
CELL = 4
BINS = 12
BARS_WIDTH = 64
WINS_WIDTH = 28


def length_lines(results: Sequence[GameStats], names: Sequence[str], block: str) -> list[Text]:
    """A histogram of game lengths for each result, side by side."""
    bins = histogram([each.length for each in results], BINS)
    room, most = BARS_WIDTH // len(results), max(map(max, bins.shares))
    lines = [Text(" " * 13 + "".join(name.ljust(room) for name in names))] if names else []
    for start, *shares in zip(bins.starts, *bins.shares, strict=True):
        end = start + bins.starts.step - 1
        label = f"{start}+" if start == bins.starts[-1] else f"{start}-{end}" if end > start else str(start)
        line = Text(f"{label:>11}  ")
        for share, style in zip(shares, STYLES, strict=False):
            percent = "<1%" if 0 < share < 0.005 else f"{share:.0%}"
            bar = block * round(share / most * (room - 7))
            line += Text.assemble(f"{percent:>4} ", (bar, style), " " * (room - 5 - len(bar)))
        lines.append(line)
    return lines


def turn_order_lines(results: Sequence[GameStats], names: Sequence[str], block: str) -> list[Text]:
    """A bar for each side's win rate, with its interval."""
    most = max(side.win_rate.value for each in results for side in each.turn_order) or 1
    lines = []
    for each, name, style in zip(results, names or [""], STYLES, strict=False):
        for ordinal, side in zip(ORDINALS, each.turn_order, strict=False):
            rate, (low, high) = side.win_rate.value, side.win_rate.interval
            label = f"{name:8}{ordinal:8}" if names else f"{ordinal:8}{' and '.join(side.colours):16}"
            bar = (block * round(rate / most * WINS_WIDTH)).ljust(WINS_WIDTH)
            lines.append(Text.assemble(f"  {label}{rate:6.1%} ", (bar, style), f" {low:.1%} to {high:.1%}"))
            name = ""
    return lines


def heat_lines(result: GameStats) -> list[Text]:
    """The board, with each square's landings in a game written on it."""
    board, grid = result.rules.board, grid_of(result.rules.board)
    canvas = Canvas(grid.width * CELL, grid.height)
    most = max(use.landings for use in result.squares) or 1
    for square, use in zip(squares_of(board, ()), result.squares, strict=True):
        figure = f"{use.landings:3.1f}" if use.landings < 9.95 else f"{use.landings:3.0f}"
        shade = HEAT[min(int(use.landings / most * len(HEAT)), len(HEAT) - 1)]
        x, y = square.place
        canvas.write(x * CELL, y, figure + ("*" if square.is_safety else " "), shade)
    in_play = {colour for side in result.turn_order for colour in side.colours}
    for colour, (across, down), style in zip(board.colours, grid.nests, SEAT_NAMES, strict=False):
        if colour in in_play:
            name = f"{colour}'s nest"
            canvas.write(round((across + 0.5) * CELL) - len(name) // 2, round(down), name, style)
    return canvas.lines()

"""The figures of `stats` or of a tournament as a picture, through Matplotlib."""

from __future__ import annotations

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from textwrap import fill
from typing import TYPE_CHECKING

from fournests.draw.artwork import INK, SEAT_PAINTS
from fournests.draw.layout import layout_of
from fournests.draw.squares import squares_of
from fournests.errors import InvalidValue
from fournests.extras import require
from fournests.game.files import explained
from fournests.lab.comparison import Comparison
from fournests.lab.figures import GameStats
from fournests.lab.histogram import histogram
from fournests.lab.tournaments.results import TournamentResult

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

SUFFIXES = (".png", ".svg")
COLOURS = ("#2a6f97", "#e07a1f")
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
BINS = 40


def check_plot_file(path: Path) -> None:
    """Refuse a kind of file that `plot` cannot make."""
    if path.suffix.lower() not in SUFFIXES:
        raise InvalidValue(f"A plot's file name ends in {' or '.join(SUFFIXES)}, and {path} does not.")
    require("plot", "matplotlib")


def plot(result: GameStats | Comparison | TournamentResult, path: str | PathLike[str]) -> None:
    """Save as a PNG or SVG file: ratings; or game lengths, wins by turn order and the use of each square."""
    check_plot_file(Path(path))
    figure = _ratings(result) if isinstance(result, TournamentResult) else _statistics(result)
    with explained("save", Path(path)):
        figure.savefig(path, dpi=110)


def _ratings(result: TournamentResult) -> Figure:
    from matplotlib.figure import Figure

    players = sorted(result.players, key=lambda each: each.rating)
    figure = Figure(figsize=(8, 1.5 + 0.35 * len(players)), layout="constrained")
    axes = figure.subplots()
    for row, each in enumerate(players):
        axes.hlines(row, *each.interval, color=COLOURS[0])
        axes.plot(each.rating, row, "o", color=COLOURS[0])
    axes.set_yticks(range(len(players)), [fill(each.name, 40) for each in players], parse_math=False)
    axes.set(xlabel="rating, with its 95% interval", ylim=(-0.5, len(players) - 0.5))
    axes.set_title(fill(f"{result.rules}: {result.games:,} games", 70), parse_math=False)
    axes.spines[["top", "right"]].set_visible(False)
    return figure


def _statistics(result: GameStats | Comparison) -> Figure:
    from matplotlib.figure import Figure

    results = [result.before, result.after] if isinstance(result, Comparison) else [result]
    figure = Figure(figsize=(12, 10), layout="constrained")
    (lengths, edge), boards = figure.subplots(2, 2, height_ratios=(3, 5))
    _draw_lengths(lengths, results)
    _draw_edge(edge, results)
    first = results[0]
    title = f"{first.games:,} games between {first.players} {first.computer} computers"
    if isinstance(result, Comparison):
        change = f"From {first.rules} to {result.after.rules}: {title} under each"
        figure.suptitle(f"{fill(change, 120)}\n{fill(result.summary, 120)}\n", parse_math=False)
        lengths.legend(frameon=False)
        most = max(square.landings for each in results for square in each.squares)
        for axes, each in zip(boards, results, strict=True):
            landings = [square.landings for square in each.squares]
            _draw_board(figure, axes, each, landings, most, f"Landings in a game: {each.rules}")
    else:
        figure.suptitle(f"{first.rules}: {title}\n", parse_math=False)
        for axes, what in zip(boards, ("landings", "captures"), strict=True):
            values = [getattr(square, what) for square in first.squares]
            _draw_board(figure, axes, first, values, max(values), f"{what.capitalize()} in a game")
    return figure


def _draw_lengths(axes: Axes, results: Sequence[GameStats]) -> None:
    bins = histogram([each.length for each in results], BINS)
    edges = [*bins.starts, bins.starts[-1] + bins.starts.step]
    for each, shares, colour in zip(results, bins.shares, COLOURS, strict=False):
        percents = [100 * share for share in shares]
        axes.stairs(percents, edges, fill=True, color=colour, alpha=0.6, label=fill(str(each.rules), 30))
        axes.axvline(each.length.median, color=colour, linestyle="--")
    axes.set(title="Length of a game (dashed: the median)", ylabel="% of games")
    axes.set(xlabel="throws (the last bar also holds the few longer games)")
    axes.spines[["top", "right"]].set_visible(False)


def _draw_edge(axes: Axes, results: Sequence[GameStats]) -> None:
    for index, (each, colour) in enumerate(zip(results, COLOURS, strict=False)):
        shift = 0.2 * index - 0.1 * (len(results) - 1)
        for place, side in enumerate(each.turn_order):
            low, high = side.win_rate.interval
            axes.vlines(place + shift, 100 * low, 100 * high, color=colour)
            axes.plot(place + shift, 100 * side.win_rate.value, "o", color=colour)
        axes.axhline(100 / len(each.turn_order), color="grey", linestyle="--", linewidth=1)
    places = max(len(each.turn_order) for each in results)
    axes.set_xticks(range(places), ORDINALS[:places])
    title = "Wins by turn order, with 95% intervals (dashed: an even share)"
    axes.set(title=title, ylabel="% of games won", xlim=(-0.5, places - 0.5))
    axes.spines[["top", "right"]].set_visible(False)


def _draw_board(
    figure: Figure, axes: Axes, result: GameStats, values: Sequence[float], most: float, title: str
) -> None:
    from matplotlib.cm import ScalarMappable
    from matplotlib.colors import Normalize
    from matplotlib.patches import Circle, Polygon

    board, layout = result.rules.board, layout_of(result.rules.board)
    heat = ScalarMappable(Normalize(0, most or 1), "YlOrRd")
    for square, value in zip(squares_of(board, ()), values, strict=True):
        (x, y), shade = square.cell.centre, heat.cmap(value / (most or 1))
        axes.add_patch(Polygon(square.cell.corners, facecolor=shade, edgecolor="white"))
        ink = "white" if value > 0.6 * most else INK
        axes.text(x, y, square.label, ha="center", va="center_baseline", size=7, color=ink)
        if square.is_safety:
            axes.add_patch(Circle((x, y), 14, fill=False, edgecolor=ink, linewidth=0.7))
    in_play = {colour for side in result.turn_order for colour in side.colours}
    for colour, seat, paint in zip(board.colours, layout.seats, SEAT_PAINTS, strict=False):
        if colour in in_play:
            axes.add_patch(Circle(seat.nest, layout.nest_radius * 0.7, color=paint.pale))
            axes.text(*seat.nest, colour, ha="center", va="center", color=paint.dark)
    edge = layout.edge
    axes.set(title=fill(title, 55), xlim=(-edge, edge), ylim=(edge, -edge), aspect="equal")
    axes.set_axis_off()
    figure.colorbar(heat, ax=axes, shrink=0.6)

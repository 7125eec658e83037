"""The results of ``stats`` for people. The plots come first, so that the findings stay on the screen."""

from collections.abc import Iterable, Sequence
from textwrap import wrap

from rich.console import Console
from rich.text import Text

from fournests.cli.output import can_draw_bars, in_columns
from fournests.cli.wording import rules_title
from fournests.draw.grid import grid_of
from fournests.draw.squares import squares_of
from fournests.draw.terminal.canvas import Canvas
from fournests.draw.terminal.theme import SEAT_NAMES
from fournests.lab import Comparison, Estimate, GameStats
from fournests.lab.histogram import histogram
from fournests.lab.plots import ORDINALS

WIDTH = 79
NAMES = ("before", "after")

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


def print_stats(result: GameStats) -> None:
    """One rule set."""
    console, (fewest, most) = _console(), result.length.middle
    _say(console, rules_title(result.rules), "bold")
    _say(console, _setting(result))
    console.print()
    _section(console, "Landings on each square in a game (* is a safety square)", _heat_lines(result))
    _print_charts(console, [result], ())
    rows = [
        ("", "average", "95% interval"),
        ("Throws in a game", f"{result.length.mean.value:.1f}", _range(result.length.mean, ".1f")),
        ("Captures in a game", f"{result.captures.value:.2f}", _range(result.captures, ".2f")),
        ("Edge of going first", f"{result.edge.value:+.1%}", _range(result.edge, "+.1%")),
    ]
    _section(console, "", _table(rows))
    typical = f"A typical game takes {result.length.median} throws, and 8 in 10 take from {fewest} to {most}."
    _say(console, f"{typical} {_edge_in_words(result)}{_unfinished([result])}")


def print_comparison(result: Comparison) -> None:
    """Two rule sets, and what changes."""
    console, both = _console(), [result.before, result.after]
    _say(console, f"Under each rule set: {_setting(result.before)}", "bold")
    _name_rule_sets(console, both)
    _print_charts(console, both, NAMES)
    _name_rule_sets(console, both)
    rows = [
        ("", *NAMES, "change", "95% interval"),
        _change("Throws in a game", [each.length.mean for each in both], result.length, ".1f"),
        ("  median", *(str(each.length.median) for each in both), "", ""),
        ("  8 games in 10", *("{}-{}".format(*each.length.middle) for each in both), "", ""),
        _change("Captures in a game", [each.captures for each in both], result.captures, ".2f"),
        _change("Edge of going first", [each.edge for each in both], result.edge, "+.1%"),
    ]
    _section(console, "", _table(rows))
    _say(console, result.summary + _unfinished(both), "bold")


def _name_rule_sets(console: Console, both: Sequence[GameStats]) -> None:
    for name, each in zip(NAMES, both, strict=True):
        _say(console, f"{name.capitalize() + ':':8}{rules_title(each.rules)}")
    console.print()


def _console() -> Console:
    # Left to itself, Rich still sends bold type under NO_COLOR.
    console = Console()
    return Console(color_system=None) if console.no_color else console


def _print_charts(console: Console, results: Sequence[GameStats], names: Sequence[str]) -> None:
    block = "\N{LOWER SEVEN EIGHTHS BLOCK}" if can_draw_bars() else "#"
    _section(console, "Throws in a game", _length_lines(results, names, block))
    _section(console, "Wins by turn order, with 95% intervals", _turn_order_lines(results, names, block))


def _section(console: Console, title: str, lines: Iterable[Text]) -> None:
    _say(console, title, "bold")
    for line in lines:
        # A square's last space has its colour, and stays.
        line.rstrip_end(max((span.end for span in line.spans), default=0))
        console.print(line, soft_wrap=True)
    console.print()


def _say(console: Console, words: str, style: str = "") -> None:
    for line in wrap(words, min(WIDTH, console.width)):
        console.print(Text(line, style))


def _table(rows: Sequence[Sequence[str]]) -> list[Text]:
    return list(map(Text, in_columns(rows, gap=3)))


def _setting(result: GameStats) -> str:
    players = f"{result.players} {result.computer} computers"
    return f"{result.games:,} games between {players}, from seed {result.seed}"


def _range(estimate: Estimate, form: str) -> str:
    return " to ".join(format(end, form) for end in estimate.interval)


def _change(name: str, both: Sequence[Estimate], change: Estimate, form: str) -> tuple[str, ...]:
    signed = f"+{form.removeprefix('+')}"
    return (
        name,
        *(format(each.value, form) for each in both),
        format(change.value, signed),
        _range(change, signed),
    )


def _edge_in_words(result: GameStats) -> str:
    if not result.edge.sign:
        return "These games show no clear gain or loss from going first."
    first, even = result.turn_order[0].win_rate.value, 1 / len(result.turn_order)
    return (
        f"Going first {'helps' if result.edge.sign > 0 else 'hurts'}: "
        f"it wins {first:.1%} of games, where an even share is {even * 100:.3g}%."
    )


def _unfinished(results: Sequence[GameStats]) -> str:
    games = sum(each.unfinished for each in results)
    return f" {games:,} of the games were stopped without an end." if games else ""


def _length_lines(results: Sequence[GameStats], names: Sequence[str], block: str) -> list[Text]:
    """A histogram of game lengths for each result, side by side."""
    bins = histogram([each.length for each in results], BINS)
    width, most = BARS_WIDTH // len(results), max(map(max, bins.shares))
    lines = [Text(" " * 13 + "".join(name.ljust(width) for name in names))] if names else []
    for start, *shares in zip(bins.starts, *bins.shares, strict=True):
        end = start + bins.starts.step - 1
        label = f"{start}+" if start == bins.starts[-1] else f"{start}-{end}" if end > start else str(start)
        line = Text(f"{label:>11}  ")
        for share, style in zip(shares, STYLES, strict=False):
            percent = "<1%" if 0 < share < 0.005 else f"{share:.0%}"
            bar = block * round(share / most * (width - 7))
            line += Text.assemble(f"{percent:>4} ", (bar, style), " " * (width - 5 - len(bar)))
        lines.append(line)
    return lines


def _turn_order_lines(results: Sequence[GameStats], names: Sequence[str], block: str) -> list[Text]:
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


def _heat_lines(result: GameStats) -> list[Text]:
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

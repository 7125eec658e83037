"""The results of ``stats`` for people. The plots come first, so that the findings stay on the screen."""

from collections.abc import Iterable, Sequence
from textwrap import wrap

from rich.console import Console
from rich.text import Text

from fournests.cli import charts
from fournests.cli.narration import rules_title
from fournests.cli.output import can_draw_bars, in_columns
from fournests.lab import Comparison, Estimate, GameStats

WIDTH = 79
NAMES = ("before", "after")


def print_stats(result: GameStats) -> None:
    """One rule set."""
    console, (fewest, most) = _console(), result.length.middle
    _say(console, rules_title(result.rules), "bold")
    _say(console, _setting(result))
    console.print()
    _section(console, "Landings on each square in a game (* is a safety square)", charts.heat_lines(result))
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
    _section(console, "Throws in a game", charts.length_lines(results, names, block))
    _section(
        console, "Wins by turn order, with 95% intervals", charts.turn_order_lines(results, names, block)
    )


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

"""A review as lines of text."""

from pathlib import Path
from statistics import fmean

from rich.console import Console
from rich.text import Text

from fournests.cli import wording
from fournests.cli.files import as_argument
from fournests.cli.language import t, worded
from fournests.cli.output import can_draw_bars, in_columns, say, say_wrapped
from fournests.coach import Review
from fournests.coach.export import tables
from fournests.draw.terminal.theme import SEAT_NAMES
from fournests.text import Param

BARS = " ▁▂▃▄▅▆▇█"
GRAPH_WIDTH, GRAPH_HEIGHT = 72, 3


def print_review(review: Review, path: Path | None, *, everyone: bool, plain: bool) -> None:
    """The details first and the verdict last, where a terminal leaves it in view."""
    players = ", ".join(worded(tables.player_name(review, seat)) for seat in review.seats)
    say_wrapped(t("terminal.introduction", rules=wording.rules_title(review.start.rules), players=players))
    _print_mistakes(review, path, everyone)
    _heading("review.chances")
    if plain or not can_draw_bars() or not review.rolls:
        _print_table(review, tables.chances_table(review), plain=plain)
    else:
        _print_graph(review)
    _heading("review.turning_points")
    for point in review.turning_points:
        what = _named(review, point.message)
        say_wrapped(t("review.turning_point", number=point.index + 1, what=what), hanging=2)
    if not review.turning_points:
        say(t("review.no_turning_points"))
    _heading("review.luck_and_skill")
    _print_table(review, tables.sums_table(review), plain=plain)
    say_wrapped(t("review.sums"))
    say("")
    for player in review.players:
        say_wrapped(f"{_named(review, player.summary)} {worded(player.grade_message)}", hanging=2)
    say("")
    say_wrapped(worded(review.judge_message))


def _named(review: Review, text: Param) -> str:
    return worded(tables.named(review, text))


def _print_table(review: Review, table: tables.Table, *, plain: bool) -> None:
    """In columns; or, for a screen reader, with each figure after its heading."""
    headings, *rows = [[_named(review, cell) for cell in row] for row in table]
    if plain:
        say(*(", ".join(map(" ".join, zip(headings, row, strict=True))) + "." for row in rows))
    else:
        say(*in_columns([headings, *rows], gap=2))


def _heading(key: str) -> None:
    say("", t(key).upper())


def _print_mistakes(review: Review, path: Path | None, everyone: bool) -> None:
    people = [seat for seat, who in review.seats.items() if who.is_human]
    for seat in review.seats:
        own = [mistake for mistake in review.mistakes if mistake.seat == seat]
        say("", t("review.mistakes", name=tables.player_name(review, seat), count=len(own)))
        if own and people and seat not in people and not everyone:
            say(f"  {t('terminal.review.all')}")
            continue
        for mistake in own:
            say(f"  {worded(tables.mistake_heading(mistake))}")
            for side in tables.mistake_sides(mistake):
                say_wrapped(f"    {_named(review, side)}", hanging=6)
    if worst := max(review.mistakes, key=lambda each: (each.seat in people, each.loss), default=None):
        command = f"fournests review {as_argument(path)}" if path else "fournests review"
        say("", t("terminal.review.retry", command=f"{command} --retry {(worst.index or 0) + 1}"))


def _print_graph(review: Review) -> None:
    console, steps = Console(highlight=False), len(BARS) - 1
    for side in tables.sides(review):
        line = review.chances[side[0]]
        width = min(GRAPH_WIDTH, len(line))
        columns = [fmean(line[len(line) * x // width : len(line) * (x + 1) // width]) for x in range(width)]
        say(_named(review, tables.line_summary(review, side)))
        for row in reversed(range(GRAPH_HEIGHT)):
            bars = (BARS[min(max(round((each * GRAPH_HEIGHT - row) * steps), 0), steps)] for each in columns)
            scale = {0: "0%", GRAPH_HEIGHT - 1: "100%"}.get(row, "")
            console.print(Text.assemble(f"{scale:>4} │", ("".join(bars), SEAT_NAMES[side[0]])), no_wrap=True)
    last = t("review.roll", number=len(review.rolls))
    say(" " * 6 + t("review.roll", number=1).ljust(width - len(last) - 1) + f" {last}")

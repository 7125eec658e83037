"""The result of ``arena`` as a table, JSON or CSV."""

import csv
import json
import sys
from dataclasses import asdict

from rich import box
from rich.console import Console
from rich.table import Column, Table

from fournests.cli import wording
from fournests.cli.output import no_formula, say
from fournests.lab import ArenaResult


def print_json(result: ArenaResult) -> None:
    say(json.dumps(asdict(result) | {"rules": str(result.rules)}))


def print_csv(result: ArenaResult) -> None:
    rows = csv.writer(sys.stdout, lineterminator="\n")
    rows.writerow(["name", "games", "wins", "win_rate", "low", "high"])
    rows.writerows(
        [no_formula(each.name), result.games, each.wins, each.win_rate, *each.interval]
        for each in result.players
    )


def print_table(result: ArenaResult) -> None:
    figures = (Column(title, justify="right") for title in ("wins", "win rate", "95% interval"))
    table = Table(Column("player", overflow="fold"), *figures, box=box.SIMPLE_HEAD, show_edge=False)
    for each in result.players:
        low, high = each.interval
        table.add_row(each.name, f"{each.wins:,}", f"{each.win_rate:.1%}", f"{low:.1%} to {high:.1%}")
    games = f"{result.games:,} game{'s' * (result.games != 1)}"
    say(f"{wording.rules_title(result.rules)}: {games} from seed {result.seed}", "")
    Console(markup=False, emoji=False, highlight=False).print(table)
    say("")
    if result.rules.teams and len(result.players) == result.rules.seats:
        teams = result.rules.seats // 2
        say(f"Partners: rows {', '.join(f'{row} and {row + teams}' for row in range(1, teams + 1))}.")
    if result.unfinished:
        say(f"{result.unfinished:,} games were stopped without an end.")
    say(f"{result.steps:,} steps (pawns moved) in {result.seconds:.2f} s")

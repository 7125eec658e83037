"""The result of ``tournament`` as a table, JSON or CSV."""

import csv
import json
import sys
from collections import Counter
from dataclasses import asdict

from rich import box
from rich.console import Console
from rich.table import Column, Table

from fournests.cli import wording
from fournests.cli.output import complain, no_formula, say
from fournests.lab import TournamentResult

FORFEITS_TOLD = 3
"""For each player."""


def print_json(result: TournamentResult) -> None:
    say(json.dumps(asdict(result) | {"rules": str(result.rules)}))


def print_csv(result: TournamentResult) -> None:
    rows = csv.writer(sys.stdout, lineterminator="\n")
    rows.writerow(["name", "rating", "low", "high", "games", "wins", "forfeits"])
    rows.writerows(
        [no_formula(each.name), each.rating, *each.interval, each.games, each.wins, each.forfeits]
        for each in result.players
    )


def print_table(result: TournamentResult) -> None:
    titles = "rating", "95% interval", "games", "wins", "forfeits"
    figures = (Column(title, justify="right") for title in titles)
    table = Table(Column("player", overflow="fold"), *figures, box=box.SIMPLE_HEAD, show_edge=False)
    for each in sorted(result.players, key=lambda each: -each.rating):
        low, high = each.interval
        counts = (f"{count:,}" for count in (each.games, each.wins, each.forfeits))
        table.add_row(each.name, f"{each.rating:.0f}", f"{low:.0f} to {high:.0f}", *counts)
    games = f"{result.games:,} game{'s' * (result.games != 1)} of {result.sides} sides"
    say(f"{wording.rules_title(result.rules)}: {games} from seed {result.seed}", "")
    Console(markup=False, emoji=False, highlight=False).print(table)
    if result.unfinished:
        say("", f"{result.unfinished:,} games were stopped without an end.")
    if any(not each.games for each in result.players):
        say("", "There were too few games for everyone to play.")


def tell_of_forfeits(result: TournamentResult) -> None:
    told: Counter[str] = Counter()
    for forfeit in result.forfeits:
        told[forfeit.player] += 1
        if told[forfeit.player] <= FORFEITS_TOLD:
            complain(f"Game {forfeit.game:,}: {forfeit.reason}")
    for player, count in told.items():
        if count > FORFEITS_TOLD:
            complain(f"{player} forfeited {count - FORFEITS_TOLD:,} more. --json lists them all.")

"""``fournests arena``: a match between computer players."""

import csv
import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fournests.cli import narration, options
from fournests.cli.output import INTERRUPTED, complain, say
from fournests.cli.progress import progress_bar
from fournests.errors import InvalidValue

if TYPE_CHECKING:
    from fournests.lab import ArenaResult


def arena(
    players: Annotated[
        list[str], typer.Argument(help="Two to four computer players, or your own as module:Class.")
    ],
    games: options.Games = 1200,
    preset: options.Preset = None,
    teams: options.Teams = False,
    bonus: options.Bonus = False,
    short: options.Short = False,
    settings: options.Settings = None,
    seed: options.Seed = None,
    workers: options.Workers = None,
    scheduler: options.Scheduler = None,
    records: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Save every game there.")] = None,
    as_json: options.Json = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV.")] = False,
) -> None:
    """Play computers against each other, and see who is stronger."""
    from fournests import lab

    if as_json and as_csv:
        raise InvalidValue("Choose --json or --csv, not both.")
    rules = options.chosen_rules(preset, settings, teams, bonus, short)
    show = _print_json if as_json else _print_csv if as_csv else _print_table
    finished: ArenaResult | None = None
    try:
        with progress_bar(games) as advance:

            def note(result: "ArenaResult") -> None:
                nonlocal finished
                finished = result
                advance(result.games)

            result = lab.arena(
                players,
                rules,
                games=games,
                seed=seed,
                workers=options.worker_count(workers),
                scheduler=scheduler,
                records=records,
                progress=note,
            )
    except KeyboardInterrupt:
        complain(f"Stopped after {finished.games if finished else 0:,} of {games:,} games.")
        if finished and finished.games:
            show(finished)
        raise typer.Exit(INTERRUPTED) from None
    show(result)


def _print_json(result: "ArenaResult") -> None:
    say(json.dumps(asdict(result) | {"rules": str(result.rules)}))


def _print_csv(result: "ArenaResult") -> None:
    rows = csv.writer(sys.stdout, lineterminator="\n")
    rows.writerow(["name", "games", "wins", "win_rate", "low", "high"])
    rows.writerows(
        [each.name, result.games, each.wins, each.win_rate, *each.interval] for each in result.players
    )


def _print_table(result: "ArenaResult") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    figures = (Column(title, justify="right") for title in ("wins", "win rate", "95% interval"))
    table = Table(Column("player", overflow="fold"), *figures, box=box.SIMPLE_HEAD)
    for each in result.players:
        low, high = each.interval
        table.add_row(each.name, f"{each.wins:,}", f"{each.win_rate:.1%}", f"{low:.1%} to {high:.1%}")
    say(f"{narration.rules_title(result.rules)}: {result.games:,} games from seed {result.seed}")
    Console(markup=False, emoji=False, highlight=False).print(table)
    if result.unfinished:
        say(f"{result.unfinished:,} games were stopped without an end.")
    say(f"{result.steps:,} steps in {result.seconds:.2f} s")

"""``fournests arena``: a match between computer players."""

import csv
import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fournests.cli import narration, options
from fournests.cli.bars import play_and_show
from fournests.cli.output import say
from fournests.errors import InvalidValue
from fournests.players import BOTS

if TYPE_CHECKING:
    from fournests.lab import ArenaResult


def arena(
    players: Annotated[
        list[str],
        typer.Argument(
            help=f"Two to six of {', '.join(BOTS)}, or your own as module:Class or a .network file."
        ),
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
    if len(players) == 1:
        raise InvalidValue("Name two to six players with spaces between them: fournests arena careful random")
    rules = options.with_room(options.chosen_rules(preset, settings, teams, bonus, short), settings, players)
    show = _print_json if as_json else _print_csv if as_csv else _print_table
    play_and_show(
        games,
        lambda progress: lab.arena(
            players,
            rules,
            games=games,
            seed=seed,
            workers=options.worker_count(workers),
            scheduler=scheduler,
            records=records,
            progress=progress,
        ),
        show,
    )


def _print_json(result: "ArenaResult") -> None:
    say(json.dumps(asdict(result) | {"rules": str(result.rules)}))


def _print_csv(result: "ArenaResult") -> None:
    rows = csv.writer(sys.stdout, lineterminator="\n")
    rows.writerow(["name", "games", "wins", "win_rate", "low", "high"])
    rows.writerows(
        [_no_formula(each.name), result.games, each.wins, each.win_rate, *each.interval]
        for each in result.players
    )


def _no_formula(name: str) -> str:
    """A spreadsheet would run a file's name that begins like a formula."""
    return f"'{name}" if name.lstrip().startswith(("=", "+", "-", "@")) else name


def _print_table(result: "ArenaResult") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    figures = (Column(title, justify="right") for title in ("wins", "win rate", "95% interval"))
    table = Table(Column("player", overflow="fold"), *figures, box=box.SIMPLE_HEAD, show_edge=False)
    for each in result.players:
        low, high = each.interval
        table.add_row(each.name, f"{each.wins:,}", f"{each.win_rate:.1%}", f"{low:.1%} to {high:.1%}")
    games = f"{result.games:,} game{'s' * (result.games != 1)}"
    say(f"{narration.rules_title(result.rules)}: {games} from seed {result.seed}", "")
    Console(markup=False, emoji=False, highlight=False).print(table)
    say("")
    if result.rules.teams and len(result.players) == result.rules.seats:
        teams = result.rules.seats // 2
        say(f"Partners: rows {', '.join(f'{row} and {row + teams}' for row in range(1, teams + 1))}.")
    if result.unfinished:
        say(f"{result.unfinished:,} games were stopped without an end.")
    say(f"{result.steps:,} steps (pawns moved) in {result.seconds:.2f} s")

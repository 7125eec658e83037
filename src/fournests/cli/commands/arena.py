"""``fournests arena``: a match between computer players."""

from pathlib import Path
from typing import Annotated

import typer

from fournests.cli import options
from fournests.cli.progress_bar import play_and_show
from fournests.errors import InvalidValue
from fournests.kernel.geometry import MAX_SEATS
from fournests.players import BOTS


def arena(
    players: Annotated[
        list[str],
        typer.Argument(
            help=f"Two to six of {', '.join(BOTS)}, perfect, or your own as module:Class or a .network file."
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
    as_csv: options.Csv = False,
) -> None:
    """Play computers against each other, and see who is stronger."""
    from fournests import lab
    from fournests.cli.reports import arena as report

    options.check_one_format(as_json, as_csv)
    if len(players) == 1:
        raise InvalidValue("Name two to six players with spaces between them: fournests arena careful random")
    if len(players) > MAX_SEATS:
        raise InvalidValue(f"An arena seats 2 to 6 players. For {len(players)}, use: fournests tournament")
    rules = options.with_enough_seats(
        options.chosen_rules(preset, settings, teams, bonus, short), settings, players
    )
    show = report.print_json if as_json else report.print_csv if as_csv else report.print_table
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

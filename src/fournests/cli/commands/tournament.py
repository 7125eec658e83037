"""``fournests tournament``: ratings for any number of computer players."""

from pathlib import Path
from typing import Annotated

import typer

from fournests.cli import INTERRUPTED, options
from fournests.cli.output import complain
from fournests.cli.progress_bar import progress_bar
from fournests.game.files import check_folder_writable, explained
from fournests.players import BOTS


def tournament(
    players: Annotated[
        list[str],
        typer.Argument(
            help=f"Two or more of {', '.join(BOTS)}, perfect, or your own as module:Class or a .network file."
        ),
    ],
    games: Annotated[int, typer.Option(metavar="N", help="How many games to play in all.")] = 1200,
    sides: Annotated[
        int | None, typer.Option(metavar="N", help="How many meet in a game; as many as fit if left out.")
    ] = None,
    seconds_a_roll: Annotated[
        float, typer.Option(metavar="S", help="A player of your own that takes longer forfeits the game.")
    ] = 5,
    preset: options.Preset = None,
    teams: options.Teams = False,
    bonus: options.Bonus = False,
    short: options.Short = False,
    settings: options.Settings = None,
    seed: options.Seed = None,
    workers: options.Workers = None,
    scheduler: options.Scheduler = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Do not resume an interrupted run.")] = False,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw the ratings, as PNG or SVG.")
    ] = None,
    as_json: options.Json = False,
    as_csv: options.Csv = False,
) -> None:
    """Rate any number of computer players, your own among them."""
    from fournests import lab
    from fournests.cli.reports import tournament as report
    from fournests.lab.plots import check_plot_file

    options.check_one_format(as_json, as_csv)
    if plot:
        check_plot_file(plot)
        with explained("save", plot):
            check_folder_writable(plot.parent)
    rules = options.chosen_rules(preset, settings, teams, bonus, short)
    if sides and sides > 1:
        rules = options.with_enough_seats(rules, settings, sides * (1 + rules.teams))
    done: list[int] = []
    try:
        with progress_bar(games) as advance:

            def note(so_far: int) -> None:
                if so_far and not done:
                    complain(f"Going on from an interrupted run, after {so_far:,} games.")
                done[:] = [so_far]
                advance(so_far)

            result = lab.tournament(
                players,
                rules,
                games=games,
                sides=sides,
                seconds_a_roll=seconds_a_roll,
                seed=seed,
                workers=options.worker_count(workers),
                scheduler=scheduler,
                resume=not fresh,
                progress=note,
            )
    except KeyboardInterrupt:
        complain(f"Stopped after {sum(done):,} of {games:,} games. Run the same command to go on.")
        raise typer.Exit(INTERRUPTED) from None
    (report.print_json if as_json else report.print_csv if as_csv else report.print_table)(result)
    report.tell_of_forfeits(result)
    if plot:
        lab.plot(result, plot)

"""``fournests stats``: how games go under some rules, and what a house rule changes."""

import json
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from fournests.cli import options
from fournests.cli.files import check_target
from fournests.cli.output import complain, say
from fournests.cli.progress_bar import play_and_show
from fournests.rules.switches.ruleset import Rules
from fournests.text.spelling import escaped

if TYPE_CHECKING:
    from fournests.lab import Comparison, GameStats


def stats(
    players: Annotated[
        int | None, typer.Option(metavar="N", help="How many play; a full table if left out.")
    ] = None,
    computer: Annotated[
        str, typer.Option(metavar="PLAYER", help="Who plays every seat: as in the arena.")
    ] = "careful",
    games: options.Games = 10_000,
    preset: options.Preset = None,
    teams: options.Teams = False,
    bonus: options.Bonus = False,
    short: options.Short = False,
    settings: options.Settings = None,
    other_preset: Annotated[
        str | None, typer.Option("--compare", metavar="PRESET", help="Compare with this preset.")
    ] = None,
    other_settings: Annotated[
        list[str] | None,
        typer.Option("--compare-set", metavar="SWITCH=VALUE", help="Compare with this change; repeatable."),
    ] = None,
    seed: options.Seed = None,
    workers: options.Workers = None,
    scheduler: options.Scheduler = None,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also save the plots, as .png or .svg.")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Measure how games go, and see what a house rule changes."""
    from fournests import lab
    from fournests.lab.plots import check_plot_file

    def rules_of(preset: str | None, settings: list[str] | None) -> Rules:
        return options.with_enough_seats(
            options.chosen_rules(preset, settings, teams, bonus, short), settings, players or 0
        )

    rules = rules_of(preset, settings)
    if plot:
        check_plot_file(plot)
        check_target(plot)
    show = partial(_show, as_json=as_json, plot=plot)
    setting: dict[str, Any] = {
        "players": players,
        "computer": computer,
        "games": games,
        "seed": seed,
        "workers": options.worker_count(workers),
        "scheduler": scheduler,
    }
    if other_preset is None and not other_settings:
        play_and_show(games, lambda progress: lab.stats(rules, **setting, progress=progress), show)
    else:
        changes = [*(settings or ()), *(other_settings or ())]
        other = rules_of(other_preset or preset, changes)
        play_and_show(
            2 * games, lambda progress: lab.compare(rules, other, **setting, progress=progress), show
        )


def _show(result: "GameStats | Comparison", as_json: bool, plot: Path | None) -> None:
    from fournests import lab
    from fournests.cli.reports.stats import print_comparison, print_stats
    from fournests.lab.statistics import FEWEST_GAMES

    parts = [result.before, result.after] if isinstance(result, lab.Comparison) else [result]
    if any(part.games < FEWEST_GAMES for part in parts):
        complain("That is too few to show.")
        return
    if as_json:
        summary = {"summary": result.summary} if isinstance(result, lab.Comparison) else {}
        say(json.dumps(asdict(result, dict_factory=_with_rules_as_text) | summary))
    elif isinstance(result, lab.Comparison):
        print_comparison(result)
    else:
        print_stats(result)
    if plot:
        lab.plot(result, plot)
        complain(f"Saved the plots in {escaped(str(plot))}")


def _with_rules_as_text(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    return {name: str(Rules(**value)) if name == "rules" else value for name, value in fields}

"""``fournests train``: teach a network a rule set, by self-play."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from fournests.cli import INTERRUPTED, options
from fournests.cli.files import as_argument, check_writable
from fournests.cli.output import complain, say
from fournests.cli.progress_bar import progress_bar
from fournests.errors import InvalidValue
from fournests.game.dice import checked_seed
from fournests.game.locks import locked
from fournests.rules.state.position import Position
from fournests.rules.switches.validation import write_setting

if TYPE_CHECKING:
    from fournests.lab.training.plan import Plan
    from fournests.lab.training.trainer import Point

BAR_WIDTH = 40
MOST_GAMES = 10**9
OURS = "expert"


def _share(meaning: str) -> Any:
    return typer.Option(min=0, max=1, callback=options.a_number, metavar="SHARE", help=meaning)


def train(
    context: typer.Context,
    file: Annotated[
        Path, typer.Argument(help="The .network file to train into. If it is unfinished, it is resumed.")
    ],
    games: Annotated[
        int, typer.Option(min=1, max=MOST_GAMES, metavar="N", help="How many games to learn from.")
    ] = 50_000,
    preset: options.Preset = None,
    teams: options.Teams = False,
    bonus: options.Bonus = False,
    short: options.Short = False,
    settings: options.Settings = None,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="Only this many players; any table if left out.")
    ] = None,
    house: Annotated[float, _share("The share of games with random house rules.")] = 0,
    short_share: Annotated[
        float,
        _share("The share of games that two play with two pawns each. They teach endings, and cost little."),
    ] = 0,
    rate: Annotated[
        float,
        typer.Option(
            min=1e-6,
            max=0.1,
            callback=options.a_number,
            metavar="R",
            help="The learning rate at the start; it falls steadily.",
        ),
    ] = 0.003,
    trace_decay: Annotated[
        float,
        typer.Option(
            "--lambda",
            min=0,
            max=1,
            callback=options.a_number,
            metavar="L",
            help="How far a result reaches back.",
        ),
    ] = 0.7,
    curve_games: Annotated[
        int, typer.Option(min=1, max=MOST_GAMES, metavar="N", help="Games for each point of the curve.")
    ] = 2400,
    seed: Annotated[
        int, typer.Option(metavar="N", help="With one worker, a seed always gives the same network.")
    ] = 1,
    workers: Annotated[int, typer.Option(metavar="W", help="How many play at once.")] = 1,
    scheduler: options.Scheduler = None,
    start: Annotated[
        str | None,
        typer.Option("--from", metavar="FILE", help=f"Begin with this network's weights, or with {OURS}'s."),
    ] = None,
) -> None:
    """Train a computer player for any rules."""
    from fournests.lab.training.plan import Plan
    from fournests.lab.training.trainer import Trainer
    from fournests.players.network.file import NETWORK_SUFFIX, Network, nearest_network

    if file.suffix != NETWORK_SUFFIX:
        raise InvalidValue(f"A network's file ends in {NETWORK_SUFFIX}, as in ours{NETWORK_SUFFIX}.")
    check_writable(file)
    rules = options.chosen_rules(preset, settings, teams, bonus, short)
    rules, workers = options.with_enough_seats(rules, settings, players or 0), options.worker_count(workers)
    if players is not None or rules.teams:
        players = len(Position.start(rules, players).seats)
    earlier = nearest_network(rules) if start == OURS else Network.load(Path(start)) if start else None
    plan = Plan(rules, players, games, checked_seed(seed), house, rate, trace_decay, short_share)
    context.with_resource(locked(file))
    trainer = Trainer(plan, file, _command(file, plan, start), curve_games, earlier)
    try:
        with progress_bar(games) as advance:
            trainer.run(workers, scheduler, lambda: advance(trainer.games))
    except KeyboardInterrupt:
        complain("Stopped. The same command goes on from the last checkpoint.")
        raise typer.Exit(INTERRUPTED) from None
    say("     games  wins against careful, with 95% intervals", *map(_curve_line, trainer.curve))
    say(f"To try it: fournests arena {as_argument(file)} careful {_rule_options(plan)}")


def _rule_options(plan: "Plan") -> str:
    changes = (f" --set {write_setting(*change)}" for change in plan.rules.changes.items())
    return f"--rules {plan.rules.name}{''.join(changes)}"


def _command(file: Path, plan: "Plan", start: str | None) -> str:
    """The command that makes this network, with nothing left to a default."""
    table = "" if plan.players is None else f" --players {plan.players}"
    earlier = f" --from {as_argument(start)}" if start else ""
    return (
        f"fournests train {as_argument(file.name)} {_rule_options(plan)}{table} --games {plan.games} "
        f"--house {plan.house_share} --short-share {plan.short_share} --rate {plan.rate} "
        f"--lambda {plan.trace_decay} --seed {plan.seed}{earlier}"
    )


def _curve_line(point: "Point") -> str:
    bar = "#" * round(point.win_rate * BAR_WIDTH)
    return f"{point.games:10,}  {point.win_rate:5.1%}  {point.low:5.1%} to {point.high:5.1%}  {bar}"

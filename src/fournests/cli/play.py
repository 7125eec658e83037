"""``fournests play``: a new game in the terminal."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from fournests.cli import options, questions, saves
from fournests.cli.output import say
from fournests.cli.sitting import Sitting
from fournests.game.game import Game
from fournests.game.seats import Players
from fournests.players import USUAL_COMPUTER


def play(
    players: Annotated[
        str | None,
        typer.Option(
            metavar="LIST",
            help="Two to four of human, easy, medium, expert, master, random, runner and careful. "
            "To choose colours: blue=human,green=careful.",
        ),
    ] = None,
    names: Annotated[
        str | None, typer.Option(metavar="LIST", help="The people's names, with commas.")
    ] = None,
    preset: options.Preset = None,
    teams: options.Teams = False,
    bonus: options.Bonus = False,
    short: options.Short = False,
    settings: options.Settings = None,
    first: Annotated[
        str | None, typer.Option(metavar="COLOUR", help="Who starts, with no opening throw.")
    ] = None,
    seed: options.Seed = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Where to keep the game, if not in your data folder.")
    ] = None,
    plain: options.Plain = False,
    pace: options.Pace = options.USUAL_PACE,
) -> None:
    """Play a game in the terminal."""
    rules = options.chosen_rules(preset, settings, teams, bonus, short)
    if save is not None:
        saves.check_unused(save)
    seats: Players
    if players is None and names is None and sys.stdin is not None and sys.stdin.isatty():
        try:
            if saves.latest_unfinished():
                say("A game of yours is unfinished. To go on with it instead: fournests resume", "")
            if not (preset or settings or teams or bonus or short):
                rules = questions.ask_rules()
            seats = questions.ask_players(rules)
        except (KeyboardInterrupt, EOFError):
            say("")
            return
    else:
        seats = options.chosen_players(_usual_players(names) if players is None else players, names)
    game = Game(rules, seats, seed=seed, first=first)
    if save is None and any(seat.is_human for seat in game.seats.values()):
        save = saves.new_save()
    Sitting(game, save, plain=plain, pace=pace).run()


def _usual_players(names: str | None) -> str:
    """A seat for each person who is named, and computers in the rest."""
    people = 1 if names is None else len(names.split(","))
    return ",".join(["human"] * people + [USUAL_COMPUTER] * (4 - people))

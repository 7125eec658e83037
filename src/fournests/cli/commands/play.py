"""``fournests play``: a new game in the terminal."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fournests.cli import options, saves
from fournests.cli.language import Language, t
from fournests.cli.options import dice_option
from fournests.cli.output import say
from fournests.errors import InvalidValue
from fournests.game.game import Game
from fournests.game.seats import Players

if TYPE_CHECKING:
    from fournests.simulate.entrants import Entrant


def play(
    context: typer.Context,
    players: Annotated[
        str | None,
        typer.Option(
            metavar="LIST",
            help="Two to six of human, easy, medium, expert, master, random, runner and careful, "
            "or your own as module:Class or a .network file. To choose colours: blue=human,green=careful.",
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
    position: Annotated[
        str | None,
        typer.Option(metavar="LINE", help='Start from here, as in "red:nest,14 yellow:40 turn:red".'),
    ] = None,
    dice: Annotated[str | None, typer.Option(metavar="5-3", help="The first throw in that position.")] = None,
    seed: options.Seed = None,
    real_dice: Annotated[
        bool, typer.Option("--real-dice", help="Type in the throws of real dice, beside a real board.")
    ] = False,
    tutor: options.Tutor = False,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Where to keep the game, if not in your data folder.")
    ] = None,
    plain: options.Plain = False,
    pace: options.Pace = options.USUAL_PACE,
    language: Language = "en",
) -> None:
    """Play a game in the terminal."""
    from fournests.cli.play import setup
    from fournests.cli.play.loop import GameLoop

    rules = options.chosen_rules(preset, settings, teams, bonus, short)
    start = None if position is None else options.chosen_position(position, rules)
    if dice is not None and start is None:
        raise InvalidValue("--dice is the first throw in a --position. To type every throw, use --real-dice.")
    if (real_dice or dice is not None) and seed is not None:
        raise InvalidValue("Dice that are typed in follow no seed, so leave --seed out.")
    if save is not None:
        context.with_resource(saves.new_save(save))
    seats: Players
    own: list[Entrant] = []
    if players is None and names is None and start is None and sys.stdin is not None and sys.stdin.isatty():
        try:
            if saves.latest_unfinished():
                say(t("terminal.unfinished"), "")
            if not (preset or settings or teams or bonus or short):
                rules = setup.ask_rules()
            seats = setup.ask_players(rules)
        except (KeyboardInterrupt, EOFError):
            say("")
            return
    else:
        seats, own = setup.chosen_players(
            setup.usual_players(names, start, rules.seats) if players is None else players, names
        )
    if start is None:
        rules = options.with_enough_seats(rules, settings, seats)
    game = Game(start.rules if start else rules, seats, seed=seed, first=first, start=start)
    if dice is not None:
        game.throw(*dice_option(game.rules, dice))
    if save is None and (real_dice or any(seat.is_human for seat in game.seats.values())):
        save = context.with_resource(saves.new_save())
    GameLoop(game, save, plain=plain, pace=pace, real_dice=real_dice, tutor=tutor, own=own).run()

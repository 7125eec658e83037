"""``fournests play``: a new game in the terminal."""

import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import typer

from fournests.cli import options, questions, saves
from fournests.cli.language import Language, t
from fournests.cli.output import say
from fournests.cli.prompt import dice_option
from fournests.cli.sitting import Sitting
from fournests.errors import InvalidValue
from fournests.game.game import Game
from fournests.game.seats import Players
from fournests.kernel.geometry import MAX_SEATS
from fournests.players import USUAL_COMPUTER
from fournests.rules.position import Position
from fournests.rules.ruleset import Rules

Tutor = Annotated[bool, typer.Option("--tutor", help="After a costly play, offer to take it back.")]


def play(
    players: Annotated[
        str | None,
        typer.Option(
            metavar="LIST",
            help="Two to six of human, easy, medium, expert, master, random, runner and careful. "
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
    position: Annotated[
        str | None,
        typer.Option(metavar="LINE", help="Start from here, as in 'red:nest,14 yellow:40 turn:red'."),
    ] = None,
    dice: Annotated[str | None, typer.Option(metavar="5-3", help="The first throw in that position.")] = None,
    seed: options.Seed = None,
    real_dice: Annotated[
        bool, typer.Option("--real-dice", help="Type in the throws of real dice, beside a real board.")
    ] = False,
    tutor: Tutor = False,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Where to keep the game, if not in your data folder.")
    ] = None,
    plain: options.Plain = False,
    pace: options.Pace = options.USUAL_PACE,
    language: Language = "en",
) -> None:
    """Play a game in the terminal."""
    rules = options.chosen_rules(preset, settings, teams, bonus, short)
    start = None if position is None else position_option(position, rules)
    if dice is not None and start is None:
        raise InvalidValue("--dice is the first throw in a --position. To type every throw, use --real-dice.")
    if (real_dice or dice is not None) and seed is not None:
        raise InvalidValue("Dice that are typed in follow no seed, so leave --seed out.")
    if save is not None:
        saves.check_unused(save)
    seats: Players
    if players is None and names is None and start is None and sys.stdin is not None and sys.stdin.isatty():
        try:
            if saves.latest_unfinished():
                say(t("terminal.unfinished"), "")
            if not (preset or settings or teams or bonus or short):
                rules = questions.ask_rules()
            seats = questions.ask_players(rules)
        except (KeyboardInterrupt, EOFError):
            say("")
            return
    else:
        usual = _usual_players(names, len(start.seats) if start else rules.board.seats)
        if start:
            # The person takes the seat whose turn it is.
            entries, shift = usual.split(","), start.seats.index(start.turn)
            usual = ",".join(entries[-shift:] + entries[:-shift])
        seats = options.chosen_players(usual if players is None else players, names)
    if start is None and not any(setting.strip().startswith("seats") for setting in settings or ()):
        rules = _with_room(rules, seats)
    game = Game(start.rules if start else rules, seats, seed=seed, first=first, start=start)
    if dice is not None:
        game.throw(*dice_option(game.rules, dice))
    if save is None and (real_dice or any(seat.is_human for seat in game.seats.values())):
        save = saves.new_save()
    Sitting(game, save, plain=plain, pace=pace, real_dice=real_dice, tutor=tutor).run()


def position_option(line: str, chosen: Rules) -> Position:
    """A position from the command line, under its own rules or else the chosen ones."""
    position = Position.parse(line, chosen)
    if chosen not in (Rules.preset(), position.rules):
        raise InvalidValue("The position names other rules than the options. Leave out one or the other.")
    return position


def _with_room(rules: Rules, players: Players) -> Rules:
    """The rules on the smallest board that seats these players."""
    needed = players if isinstance(players, int) else len(players)
    if isinstance(players, Mapping):
        colours = rules.replace(seats=MAX_SEATS).board.colours
        needed = max(colours.index(colour) + 1 if colour in colours else 0 for colour in players)
    if needed <= rules.seats:
        return rules
    return rules.replace(seats=MAX_SEATS if rules.teams else min(needed, MAX_SEATS))


def _usual_players(names: str | None, seats: int) -> str:
    """A seat for each person who is named, and computers in the rest."""
    people = 1 if names is None else len(names.split(","))
    return ",".join(["human"] * people + [USUAL_COMPUTER] * (seats - people))

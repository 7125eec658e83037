"""``fournests replay``: check a record step by step, and show its game."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from fournests.cli import options
from fournests.cli.language import Language, t
from fournests.cli.output import say
from fournests.game.game import Game


def replay(
    file: Annotated[Path, typer.Argument(help="A record.")],
    watch: Annotated[bool, typer.Option("--watch", help="Play it through on the board.")] = False,
    plain: options.Plain = False,
    pace: options.Pace = options.USUAL_PACE,
    language: Language = "en",
) -> None:
    """Check every step of a record, and show the game."""
    from fournests.cli.play.playback import print_game, watch_game

    game = Game.load(file)
    if watch and sys.stdout.isatty():
        watch_game(game, plain=plain, pace=pace)
    else:
        print_game(game, plain=plain)
    say(t("terminal.checked", count=len(game.rolls)))

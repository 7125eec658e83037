"""``fournests replay``: check a record step by step, and show its game."""

import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from fournests.cli import narration, options
from fournests.cli.language import Language, t
from fournests.cli.output import say
from fournests.cli.story import Story
from fournests.cli.view import draw_board, open_view
from fournests.game.game import Game


def replay(
    file: Annotated[Path, typer.Argument(help="A record.")],
    watch: Annotated[bool, typer.Option("--watch", help="Play it through on the board.")] = False,
    plain: options.Plain = False,
    pace: options.Pace = options.USUAL_PACE,
    language: Language = "en",
) -> None:
    """Check every step of a record, and show the game."""
    game = Game.load(file)
    if watch and sys.stdout.isatty():
        _watch(game, plain=plain, pace=pace)
    else:
        say(*_whole_story(game), "")
        if not plain:
            draw_board(game.position, narration.pawns_now(game))
        say(*narration.tell_pawns(game), narration.tell_result(game))
    say(t("terminal.checked", count=len(game.rolls)))


def _whole_story(game: Game) -> Iterator[str]:
    yield narration.introduction(game)
    yield from (narration.tell_opening(game, throw) for throw in game.opening)
    for number, roll in enumerate(game.rolls, start=1):
        yield f"{number}. {' '.join(narration.tell_roll(game, roll))}"


def _watch(recorded: Game, *, plain: bool, pace: float) -> None:
    colours = recorded.rules.board.colours
    game = Game(
        players={colours[number]: seat for number, seat in recorded.seats.items()}, start=recorded.start
    )
    view = open_view(game, plain=plain)
    story = Story(game, view)
    view.tell(narration.introduction(game))
    for _ in _played_again(recorded, game):
        story.catch_up()
        view.show()
        time.sleep(pace)


def _played_again(recorded: Game, game: Game) -> Iterator[None]:
    """Repeat the recorded game in another, pausing after each throw and step."""
    for roll in recorded.rolls:
        game.throw(*roll.dice)
        yield
        for step in roll.played:
            game.move(step)
            yield

"""``fournests replay``: check a record step by step, and show its game."""

import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from fournests.cli import options, wording
from fournests.cli.language import Language, t
from fournests.cli.output import say
from fournests.cli.play.loop import open_view
from fournests.cli.play.transcript import Transcript
from fournests.game.events import OpeningEvent, RollEvent, events_since
from fournests.game.game import Game, history_of


def replay(
    file: Annotated[Path, typer.Argument(help="A record.")],
    watch: Annotated[bool, typer.Option("--watch", help="Play it through on the board.")] = False,
    plain: options.Plain = False,
    pace: options.Pace = options.USUAL_PACE,
    language: Language = "en",
) -> None:
    """Check every step of a record, and show the game."""
    from fournests.cli.reports.board import draw_board

    game = Game.load(file)
    if watch and sys.stdout.isatty():
        _watch(game, plain=plain, pace=pace)
    else:
        say(*_whole_game(game), "")
        if not plain:
            draw_board(game.position, history_of(game).pawns)
        say(*wording.pawn_lines(game), wording.status(game))
    say(t("terminal.checked", count=len(game.rolls)))


def _whole_game(game: Game) -> Iterator[str]:
    yield wording.introduction(game)
    events = events_since(game, 0)
    yield from wording.throw_lines(game, (event for event in events if isinstance(event, OpeningEvent)))
    rolls = wording.throw_lines(game, (event for event in events if isinstance(event, RollEvent)))
    yield from (f"{number}. {line}" for number, line in enumerate(rolls, start=1))


def _watch(recorded: Game, *, plain: bool, pace: float) -> None:
    colours = recorded.rules.board.colours
    game = Game(
        players={colours[number]: seat for number, seat in recorded.seats.items()}, start=recorded.start
    )
    view = open_view(game, plain=plain)
    transcript = Transcript(game, view)
    view.tell(wording.introduction(game))
    for _ in _played_again(recorded, game):
        transcript.catch_up()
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

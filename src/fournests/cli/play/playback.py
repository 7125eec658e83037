"""A recorded game shown again: all at once, or step by step on the board."""

import time
from collections.abc import Iterator

from fournests.cli import wording
from fournests.cli.output import say
from fournests.cli.play.loop import open_view
from fournests.cli.play.transcript import Transcript
from fournests.cli.reports.board import draw_board
from fournests.game.events import OpeningEvent, RollEvent, events_since
from fournests.game.game import Game, history_of


def print_game(game: Game, *, plain: bool) -> None:
    """Every throw, and then where the pawns stand."""
    say(*_whole_game(game), "")
    if not plain:
        draw_board(game.position, history_of(game).pawns)
    say(*wording.pawn_lines(game), wording.status(game))


def _whole_game(game: Game) -> Iterator[str]:
    yield wording.introduction(game)
    events = events_since(history_of(game), 0)
    yield from wording.throw_lines(game, (event for event in events if isinstance(event, OpeningEvent)))
    rolls = wording.throw_lines(game, (event for event in events if isinstance(event, RollEvent)))
    yield from (f"{number}. {line}" for number, line in enumerate(rolls, start=1))


def watch_game(recorded: Game, *, plain: bool, pace: float) -> None:
    """Play it through, with a pause after each throw and step."""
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

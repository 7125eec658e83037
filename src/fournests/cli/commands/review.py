"""``fournests review``: the coach's review of a game, as text, JSON, a page to share or a GIF."""

import json
from pathlib import Path
from typing import Annotated

import typer

from fournests.cli import options, past_games, saves
from fournests.cli.files import check_target, export
from fournests.cli.language import Language, t
from fournests.cli.output import say
from fournests.cli.progress_bar import coach_progress
from fournests.errors import InvalidValue
from fournests.game.game import Game, history_of
from fournests.game.seats import Seat
from fournests.players import BOTS, USUAL_COMPUTER


def review(
    file: Annotated[
        Path | None, typer.Argument(help="A record; if left out, your latest game, here or in the browser.")
    ] = None,
    as_json: options.Json = False,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Write it as one page to share.")] = None,
    gif: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the game as an animation.")] = None,
    everyone: Annotated[bool, typer.Option("--all", help="List the computers' mistakes too.")] = False,
    retry: Annotated[
        int | None, typer.Option(metavar="ROLL", help="Try it again from this roll, in a new game.")
    ] = None,
    plain: options.Plain = False,
    language: Language = "en",
) -> None:
    """Review a game: its turning points, each mistake, and whether it was luck."""
    from fournests import coach
    from fournests.cli.play.loop import GameLoop
    from fournests.cli.reports.review import print_review

    past = past_games.PastGame.in_file(file) if file else past_games.latest()
    game, path = past.load(), past.source if isinstance(past.source, Path) else None
    if retry is not None:
        if as_json or html or gif:
            raise InvalidValue("--retry starts a game, so it does not go with --json, --html or --gif.")
        again, real_dice = _again(game, retry), history_of(game).has_real_dice
        with saves.new_save() as save:
            GameLoop(again, save, plain=plain, pace=options.USUAL_PACE, real_dice=real_dice).run()
        return
    for target in filter(None, (html, gif)):
        check_target(target)
    if as_json or html or not gif:
        with coach_progress("rolls") as report:
            reviewed = coach.review(game, report)
        if html:
            export(html, coach.review_html(reviewed, language))
        if as_json:
            say(json.dumps(coach.review_json(reviewed, language)))
        elif not html:
            print_review(reviewed, path, everyone=everyone, plain=plain)
    if gif:
        with coach_progress("rolls", t("terminal.progress.drawing")) as report:
            animation = coach.game_gif(game, report)
        export(gif, animation)


def _again(game: Game, number: int) -> Game:
    """A new game that begins with this roll's dice, with a person in the thrower's seat."""
    if not 1 <= number <= len(game.rolls):
        raise InvalidValue(f"The game has {len(game.rolls)} rolls, so there is no roll {number}.")
    roll = game.rolls[number - 1]
    players = {}
    for seat, who in game.seats.items():
        if seat == roll.position.turn:
            who = Seat(name=who.name)
        elif not who.is_human and who.player not in BOTS:
            who = Seat(USUAL_COMPUTER, who.name)
        players[game.rules.board.colours[seat]] = who
    again = Game(players=players, start=roll.position)
    again.throw(*roll.dice)
    return again

"""``fournests puzzles``: your own mistakes, to play again."""

from random import Random
from typing import Annotated

import typer

from fournests.cli import options
from fournests.cli.language import Language, t
from fournests.cli.output import say
from fournests.cli.past_games import Files, Name, by_person
from fournests.game.dice import checked_seed


def puzzles(
    files: Files = None,
    name: Name = None,
    count: Annotated[int, typer.Option(min=1, metavar="N", help="How many to try.")] = 5,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Repeat the same puzzles.")] = None,
    plain: options.Plain = False,
    language: Language = "en",
) -> None:
    """Solve puzzles made from your own mistakes."""
    from fournests import coach
    from fournests.cli.play.prompt import Quit
    from fournests.cli.play.puzzle import play_puzzle

    chance = Random(None if seed is None else checked_seed(seed))
    games = [game for own in by_person(files, name).values() for game in own]
    found = [
        mistake.roll
        for game in games
        for player in game.players
        for mistake in coach.puzzles(game.review, [player.seat])
    ]
    if not found:
        say(t("terminal.puzzle.none"))
        return
    chosen, marks = chance.sample(found, min(count, len(found))), []
    try:
        for number, roll in enumerate(chosen, start=1):
            marks.append(
                play_puzzle(roll, t("terminal.puzzle.title", number=number, total=len(chosen)), plain)
            )
    except (KeyboardInterrupt, EOFError, Quit):
        say("")
    say(t("terminal.puzzle.score", right=sum(marks), tried=len(marks)))

"""``fournests puzzles``: your own mistakes, to play again."""

from random import Random
from typing import Annotated

import typer

from fournests.cli import options, wording
from fournests.cli.language import Language, t, worded
from fournests.cli.output import say
from fournests.cli.past_games import Files, Name, by_person
from fournests.cli.play.coaching import picture_of
from fournests.cli.play.loop import open_view
from fournests.cli.play.prompt import Prompt, Quit
from fournests.cli.play.transcript import Transcript
from fournests.cli.play.view import PlainView
from fournests.game.dice import checked_seed
from fournests.game.game import Game
from fournests.rules.state.roll import Roll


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

    chance = Random(None if seed is None else checked_seed(seed))
    games = [game for own in by_person(files, name).values() for game in own]
    found = [mistake.roll for game in games for mistake in coach.puzzles(game.review, [game.seat])]
    if not found:
        say(t("terminal.puzzle.none"))
        return
    chosen, marks = chance.sample(found, min(count, len(found))), []
    try:
        for number, roll in enumerate(chosen, start=1):
            marks.append(
                _play_puzzle(roll, t("terminal.puzzle.title", number=number, total=len(chosen)), plain)
            )
    except (KeyboardInterrupt, EOFError, Quit):
        say("")
    say(t("terminal.puzzle.score", right=sum(marks), tried=len(marks)))


def _play_puzzle(roll: Roll, title: str, plain: bool) -> bool:
    """Have the person play one roll; whether they found the best play."""
    from fournests import coach

    game = Game(start=roll.position)
    game.throw(*roll.dice)
    view = open_view(game, plain=plain)
    transcript = Transcript(game, view)
    prompt = Prompt(game, view, transcript)
    view.tell(f"{title} {wording.rules_title(game.rules)}.")
    if isinstance(view, PlainView):
        view.page(wording.pawn_lines(game))
    transcript.catch_up()
    while not game.is_over and (game.roll or not prompt.wait("check")):
        if game.roll:
            prompt.take_turn()
        transcript.catch_up()
    if game.rolls[-1].steps():
        raise Quit
    answer = coach.check_answer(game.rolls[-1])
    view.pictures([picture_of(answer.best.play, worded(answer.message))])
    return answer.is_right

"""``fournests puzzles``: your own mistakes, to play again."""

from random import Random
from typing import Annotated

import typer

from fournests.cli import narration, options
from fournests.cli.coaching import picture_of
from fournests.cli.history import Files, Name, by_person
from fournests.cli.language import Language, t, worded
from fournests.cli.output import say
from fournests.cli.prompt import Leave, Prompt
from fournests.cli.story import Story
from fournests.cli.view import Lines, open_view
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
            marks.append(_pose(roll, t("terminal.puzzle.title", number=number, total=len(chosen)), plain))
    except (KeyboardInterrupt, EOFError, Leave):
        say("")
    say(t("terminal.puzzle.score", right=sum(marks), tried=len(marks)))


def _pose(roll: Roll, title: str, plain: bool) -> bool:
    """Have the person play one roll; whether they found the best play."""
    from fournests import coach

    game = Game(start=roll.position)
    game.throw(*roll.dice)
    view = open_view(game, plain=plain)
    story = Story(game, view)
    prompt = Prompt(game, view, story)
    view.tell(f"{title} {narration.rules_title(game.rules)}.")
    if isinstance(view, Lines):
        view.page(narration.tell_pawns(game))
    story.recap()
    while not game.is_over and (game.roll or not prompt.wait("check")):
        if game.roll:
            prompt.take_turn()
        story.catch_up()
    if game.rolls[-1].steps():
        raise Leave
    answer = coach.check_answer(game.rolls[-1])
    view.pictures([picture_of(answer.best.play, worded(answer.message))])
    return answer.is_right

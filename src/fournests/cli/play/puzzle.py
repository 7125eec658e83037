"""One puzzle: a roll to play, and its mark."""

from fournests import coach
from fournests.cli import wording
from fournests.cli.language import worded
from fournests.cli.play.coaching import picture_of
from fournests.cli.play.loop import open_view
from fournests.cli.play.prompt import Prompt, Quit
from fournests.cli.play.transcript import Transcript
from fournests.cli.play.view import PlainView
from fournests.game.game import Game
from fournests.rules.state.roll import Roll


def play_puzzle(roll: Roll, title: str, plain: bool) -> bool:
    """Have the person play one roll; whether they found the best play."""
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

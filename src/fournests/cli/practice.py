"""``fournests progress`` and ``fournests puzzles``: getting better from your own games."""

from collections import defaultdict
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from fournests.cli import narration, options, saves
from fournests.cli.language import Language, t, worded
from fournests.cli.output import complain, say, say_wrapped
from fournests.cli.progress import coach_progress
from fournests.cli.prompt import Leave, Prompt
from fournests.cli.story import Story
from fournests.cli.view import Lines, open_view
from fournests.errors import FourNestsError, InvalidValue
from fournests.game.game import Game
from fournests.rules.roll import Roll
from fournests.text.spelling import unknown

if TYPE_CHECKING:
    from fournests.coach import Review

RECENT_GAMES = 50
BAR_WIDTH = 30

Files = Annotated[
    list[Path] | None,
    typer.Argument(help=f"Records, the oldest first; if left out, your latest {RECENT_GAMES} games."),
]
Name = Annotated[str | None, typer.Option(metavar="PERSON", help="Only the person with this name.")]


class Played(NamedTuple):
    """One person's seat in one game."""

    path: Path
    review: "Review"
    seat: int


def progress(
    files: Files = None, name: Name = None, plain: options.Plain = False, language: Language = "en"
) -> None:
    """Show your error per decision over your games."""
    from fournests import coach
    from fournests.cli.review_report import can_draw_bars
    from fournests.coach.wording import points

    people = _by_person(files, name)
    if not people:
        say(worded(coach.progress([]).message))
    for person, games in people.items():
        own = [next(each for each in game.review.players if each.seat == game.seat) for game in games]
        most, block = max(each.error_per_decision for each in own) or 1, "█" if can_draw_bars() else "#"
        say(t("terminal.progress.title", name=person or t("player.you")))
        for game, each in zip(games, own, strict=True):
            bar = (
                ""
                if plain
                else (block * round(each.error_per_decision / most * BAR_WIDTH)).ljust(BAR_WIDTH + 1)
            )
            about = t("terminal.progress.game", file=game.path.name, count=each.decisions)
            say(f"  {worded(points(each.error_per_decision, 2)):>5} {bar}{about}")
        say_wrapped(worded(coach.progress(own).message))
        say("")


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

    games = [game for own in _by_person(files, name).values() for game in own]
    found = [mistake.roll for game in games for mistake in coach.puzzles(game.review, [game.seat])]
    if not found:
        say(t("terminal.puzzle.none"))
        return
    chosen, marks = Random(seed).sample(found, min(count, len(found))), []
    try:
        for number, roll in enumerate(chosen, start=1):
            marks.append(_pose(roll, t("terminal.puzzle.title", number=number, total=len(chosen)), plain))
    except (KeyboardInterrupt, EOFError, Leave):
        say("")
    say(t("terminal.puzzle.score", right=sum(marks), tried=len(marks)))


def _pose(roll: Roll, title: str, plain: bool) -> bool:
    """Have the person play one roll; whether they found the best play."""
    from fournests import coach
    from fournests.cli.coaching import picture_of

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


def _by_person(files: list[Path] | None, name: str | None) -> dict[str, list[Played]]:
    """Each person's games that had a decision in them. People with no name count as one."""
    from fournests import coach

    paths, people = files or saves.oldest_first()[-RECENT_GAMES:], defaultdict(list)
    spelled: dict[str, str] = {}
    with coach_progress("games") as report:
        for done, path in enumerate(paths, start=1):
            try:
                review = coach.review(Game.load(path))
            except FourNestsError as error:
                if files:
                    raise InvalidValue(f"{path}: {error}") from None
                complain(t("terminal.progress.skipped", file=str(path), error=str(error)))
                continue
            for player in review.players:
                if (who := review.seats[player.seat]).is_human and player.decisions:
                    person = spelled.setdefault(who.name.casefold(), who.name)
                    people[person].append(Played(path, review, player.seat))
            report(done, len(paths))
    if name is None or not people:
        return people
    if name.casefold() not in spelled:
        raise InvalidValue(unknown("person in these games called", name, [each or "''" for each in people]))
    return {spelled[name.casefold()]: people[spelled[name.casefold()]]}

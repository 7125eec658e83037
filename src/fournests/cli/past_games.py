"""The reviews of people's past games, for ``progress`` and ``puzzles``."""

from collections import defaultdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from fournests.cli import saves
from fournests.cli.language import t
from fournests.cli.output import complain
from fournests.cli.progress_bar import coach_progress
from fournests.errors import FourNestsError, InvalidValue
from fournests.game.game import Game
from fournests.text.spelling import escaped, unknown

if TYPE_CHECKING:
    from fournests.coach import Review
RECENT_GAMES = 50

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


def by_person(files: list[Path] | None, name: str | None) -> dict[str, list[Played]]:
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
                complain(t("terminal.progress.skipped", file=escaped(str(path)), error=str(error)))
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

"""People's past games, in the terminal and in the browser, for ``review``, ``progress`` and ``puzzles``."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import datetime
from heapq import merge
from itertools import islice
from math import fsum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from fournests.cli import saves
from fournests.cli.language import t
from fournests.cli.output import complain
from fournests.cli.progress_bar import coach_progress
from fournests.errors import FourNestsError, InvalidValue
from fournests.game.game import Game, game_of, history_of
from fournests.players import USUAL_COMPUTER
from fournests.server import USUAL_DATABASE
from fournests.text.spelling import escaped, unknown

if TYPE_CHECKING:
    from fournests.coach import PlayerReview, Review
RECENT_GAMES = 50

Files = Annotated[
    list[Path] | None,
    typer.Argument(help=f"Records, the oldest first; if left out, your latest {RECENT_GAMES} games."),
]
Name = Annotated[str | None, typer.Option(metavar="PERSON", help="Only the person with this name.")]


class PastGame(NamedTuple):
    """A record's file, or a game from the browser."""

    title: str
    played_at: float
    source: Path | Game
    guests: frozenset[int] = frozenset()
    """The seats of people at other devices."""
    imported_rolls: int = 0

    @classmethod
    def in_file(cls, path: Path, played_at: float = 0) -> "PastGame":
        return cls(path.name, played_at, path)

    def load(self) -> Game:
        return Game.load(self.source) if isinstance(self.source, Path) else self.source


@dataclass(frozen=True)
class Played:
    """One person's part in one game. Seats with one name, or with none, make one part between them."""

    title: str
    review: "Review"
    players: list["PlayerReview"]

    @property
    def error(self) -> float:
        return fsum(player.error for player in self.players)

    @property
    def decisions(self) -> int:
        return sum(player.decisions for player in self.players)

    @property
    def cost_by_kind(self) -> dict[str, float]:
        return dict(sum((Counter(player.cost_by_kind) for player in self.players), Counter()))


def latest() -> PastGame:
    """The game that was played last."""
    if not (games := _latest_first(1)):
        raise InvalidValue(
            f"There is no game in {saves.data_folder()}. Name a record, or start with: fournests play"
        )
    return games[0]


def by_person(files: list[Path] | None, name: str | None) -> dict[str, list[Played]]:
    """Each person's games that had a decision in them. One that was given up counts only if it is named."""
    games = list(map(PastGame.in_file, files)) if files else _latest_first(RECENT_GAMES)[::-1]
    people = defaultdict(list)
    spelled: dict[str, str] = {}
    with coach_progress("games") as report:
        for done, past in enumerate(games, start=1):
            try:
                parts = _parts_in(past, even_given_up=bool(files))
            except FourNestsError as error:
                where = str(past.source) if isinstance(past.source, Path) else past.title
                if files:
                    raise InvalidValue(f"{where}: {error}") from None
                complain(t("terminal.progress.skipped", file=escaped(where), error=str(error)))
                continue
            for folded, part in parts.items():
                people[spelled.setdefault(folded, part.review.seats[part.players[0].seat].name)].append(part)
            report(done, len(games))
    if name is None or not people:
        return people
    if name.casefold() not in spelled:
        raise InvalidValue(unknown("person in these games called", name, [each or "''" for each in people]))
    return {spelled[name.casefold()]: people[spelled[name.casefold()]]}


def _parts_in(past: PastGame, *, even_given_up: bool) -> dict[str, Played]:
    from fournests import coach

    history = history_of(past.load())
    if history.given_up and history.winner is None and not even_given_up:
        return {}
    # A review lays a stand-in's choices to nobody, which is what imported ones need too.
    stand_ins = history.stand_ins | dict.fromkeys(range(past.imported_rolls), USUAL_COMPUTER)
    review = coach.review(game_of(replace(history, stand_ins=stand_ins)))
    parts: dict[str, Played] = {}
    for player in review.players:
        if (
            (who := review.seats[player.seat]).is_human
            and player.decisions
            and player.seat not in past.guests
        ):
            parts.setdefault(who.name.casefold(), Played(past.title, review, [])).players.append(player)
    return parts


def _latest_first(count: int) -> list[PastGame]:
    saved = [PastGame.in_file(path, path.stat().st_mtime) for path in reversed(saves.oldest_first())]
    in_browser: list[PastGame] = []
    try:
        in_browser += _in_browser(count)
    except FourNestsError as error:
        complain(t("terminal.progress.no_browser", error=str(error)))
    return list(islice(merge(saved, in_browser, key=lambda game: -game.played_at), count))


def _in_browser(count: int) -> Iterator[PastGame]:
    """The server's packages are slow to import, so not unless it has been used."""
    if not (database := saves.data_folder() / USUAL_DATABASE).is_file():
        return
    from fournests.server.storage.reading import own_tables

    with closing(own_tables(database)) as tables:
        for visitor, table in islice(tables, count):
            when = datetime.fromtimestamp(table.played_at).strftime("%Y-%m-%d %H:%M")
            game = game_of(replace(table.game, rolls=list(table.game.rolls)))
            guests = frozenset(game.seats) - set(table.seats_of(visitor))
            title = t("terminal.progress.in_browser", time=when)
            yield PastGame(title, table.played_at, game, guests, table.state.imported_rolls)

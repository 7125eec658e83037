"""The review of a game, and the files that it can be shared as."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from fournests.game.game import Game, game_of
from fournests.resumable import Resumable
from fournests.table.coaching.shown import review_shown
from fournests.table.protocols import Job, Workers
from fournests.table.refusals import Refusal
from fournests.table.shapes.coach import ReviewShown, Work
from fournests.table.table import Table
from fournests.text import Message, languages

if TYPE_CHECKING:
    from fournests.coach import Review

MOST_ROLLS = 4000


async def review(table: Table, workers: Workers) -> Work[ReviewShown]:
    """The review of the game so far. Where hints are off, only once the game is over."""
    work = await _review_job(table, workers).progress()
    return Work(done=work.done, total=work.total, result=work.result[1] if work.result else None)


async def review_page(table: Table, language: str, workers: Workers) -> str:
    """The review as one HTML file, which needs nothing else."""
    if language not in languages():
        raise Refusal("invalid_value", f"The languages are {', '.join(languages())}.")
    found, _ = await _review_job(table, workers).result()

    def write() -> str:
        from fournests.coach import review_html

        return review_html(found, language)

    return await workers.run("coach", write)


def animation(table: Table, workers: Workers) -> Job[bytes]:
    """The drawing of the game as an animated GIF."""
    game = game_to_study(table)

    def draw() -> Resumable[bytes]:
        from fournests.coach.export.gif import drawing_gif

        return drawing_gif(game())

    return workers.job(("animation", table.id, table.version), draw, compiles=False)


def game_to_study(table: Table) -> Callable[[], Game]:
    """For a worker to call: the game as it is now, though the table plays on."""
    if len(table.game.rolls) > MOST_ROLLS:
        raise Refusal("too_much_work", Message("study.too_long", count=MOST_ROLLS))
    history = table.copy().game
    return lambda: game_of(replace(history, rolls=list(history.rolls)))


def _review_job(table: Table, workers: Workers) -> Job[tuple[Review, ReviewShown]]:
    table.check_hints()
    game = game_to_study(table)

    def work() -> Resumable[tuple[Review, ReviewShown]]:
        from fournests.coach.reviews.review import reviewing

        found = yield from reviewing(game())
        return found, review_shown(found)

    return workers.job(("review", table.id, table.version), work)

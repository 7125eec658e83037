"""The review of a game, and the files that it can be shared as."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

from fastapi import APIRouter, Query, Response

from fournests.game.game import Game
from fournests.server.coaching.at_table import TableId, check_hints
from fournests.server.coaching.downloads import download, sends
from fournests.server.coaching.jobs import Job, Report, Think, Thinker
from fournests.server.coaching.schemas import ReviewShown, Work
from fournests.server.coaching.shown import review_shown
from fournests.server.refusals import Refusal
from fournests.server.services import Server, Services
from fournests.server.table import Table
from fournests.text import Message, languages

if TYPE_CHECKING:
    from fournests.coach import Review

MOST_ROLLS = 4000

router = APIRouter(prefix="/tables/{id}")


@router.get("/review")
async def get_review(table_id: TableId, server: Server, think: Think) -> Work[ReviewShown]:
    """The review of the game so far. Where hints are off, only once the game is over."""
    return await (await _review(server, think, table_id)).progress(review_shown)


@router.get("/review.html", **sends("text/html"))
async def get_review_file(
    table_id: TableId, server: Server, think: Think, language: Annotated[str, Query(max_length=20)] = "en"
) -> Response:
    """The review as one file, which needs nothing else."""
    if language not in languages():
        raise Refusal("invalid_value", f"The languages are {', '.join(languages())}.")
    review = await (await _review(server, think, table_id)).result()

    def write() -> str:
        from fournests.coach import review_html

        return review_html(review, language)

    return download(await think.briefly(write), f"review-{table_id[:6]}.html")


@router.get("/animation")
async def prepare_animation(table_id: TableId, server: Server, think: Think) -> Work[str]:
    """Draw the game as an animated GIF. The result is its address."""
    job = await _animation(server, think, table_id)
    return await job.progress(lambda _: f"/api/tables/{table_id}/animation.gif")


@router.get("/animation.gif", **sends("image/gif"))
async def get_animation(table_id: TableId, server: Server, think: Think) -> Response:
    """The game as an animated GIF, as soon as it is drawn."""
    job = await _animation(server, think, table_id)
    return download(await job.result(), f"game-{table_id[:6]}.gif")


def record_of(table: Table) -> str:
    """A copy of the game that can be worked on while the table plays on."""
    if len(table.game.rolls) > MOST_ROLLS:
        raise Refusal("too_much_work", Message("study.too_long", count=MOST_ROLLS))
    return table.game.record()


async def _review(server: Services, think: Thinker, table_id: str) -> Job[Review]:
    def allowed_record(table: Table) -> str:
        check_hints(table)
        return record_of(table)

    def judge(report: Report) -> Review:
        from fournests.coach import review

        return review(Game.parse(record), report)

    record = await server.hall.look(table_id, allowed_record)
    return think.job(("review", record), judge)


async def _animation(server: Services, think: Thinker, table_id: str) -> Job[bytes]:
    def draw(report: Report) -> bytes:
        from fournests.coach import game_gif

        return game_gif(Game.parse(record), report)

    record = await server.hall.look(table_id, record_of)
    return think.job(("animation", record), draw, compiles=False)

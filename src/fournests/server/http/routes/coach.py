"""Routes for the coach. One that answers with `Work` is asked again until that has a result."""

from importlib.metadata import version
from typing import Annotated

from fastapi import APIRouter, Query, Response

from fournests.server.http.context import TableId, Visiting
from fournests.server.http.responses import download, sends, shape_response
from fournests.table.coaching import hints, positions, practice, reviews
from fournests.table.shapes.coach import (
    EXAMPLE,
    LONGEST_LINE,
    Analysis,
    Attempt,
    AttemptShown,
    DangerShown,
    Learner,
    PlayShown,
    Question,
    ReviewShown,
    Trial,
    Verdict,
    Work,
)

PositionLine = Annotated[str, Query(max_length=LONGEST_LINE, examples=[EXAMPLE])]

router = APIRouter(prefix="/api", tags=["coach"])


@router.get("/tables/{id}/hint", response_model=list[PlayShown])
async def get_hint(table_id: TableId, visit: Visiting) -> Response:
    """The best ways to play the rest of the caller's roll, the best first."""
    return shape_response(await hints.hint(await visit.table(table_id), visit.caller, visit.workers))


@router.get("/tables/{id}/danger", response_model=list[DangerShown])
async def get_danger(table_id: TableId, visit: Visiting) -> Response:
    """The pawns that a rival's next throw could capture, as they stand now."""
    return shape_response(await hints.danger(await visit.table(table_id), visit.workers))


@router.get("/tables/{id}/tutor", response_model=Verdict)
async def get_verdict(table_id: TableId, visit: Visiting) -> Response:
    """Whether the roll that the caller has just finished was a costly one."""
    return shape_response(await hints.verdict(await visit.table(table_id), visit.caller, visit.workers))


@router.get("/tables/{id}/review", response_model=Work[ReviewShown])
async def get_review(table_id: TableId, visit: Visiting) -> Response:
    """The review of the game so far. Where hints are off, only once the game is over."""
    work = await reviews.review(await visit.table(table_id), visit.workers)
    return await visit.workers.run("history", lambda: shape_response(work))


@router.get("/tables/{id}/review.html", **sends("text/html"))
async def get_review_file(
    table_id: TableId, visit: Visiting, language: Annotated[str, Query(max_length=20)] = "en"
) -> Response:
    """The review as one file, which needs nothing else."""
    page = await reviews.review_page(await visit.table(table_id), language, visit.workers)
    return download(page, f"review-{table_id[:6]}.html")


@router.get("/tables/{id}/animation")
async def prepare_animation(table_id: TableId, visit: Visiting) -> Work[str]:
    """Draw the game as an animated GIF. The result is its address."""
    work = await reviews.animation(await visit.table(table_id), visit.workers).progress()
    address = f"/api/tables/{table_id}/animation.gif" if work.result else None
    return Work(done=work.done, total=work.total, result=address)


@router.get("/tables/{id}/animation.gif", **sends("image/gif"))
async def get_animation(table_id: TableId, visit: Visiting) -> Response:
    """The game as an animated GIF, as soon as it is drawn."""
    job = reviews.animation(await visit.table(table_id), visit.workers)
    return download(await job.result(), f"game-{table_id[:6]}.gif")


@router.post("/coach/analysis", response_model=Analysis)
async def analyse_position(question: Question, visit: Visiting) -> Response:
    """Each side's chance, the pawns in danger, and with dice the ranked plays."""
    return shape_response(await positions.analysis(question, visit.workers))


@router.post("/coach/rollouts", response_model=Work[list[PlayShown]])
async def play_out(trial: Trial, visit: Visiting) -> Response:
    """The three best plays, each played on many times with the same dice."""
    return shape_response(await positions.rollouts(trial, visit.workers))


@router.get("/coach/position.svg", **sends("image/svg+xml"))
async def get_svg(position: PositionLine, visit: Visiting) -> Response:
    """A position as an SVG picture."""
    return download(await positions.svg(position, visit.workers), "position.svg")


@router.get("/coach/position.png", **sends("image/png"))
async def get_png(position: PositionLine, visit: Visiting) -> Response:
    """A position as a PNG picture."""
    return download(await positions.png(position, visit.workers), "position.png")


@router.get("/coach/progress", response_model=Work[list[Learner]])
async def get_progress(visit: Visiting) -> Response:
    """The caller's latest finished games, by the name on their seats. Each call reviews one that is new."""
    return shape_response(
        await practice.progress(visit.registry, visit.caller, visit.workers, version("fournests"))
    )


@router.post("/coach/puzzle", response_model=AttemptShown)
async def try_puzzle(attempt: Attempt, visit: Visiting) -> Response:
    """The steps on offer after those taken so far, or the marking once there are none."""
    return shape_response(await practice.try_puzzle(attempt, visit.workers))

"""Any position: its analysis, rollouts of its plays, and its picture."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from fournests.draw.svg import position_svg
from fournests.game.game import Game
from fournests.players import win_chances
from fournests.rules.explanations.describe import blockades
from fournests.rules.state.position import Position
from fournests.server.coaching.downloads import download, sends
from fournests.server.coaching.jobs import Report, Think
from fournests.server.coaching.schemas import (
    EXAMPLE,
    LONGEST_LINE,
    Analysis,
    Arrangement,
    PlayShown,
    Question,
    Trial,
    Work,
)
from fournests.server.coaching.scratch import scratch_table
from fournests.server.coaching.shown import dangers_shown, play_shown
from fournests.server.schemas.events import Place

PLAYS_RANKED = 6
PLAYS_TRIED = 3
DEPTHS: dict[str, tuple[int, int | None]] = {"quick": (200, 20), "full": (60, None)}
"""The games for each play, and the rolls after which the network's chance is taken for the rest."""

PositionLine = Annotated[str, Query(max_length=LONGEST_LINE, examples=[EXAMPLE])]

router = APIRouter(prefix="/coach")


@router.post("/analysis")
async def analyse_position(question: Question, think: Think) -> Analysis:
    """Each side's chance, the pawns in danger, and with dice the ranked plays."""
    return await think.briefly(lambda: _analysis(question))


@router.post("/rollouts")
async def play_out(trial: Trial, think: Think) -> Work[list[PlayShown]]:
    """The three best plays, each played on many times with the same dice."""
    roll = Position.parse(trial.position).throw(*trial.dice)
    games, horizon = DEPTHS[trial.depth]

    def try_plays(report: Report) -> list[PlayShown]:
        from fournests.coach import analyse

        return list(
            map(play_shown, analyse(roll, PLAYS_TRIED, rollouts=games, horizon=horizon, progress=report))
        )

    return await think.job((roll, trial.depth), try_plays).progress(list)


@router.get("/position.svg", **sends("image/svg+xml"))
async def get_svg(position: PositionLine, think: Think) -> Response:
    """A position as an SVG picture."""
    return download(await think.briefly(lambda: position_svg(Position.parse(position))), "position.svg")


@router.get("/position.png", **sends("image/png"))
async def get_png(position: PositionLine, think: Think) -> Response:
    """A position as a PNG picture."""

    def draw() -> bytes:
        from fournests.coach import position_png

        return position_png(Position.parse(position))

    return download(await think.briefly(draw), "position.png")


def _analysis(question: Question) -> Analysis:
    from fournests.coach import danger, hint, warm_up

    warm_up()
    asked = question.position
    position = Position.parse(asked) if isinstance(asked, str) else _arranged(asked)
    rules, is_open = position.rules, position.winner is None
    plays = hint(position.throw(*question.dice), PLAYS_RANKED) if question.dice and is_open else ()
    return Analysis(
        position=str(position),
        table=scratch_table(Game(start=position)),
        blockades=[Place(seat=seat, progress=at) for seat, at in blockades(rules, position.pawns)],
        chances=win_chances(position),
        danger=dangers_shown(danger(position)),
        plays=list(map(play_shown, plays)),
    )


def _arranged(parts: Arrangement) -> Position:
    rules = parts.rules()
    pawns = parts.pawns or Position.start(rules, parts.seats or rules.board.seats).pawns
    # Where several sides are home, the editor has no say in their order.
    home = {seat for seat, row in enumerate(pawns[: rules.seats]) if row and min(row) == rules.board.home}
    finished = sorted({rules.side(seat) for seat in home if home.issuperset(rules.side(seat))})
    return Position(rules, pawns, parts.turn, places=finished)

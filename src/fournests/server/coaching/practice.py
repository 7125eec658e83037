"""Getting better: progress over a visitor's games, and puzzles from their mistakes."""

import asyncio
from collections import defaultdict

from fastapi import APIRouter

from fournests.game.game import Game
from fournests.rules.notation.attempt import Attempt as StepAttempt
from fournests.rules.notation.attempt import attempted_step
from fournests.rules.state.position import Position
from fournests.server.coaching.findings import Finding, findings_in, keep_findings, kept_findings
from fournests.server.coaching.jobs import Report, Think
from fournests.server.coaching.reviews import MOST_ROLLS, record_of
from fournests.server.coaching.schemas import (
    Answer,
    Attempt,
    AttemptShown,
    GameFigures,
    Learner,
    Puzzle,
    Work,
)
from fournests.server.coaching.scratch import scratch_table
from fournests.server.coaching.shown import play_shown
from fournests.server.refusals import Refusal
from fournests.server.schemas.common import Text
from fournests.server.schemas.tables import Listing
from fournests.server.services import Caller, Server
from fournests.text import Message

GAMES_COUNTED = 100

router = APIRouter(prefix="/coach")


@router.get("/progress")
async def get_progress(server: Server, caller: Caller, think: Think) -> Work[list[Learner]]:
    """The caller's latest finished games, by the name on their seats. Each call reviews one that is new."""
    games = list(filter(_counts, await asyncio.to_thread(server.tables.listings, caller)))[:GAMES_COUNTED]
    found = await asyncio.to_thread(kept_findings, server.database, [game.id for game in games])
    new = next((game.id for game in games if game.id not in found), None)
    if new is None:
        learners = await think.briefly(lambda: _learners(games, found))
        return Work(done=len(games), total=len(games), result=learners)

    def judge(report: Report) -> None:
        keep_findings(server.database, new, findings_in(new, Game.parse(record), report))

    record = await server.hall.look(new, record_of)
    await think.job(("findings", new), judge).progress(bool)
    return Work(done=len(found), total=len(games), result=None)


@router.post("/puzzle")
async def try_puzzle(attempt: Attempt, think: Think) -> AttemptShown:
    """The steps on offer after those taken so far, or the marking once there are none."""
    return await think.briefly(lambda: _attempt_shown(attempt))


def _counts(game: Listing) -> bool:
    is_over = game.status in ("won", "abandoned")
    return is_over and game.rolls <= MOST_ROLLS and any(seat.mine for seat in game.seats)


def _learners(games: list[Listing], found: dict[str, list[Finding]]) -> list[Learner]:
    """The one who played last comes first."""
    from fournests.coach import progress

    figures: defaultdict[str, list[GameFigures]] = defaultdict(list)
    puzzles: defaultdict[str, list[Puzzle]] = defaultdict(list)
    for game in games:
        names = {seat.seat: seat.name for seat in game.seats if seat.mine}
        for own in found[game.id]:
            if own.seat in names and own.decisions:
                figures[names[own.seat]].insert(0, _figures(game, own))
                puzzles[names[own.seat]] += own.puzzles
    return [
        Learner(
            name=name,
            summary=Text.of((overall := progress(played)).message),
            error_per_decision=overall.error_per_decision,
            games=played,
            puzzles=puzzles[name],
        )
        for name, played in figures.items()
    ]


def _figures(game: Listing, own: Finding) -> GameFigures:
    return GameFigures(
        table=game.id,
        played_at=game.played_at,
        seat=own.seat,
        error=own.error,
        decisions=own.decisions,
        error_per_decision=own.error / own.decisions,
    )


def _attempt_shown(attempt: Attempt) -> AttemptShown:
    from fournests.coach import check_answer

    game = Game(start=Position.parse(attempt.position))
    game.throw(*attempt.dice)
    for move in attempt.steps:
        step = attempted_step(
            game.rolls[-1], StepAttempt(move.origin, move.target, move.bonus, move.came_from, move.bounce)
        )
        if isinstance(step, Message):
            raise Refusal("illegal_action", step)
        game.move(step)
    if game.roll:
        return AttemptShown(table=scratch_table(game), answer=None)
    marked = check_answer(game.rolls[-1])
    answer = Answer(
        is_right=marked.is_right,
        played=play_shown(marked.played),
        best=play_shown(marked.best),
        text=Text.of(marked.message),
    )
    return AttemptShown(table=scratch_table(game), answer=answer)

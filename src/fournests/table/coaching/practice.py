"""Getting better: progress over a visitor's games, and puzzles from their mistakes."""

import json
from collections import defaultdict
from collections.abc import Callable

from fournests.game.game import Game, history_of
from fournests.resumable import Resumable
from fournests.rules.notation.attempt import Attempt as StepAttempt
from fournests.rules.notation.attempt import attempted_step
from fournests.rules.state.position import Position
from fournests.table.coaching.reviews import MOST_ROLLS, game_to_study
from fournests.table.coaching.shown import play_shown
from fournests.table.protocols import Workers
from fournests.table.refusals import Refusal
from fournests.table.registry import Registry
from fournests.table.shapes.base import Shape, to_json
from fournests.table.shapes.coach import Answer, Attempt, AttemptShown, GameFigures, Learner, Puzzle, Work
from fournests.table.shapes.common import Text
from fournests.table.shapes.tables import Listing
from fournests.table.views.snapshot import unkept_table
from fournests.text import Message

GAMES_COUNTED = 100
PUZZLES_OF_A_GAME = 5


class Finding(Shape):
    """One seat's choices in a finished game. They are kept, so that it is never reviewed again."""

    seat: int
    error: float
    decisions: int
    puzzles: list[Puzzle]


def read_findings(stored: str) -> list[Finding]:
    """A game's, from their JSON."""
    return [
        Finding(**own | {"puzzles": [Puzzle(**each) for each in own["puzzles"]]})
        for own in json.loads(stored)
    ]


async def progress(registry: Registry, caller: str, workers: Workers, edition: str) -> Work[list[Learner]]:
    """The caller's latest finished games, by the name on their seats. Each call reviews one that is new.

    Another ``edition`` may have other networks, whose figures must not be mixed with this one's.
    """
    games = list(filter(_counts, await registry.listings(caller, workers)))[:GAMES_COUNTED]
    found = await registry.storage.findings([game.id for game in games], edition)
    new = next((game.id for game in games if game.id not in found), None)
    if new is None:
        learners = await workers.run("coach", lambda: _learners(games, found))
        return Work(done=len(games), total=len(games), result=learners)
    game = game_to_study(await registry.look(registry.channel(new), workers))
    work = await workers.job(("findings", new), lambda: _findings_in(new, game)).progress()
    if work.result is not None:
        await registry.storage.keep_findings(new, edition, to_json(work.result))
    return Work(done=len(found), total=len(games), result=None)


async def try_puzzle(attempt: Attempt, workers: Workers) -> AttemptShown:
    """The steps on offer after those taken so far, or the marking once there are none."""
    return await workers.run("coach", lambda: _attempt_shown(attempt))


def _findings_in(table_id: str, game: Callable[[], Game]) -> Resumable[list[Finding]]:
    from fournests import coach
    from fournests.coach.reviews.review import reviewing

    review = yield from reviewing(game())
    return [
        Finding(
            seat=player.seat,
            error=player.error,
            decisions=player.decisions,
            puzzles=[
                Puzzle(
                    table=table_id,
                    roll=mistake.index or 0,
                    position=str(mistake.roll.position),
                    dice=list(mistake.roll.dice),
                    loss=mistake.loss,
                )
                for mistake in coach.puzzles(review, [player.seat])[:PUZZLES_OF_A_GAME]
            ],
        )
        for player in review.players
        if review.seats[player.seat].is_human
    ]


def _counts(game: Listing) -> bool:
    is_over = game.status in ("won", "abandoned")
    return is_over and game.rolls <= MOST_ROLLS and any(seat.mine for seat in game.seats)


def _learners(games: list[Listing], found: dict[str, str]) -> list[Learner]:
    """The one who played last comes first."""
    from fournests import coach

    figures: defaultdict[str, list[GameFigures]] = defaultdict(list)
    puzzles: defaultdict[str, list[Puzzle]] = defaultdict(list)
    for game in games:
        names = {seat.seat: seat.name for seat in game.seats if seat.mine}
        for own in read_findings(found[game.id]):
            if own.seat in names and own.decisions:
                figures[names[own.seat]].insert(0, _figures(game, own))
                puzzles[names[own.seat]] += own.puzzles
    return [
        Learner(
            name=name,
            summary=Text.of((overall := coach.progress(played)).message),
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
        return AttemptShown(table=unkept_table(history_of(game)), answer=None)
    marked = check_answer(game.rolls[-1])
    answer = Answer(
        is_right=marked.is_right,
        played=play_shown(marked.played),
        best=play_shown(marked.best),
        text=Text.of(marked.message),
    )
    return AttemptShown(table=unkept_table(history_of(game)), answer=answer)

"""Getting better: progress over a visitor's games, and puzzles from their mistakes."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import partial

from fournests.game.game import Game, history_of
from fournests.players import USUAL_COMPUTER
from fournests.resumable import Resumable
from fournests.rules.notation.attempt import Attempt as StepAttempt
from fournests.rules.notation.attempt import attempted_step
from fournests.rules.state.position import Position
from fournests.table.coaching.reviews import MOST_ROLLS, game_to_study
from fournests.table.coaching.shown import play_shown
from fournests.table.creation import key_of
from fournests.table.protocols import Workers
from fournests.table.refusals import Refusal
from fournests.table.registry import Registry
from fournests.table.shapes.base import Shape, to_json
from fournests.table.shapes.coach import (
    Answer,
    Attempt,
    AttemptShown,
    GameFigures,
    KindShown,
    Learner,
    Puzzle,
    Work,
)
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
    cost_by_kind: dict[str, float]
    puzzles: list[Puzzle]


def read_findings(stored: str | None, game: Listing) -> list[Finding] | None:
    """None if they are missing or damaged, or the game has changed since, as a retracted throw does."""
    try:
        kept = json.loads(stored or "")
        if kept["played_at"] != game.played_at.timestamp():
            return None
        return [
            Finding(**own | {"puzzles": [Puzzle(**each) for each in own["puzzles"]]}) for own in kept["seats"]
        ]
    except (ValueError, TypeError, KeyError):
        return None


async def progress(registry: Registry, caller: str, workers: Workers, edition: str) -> Work[list[Learner]]:
    """The caller's latest games that were played to a win, by the name on their seats.

    Each call reviews one that is new. Another ``edition`` may have other networks, whose figures must not be
    mixed with this one's.
    """
    games = list(filter(_counts, await registry.listings(caller, workers)))
    counted: dict[str, tuple[Listing, list[Finding]]] = {}  # by key, so that copies of a game count once
    stored: dict[str, str] = {}
    for place, game in enumerate(games):
        if len(counted) == GAMES_COUNTED:
            break
        if place % GAMES_COUNTED == 0:
            stored = await registry.storage.findings(
                [each.id for each in games[place : place + GAMES_COUNTED]], edition
            )
        found = read_findings(stored.get(game.id), game)
        if found is None and await _review(game, registry, workers, edition):
            total = min(len(counted) + len(games) - place, GAMES_COUNTED)
            return Work(done=len(counted), total=total, result=None)
        if found:
            counted.setdefault(key_of(game.id), (game, found))
    learners = await workers.run("coach", lambda: _learners(counted.values()))
    return Work(done=len(counted), total=len(counted), result=learners)


async def try_puzzle(attempt: Attempt, workers: Workers) -> AttemptShown:
    """The steps on offer after those taken so far, or the marking once there are none."""
    return await workers.run("coach", lambda: _attempt_shown(attempt))


async def _review(game: Listing, registry: Registry, workers: Workers, edition: str) -> bool:
    """Go on with a game's review, and keep the findings. False if it is damaged or was played elsewhere."""
    if (table := await registry.readable(game.id, workers)) is None:
        return False
    was_played_here = table.state.imported_rolls < len(table.game.rolls)
    found: list[Finding] | None = []
    if was_played_here:
        work = partial(_findings_in, game.id, game_to_study(table), table.state.imported_rolls)
        found = (await workers.job(("findings", game.id, table.version), work).progress()).result
    if found is not None:
        kept = to_json({"played_at": game.played_at.timestamp(), "seats": found})
        await registry.storage.keep_findings(game.id, edition, kept)
    return was_played_here


def _findings_in(table_id: str, copy_of_game: Callable[[], Game], imported: int) -> Resumable[list[Finding]]:
    from fournests import coach
    from fournests.coach.reviews.review import reviewing

    game = copy_of_game()
    # A review lays a stand-in's choices to nobody, which is what imported ones need too.
    history_of(game).stand_ins |= dict.fromkeys(range(imported), USUAL_COMPUTER)
    review = yield from reviewing(game)
    return [
        Finding(
            seat=player.seat,
            error=player.error,
            decisions=player.decisions,
            cost_by_kind=player.cost_by_kind,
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
    return game.status == "won" and game.rolls <= MOST_ROLLS and any(seat.mine for seat in game.seats)


def _learners(games: Iterable[tuple[Listing, list[Finding]]]) -> list[Learner]:
    """The one who played last comes first."""
    from fournests import coach

    figures: defaultdict[str, list[GameFigures]] = defaultdict(list)
    puzzles: defaultdict[str, list[Puzzle]] = defaultdict(list)
    for game, found in games:
        names = {seat.seat: seat.name for seat in game.seats if seat.mine}
        by_name: defaultdict[str, list[Finding]] = defaultdict(list)
        for own in found:
            if own.seat in names and own.decisions:
                by_name[names[own.seat]].append(own)
        for name, seats in by_name.items():
            figures[name].insert(0, _figures(game, seats))
            puzzles[name] += sorted(
                (each for own in seats for each in own.puzzles), key=lambda each: -each.loss
            )
    return [
        Learner(
            name=name,
            summary=Text.of((overall := coach.progress(played)).message),
            error_per_decision=overall.error_per_decision,
            kinds=[KindShown(kind=kind, cost=cost, text=Text.of(told)) for kind, cost, told in overall.kinds],
            games=played,
            puzzles=puzzles[name],
        )
        for name, played in figures.items()
    ]


def _figures(game: Listing, seats: list[Finding]) -> GameFigures:
    """Seats with one name, or with none, make one game between them."""
    error, decisions = sum(own.error for own in seats), sum(own.decisions for own in seats)
    return GameFigures(
        table=game.id,
        played_at=game.played_at,
        seat=seats[0].seat,
        error=error,
        decisions=decisions,
        error_per_decision=error / decisions,
        cost_by_kind=dict(sum((Counter(own.cost_by_kind) for own in seats), Counter())),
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

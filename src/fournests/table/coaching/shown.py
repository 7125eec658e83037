"""The coach's findings, in the shapes that are sent."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import asdict
from typing import TYPE_CHECKING

from fournests.table.commands.playing import move_for
from fournests.table.shapes.coach import (
    DangerShown,
    MistakeShown,
    PlayerShown,
    PlayShown,
    ReviewShown,
    RolloutShown,
    RollShown,
)
from fournests.table.shapes.common import Text
from fournests.table.shapes.events import Trip

if TYPE_CHECKING:
    from fournests.coach import Advice, Danger, Mistake, Review


def play_shown(advice: Advice) -> PlayShown:
    """One play."""
    steps = advice.play.steps
    movers = {step.seat for step in steps}
    return PlayShown(
        steps=[move_for(step, advice.play.position.rules.bounce) for step in steps],
        trips=list(map(Trip.of, steps)),
        moves=Text.of(advice.moves),
        reason=Text.of(advice.reason),
        chance=advice.chance,
        is_for_a_place=any(movers.isdisjoint(side) for side in advice.play.position.places),
        loss=advice.loss,
        is_exact=advice.is_exact,
        is_close_call=advice.is_close_call,
        position=str(advice.play.position),
        rollout=RolloutShown(**asdict(advice.rollout)) if advice.rollout else None,
    )


def dangers_shown(dangers: Iterable[Danger]) -> list[DangerShown]:
    """The pawns at risk."""
    return [
        DangerShown(
            seat=each.seat,
            progress=each.progress,
            chance=each.chance,
            rivals=each.rivals,
            text=Text.of(each.message),
        )
        for each in dangers
    ]


def mistake_shown(mistake: Mistake) -> MistakeShown:
    """A mistake."""
    return MistakeShown(
        seat=mistake.seat,
        size=mistake.size,
        played=play_shown(mistake.played),
        better=play_shown(mistake.better),
        text=Text.of(mistake.message),
    )


def review_shown(review: Review) -> ReviewShown:
    """A whole review."""
    mistakes = {each.index: mistake_shown(each) for each in review.mistakes}
    turning_points = {each.index: Text.of(each.message) for each in review.turning_points}
    players = [
        PlayerShown(
            seat=player.seat,
            luck=player.luck,
            error=player.error,
            decisions=player.decisions,
            grade=Text.of(player.grade_message),
            summary=Text.of(player.summary),
        )
        for player in review.players
    ]
    rolls = [
        RollShown(
            position=str(each.roll.position),
            luck=each.luck[each.roll.position.turn],
            mistake=mistakes.get(each.index),
            turning_point=turning_points.get(each.index),
        )
        for each in review.rolls
    ]
    return ReviewShown(
        judge=Text.of(review.judge_message), chances=review.chances, players=players, rolls=rolls
    )

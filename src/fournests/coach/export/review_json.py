"""Reviews and advice as plain data, ready for JSON."""

from dataclasses import asdict
from typing import Any

from fournests.coach.hints.advice import Advice
from fournests.coach.reviews.players import PlayerReview
from fournests.coach.reviews.review import JudgedRoll, Review
from fournests.text.message import DEFAULT_LANGUAGE

SUMS = ("start", "luck", "error", "others", "remainder", "result", "decisions", "error_per_decision", "grade")


def review_json(review: Review, language: str = DEFAULT_LANGUAGE) -> dict[str, Any]:
    """What ``fournests review --json`` prints. Lists of chances have an item for each of ``players``."""
    return {
        "players": [_player(review, player, language) for player in review.players],
        "judge": review.judge,
        "rules": str(review.start.rules),
        "rolls": [_roll(judged) for judged in review.rolls],
        "turning_points": [
            asdict(point) | {"message": point.message.text(language)} for point in review.turning_points
        ],
        "mistakes": [
            {
                "index": mistake.index,
                "seat": mistake.seat,
                "position": str(mistake.roll.position),
                "dice": list(mistake.roll.dice),
                "loss": mistake.loss,
                "size": mistake.size,
                "kind": mistake.kind,
                "played": advice_json(mistake.played, language),
                "better": advice_json(mistake.better, language),
            }
            for mistake in review.mistakes
        ],
    }


def advice_json(advice: Advice, language: str) -> dict[str, Any]:
    """One play, with its steps as they are typed."""
    return {
        "steps": list(map(str, advice.play.steps)),
        "chance": advice.chance,
        "loss": advice.loss,
        "is_exact": advice.is_exact,
        "is_close_call": advice.is_close_call,
        "reason": advice.reason.text(language),
    } | ({"rollout": asdict(advice.rollout)} if advice.rollout else {})


def _player(review: Review, player: PlayerReview, language: str) -> dict[str, Any]:
    who = review.seats[player.seat]
    return {
        "seat": player.seat,
        "colour": review.start.rules.board.colours[player.seat],
        "player": who.player,
        "name": who.name,
        **{name: getattr(player, name) for name in SUMS},
        "summary": player.summary.text(language),
    }


def _roll(judged: JudgedRoll) -> dict[str, Any]:
    return {
        "seat": judged.roll.position.turn,
        "dice": list(judged.roll.dice),
        "steps": list(map(str, judged.roll.played)),
        "before": list(judged.before.values()),
        "after": list(judged.after.values()),
        "luck": list(judged.luck.values()),
        "error": judged.error,
        "is_exact": judged.is_exact,
    }

"""The coach: hints, danger, a tutor, analysis, the review of a game, and practice.

Chances are shares of 1. Whatever is said to people is a `Message`, for any language. `hint`, `danger`,
`tutor` and `check_answer` never wait for the compiler; `review` and rollouts do, the first time.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from fournests.coach.evaluation.danger import Danger, danger
from fournests.coach.evaluation.evaluator import warm_up
from fournests.coach.export.review_html import review_html
from fournests.coach.export.review_json import review_json
from fournests.coach.hints.advice import Advice, Rollout, hint
from fournests.coach.hints.analysis import analyse
from fournests.coach.hints.mistakes import Mistake, tutor
from fournests.coach.practice import Answer, Progress, check_answer, progress, puzzles
from fournests.coach.reviews.players import PlayerReview
from fournests.coach.reviews.review import JudgedRoll, Review, TurningPoint, review
from fournests.draw.svg import position_svg

if TYPE_CHECKING:
    from fournests.coach.export.gif import game_gif
    from fournests.draw.raster import position_png

_NEED_PILLOW = {"game_gif": "fournests.coach.export.gif", "position_png": "fournests.draw.raster"}

__all__ = [
    "Advice",
    "Answer",
    "Danger",
    "JudgedRoll",
    "Mistake",
    "PlayerReview",
    "Progress",
    "Review",
    "Rollout",
    "TurningPoint",
    "analyse",
    "check_answer",
    "danger",
    "game_gif",
    "hint",
    "position_png",
    "position_svg",
    "progress",
    "puzzles",
    "review",
    "review_html",
    "review_json",
    "tutor",
    "warm_up",
]


def __getattr__(name: str) -> Any:
    """A browser has no Pillow, so it is imported only for those who ask for a picture."""
    if name not in _NEED_PILLOW:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_NEED_PILLOW[name]), name)

"""The coach: hints, danger, a tutor, analysis, the review of a game, and practice.

Chances are shares of 1. Whatever is said to people is a `Message`, for any language. `hint`, `danger`,
`tutor` and `check_answer` never wait for the compiler; `review` and rollouts do, the first time.
"""

from fournests.coach.evaluation.danger import Danger, danger
from fournests.coach.evaluation.evaluator import warm_up
from fournests.coach.export.gif import game_gif
from fournests.coach.export.review_html import review_html
from fournests.coach.export.review_json import review_json
from fournests.coach.hints.advice import Advice, Rollout, hint
from fournests.coach.hints.analysis import analyse
from fournests.coach.hints.mistakes import Mistake, tutor
from fournests.coach.practice import Answer, Progress, check_answer, progress, puzzles
from fournests.coach.reviews.players import PlayerReview
from fournests.coach.reviews.review import JudgedRoll, Review, TurningPoint, review
from fournests.draw.raster import position_png
from fournests.draw.svg import position_svg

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

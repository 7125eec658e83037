"""The coach: hints, danger, a tutor, analysis, the review of a game, and practice.

Chances are shares of 1. Whatever is said to people is a `Message`, for any language. `hint`, `danger`,
`tutor` and `check_answer` never wait for the compiler; `review` and rollouts do, the first time.
"""

from fournests.coach.advice import JUDGE, Advice, Rollout, hint
from fournests.coach.analysis import analyse
from fournests.coach.mistakes import Mistake, tutor
from fournests.coach.players import PlayerReview
from fournests.coach.practice import Answer, Progress, check_answer, progress, puzzles
from fournests.coach.reviewing import JudgedRoll, Review, TurningPoint, review
from fournests.coach.threats import Danger, danger

__all__ = [
    "JUDGE",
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
    "hint",
    "progress",
    "puzzles",
    "review",
    "tutor",
]

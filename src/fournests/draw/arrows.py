"""Steps as arrows over a scene."""

import math
from collections.abc import Iterable

from fournests.draw.artwork import WHITE, Polygon, Shape
from fournests.draw.plane import Point, heading, placed
from fournests.draw.spots import pawn_spots
from fournests.rules.state.board import Board
from fournests.rules.state.step import Step

SHAFT, HEAD, HEAD_LENGTH = 3.5, 11, 17
CLEARANCE = 7
"""Between an arrow's ends and the middles of their squares."""


def arrow_shapes(board: Board, steps: Iterable[Step], fill: str) -> list[Shape]:
    """An arrow for each step that ends somewhere else."""
    arrows: list[Shape] = []
    for step in steps:
        start, end = (_centre(board, step.seat, progress) for progress in (step.origin, step.target))
        if (tip := math.dist(start, end) - CLEARANCE) > CLEARANCE:
            neck = max(tip - HEAD_LENGTH, CLEARANCE)
            half = [(CLEARANCE, SHAFT), (neck, SHAFT), (neck, HEAD)]
            outline = [*half, (tip, 0), *((x, -y) for x, y in reversed(half))]
            arrows.append(Polygon(placed(outline, start, degrees=heading(start, end)), fill, WHITE, 1.5))
    return arrows


def _centre(board: Board, seat: int, progress: int) -> Point:
    [spot] = pawn_spots(board, [[progress] if each == seat else None for each in range(board.seats)])
    return spot.centre

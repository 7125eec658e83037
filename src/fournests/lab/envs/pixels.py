"""A position as an array of pixels, for videos of episodes. It needs no imaging library."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from fournests.draw.artwork import FRAME, Disc, Polygon, Words
from fournests.draw.scene import scene_of
from fournests.rules.position import Position

Pixels: TypeAlias = NDArray[np.uint8]

SIDE = 608
"""Video encoders want sides that divide by 16."""


def position_pixels(position: Position) -> Pixels:
    """Rows of red, green and blue: the notebook's picture without its words."""
    reach, shapes = scene_of(position)
    image = np.full((SIDE, SIDE, 3), _rgb(FRAME))
    along = (np.arange(SIDE, dtype=np.float32) + 0.5) * (2 * reach / SIDE) - reach
    for shape in shapes:
        if not isinstance(shape, Words):
            _paint(image, along, shape, thinnest=reach / SIDE)
    return image


def _rgb(colour: str) -> Pixels:
    return np.frombuffer(bytes.fromhex(colour.removeprefix("#")), dtype=np.uint8)


def _paint(image: Pixels, along: NDArray[np.floating], shape: Polygon | Disc, thinnest: float) -> None:
    """`along` is where the middle of each row or column of pixels lies in the scene."""
    half_line = max(shape.width / 2, thinnest)
    points, margin = ([shape.centre], shape.radius) if isinstance(shape, Disc) else (list(shape.corners), 0)
    low, high = np.min(points, axis=0) - margin - half_line, np.max(points, axis=0) + margin + half_line
    columns, rows = map(slice, np.searchsorted(along, low), np.searchsorted(along, high))
    x, y = along[columns], along[rows, None]
    if isinstance(shape, Disc):
        beyond = np.hypot(x - shape.centre[0], y - shape.centre[1]) - shape.radius
        inside, on_edge = beyond <= 0, abs(beyond) <= half_line
    else:
        inside, on_edge = np.zeros((2, len(y), len(x)), dtype=bool)
        for (from_x, from_y), (to_x, to_y) in zip(points, points[1:] + points[:1], strict=True):
            across, down = to_x - from_x, to_y - from_y
            if down:
                crossing = from_x + (y - from_y) * across / down
                inside ^= ((from_y > y) != (to_y > y)) & (x < crossing)
            if shape.stroke and (square := across**2 + down**2):
                share = np.clip(((x - from_x) * across + (y - from_y) * down) / square, 0, 1)
                on_edge |= (x - from_x - share * across) ** 2 + (
                    y - from_y - share * down
                ) ** 2 <= half_line**2
    for colour, where in ((shape.fill, inside), (shape.stroke, on_edge)):
        if colour:
            image[rows, columns][where] = _rgb(colour)

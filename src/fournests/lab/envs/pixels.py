"""A position as an array of pixels, for videos of episodes. It needs no imaging library."""

from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from fournests.draw.artwork import FRAME, Disc, Polygon, Words
from fournests.draw.scene import scene_of
from fournests.rules.position import Position

Pixels: TypeAlias = NDArray[np.uint8]
Mask: TypeAlias = NDArray[np.bool_]

SIDE = 608
"""Video encoders want sides that divide by 16."""


def position_pixels(position: Position) -> Pixels:
    """Rows of red, green and blue: the notebook's picture without its words."""
    reach, shapes = scene_of(position)
    inks, image = {FRAME: 0}, np.zeros((SIDE, SIDE), dtype=np.uint8)
    for shape in shapes:
        if isinstance(shape, Words):
            continue
        box, inside, on_edge = _masks(shape, reach)
        for colour, where in ((shape.fill, inside), (shape.stroke, on_edge)):
            if colour:
                np.copyto(image[box], np.uint8(inks.setdefault(colour, len(inks))), where=where)
    palette = np.array([list(bytes.fromhex(colour[1:])) for colour in inks], dtype=np.uint8)
    return palette.take(image, axis=0)


@lru_cache(maxsize=1024)
def _masks(shape: Polygon | Disc, reach: float) -> tuple[tuple[slice, slice], Mask, Mask]:
    """A box round a shape, and the pixels in it of its inside and its edge. Most recur in every frame."""
    along = (np.arange(SIDE, dtype=np.float32) + 0.5) * (2 * reach / SIDE) - reach
    half_line = max(shape.width / 2, reach / SIDE)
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
    return (rows, columns), inside, on_edge

"""A scene in pixels."""

import math
from collections.abc import Iterable, Sequence
from functools import cache
from io import BytesIO
from typing import TYPE_CHECKING, TypeAlias

from PIL import Image, ImageDraw, ImageFont

from fournests.draw.artwork import Disc, Polygon, Shape, Words
from fournests.draw.plane import Point
from fournests.draw.scene import scene_of

if TYPE_CHECKING:
    from fournests.rules.state.position import Position

Box: TypeAlias = tuple[int, int, int, int]

PNG_SIZE = 900
SUPERSAMPLING = 3
"""Pillow leaves edges jagged, so shapes are painted this many times too large and then shrunk."""


def position_png(position: "Position") -> bytes:
    """The board with its pawns and whose turn it is, as the bytes of a PNG file."""
    reach, shapes = scene_of(position)
    file = BytesIO()
    Rasteriser(reach, (PNG_SIZE, PNG_SIZE), "#ffffff00").paint(shapes).save(file, "PNG")
    return file.getvalue()


class Rasteriser:
    """Paints one scene after another, each time only where it differs from the last.

    The scene fills the picture's width. Whatever height is left over lies below it.
    """

    def __init__(self, reach: float, size: tuple[int, int], ground: str) -> None:
        self._reach, self._scale, self._ground = reach, size[0] / (2 * reach), ground
        self._picture = Image.new("RGBA", size, ground)
        self._boxes: dict[Shape, Box] = {}

    def paint(self, shapes: Sequence[Shape]) -> Image.Image:
        """The picture of these shapes, which the next call paints over."""
        last, boxes = self._boxes, {shape: self._boxes.get(shape) or self._box(shape) for shape in shapes}
        changed = [(boxes.get(shape) or last[shape]) for shape in boxes.keys() ^ last.keys()]
        for patch in _merged(changed):
            self._paint_patch(patch, [shape for shape, box in boxes.items() if _meet(box, patch)])
        self._boxes = boxes
        return self._picture

    def _pixel(self, point: Point) -> Point:
        return (point[0] + self._reach) * self._scale, (point[1] + self._reach) * self._scale

    def _box(self, shape: Shape) -> Box:
        if isinstance(shape, Polygon):
            points, border = shape.corners, shape.width
        elif isinstance(shape, Disc):
            points, border = (shape.centre,), shape.radius + shape.width
        else:
            points, border = (shape.centre,), shape.size * (1 + len(shape.words)) / 2
        xs, ys = zip(*map(self._pixel, points), strict=True)
        border = border * self._scale + 1
        left, top = math.floor(min(xs) - border), math.floor(min(ys) - border)
        return left, top, math.ceil(max(xs) + border), math.ceil(max(ys) + border)

    def _paint_patch(self, patch: Box, shapes: Iterable[Shape]) -> None:
        left, top, right, bottom = patch
        large = Image.new(
            "RGBA", ((right - left) * SUPERSAMPLING, (bottom - top) * SUPERSAMPLING), self._ground
        )
        pen, scale = ImageDraw.Draw(large), self._scale * SUPERSAMPLING

        def at(point: Point) -> tuple[int, int]:
            # Rounded before it is shifted, so that a shape falls on the same pixels in any patch.
            x, y = self._pixel(point)
            return round(x * SUPERSAMPLING) - left * SUPERSAMPLING, round(
                y * SUPERSAMPLING
            ) - top * SUPERSAMPLING

        for shape in shapes:
            if isinstance(shape, Words):
                (x, y), size = at(shape.centre), round(shape.size * scale)
                weight = round(size / 30) if shape.bold else 0
                baseline = x, y + round(0.35 * size)
                pen.text(baseline, shape.words, shape.fill, _font(size), "ms", stroke_width=weight)
                continue
            width = max(round(shape.width * scale), 1) if shape.stroke else 0
            if isinstance(shape, Disc):
                (x, y), radius = at(shape.centre), round(shape.radius * scale + width / 2)
                pen.ellipse((x - radius, y - radius, x + radius, y + radius), shape.fill, shape.stroke, width)
                continue
            corners = list(map(at, shape.corners))
            if shape.fill:
                pen.polygon(corners, shape.fill)
            if shape.stroke:
                pen.line([*corners, *corners[:2]], shape.stroke, width, joint="curve")
        self._picture.paste(large.reduce(SUPERSAMPLING), (left, top))


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


def _meet(one: Box, other: Box) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def _merged(boxes: Iterable[Box]) -> list[Box]:
    """Fewer boxes that cover these."""
    merged: list[Box] = []
    for box in boxes:
        lefts, tops, rights, bottoms = zip(box, *(each for each in merged if _meet(each, box)), strict=True)
        merged = [each for each in merged if not _meet(each, box)]
        merged.append((min(lefts), min(tops), max(rights), max(bottoms)))
    return merged

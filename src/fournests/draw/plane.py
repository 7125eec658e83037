"""Points and outlines, with x to the right and y downwards. Angles are in degrees, clockwise from x."""

import math
from collections.abc import Iterable

Point = tuple[float, float]
Outline = tuple[Point, ...]

ORIGIN: Point = (0, 0)


def polar(radius: float, degrees: float) -> Point:
    """The point so far from the origin in this direction."""
    return turned((radius, 0), degrees)


def turned(point: Point, degrees: float) -> Point:
    """The point after a turn about the origin."""
    (x, y), cos, sin = point, math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return x * cos - y * sin, x * sin + y * cos


def heading(start: Point, end: Point) -> float:
    """The direction from one point to another."""
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def placed(outline: Iterable[Point], centre: Point, scale: float = 1, degrees: float = 0) -> Outline:
    """Something that was drawn about the origin, moved to a point."""
    offsets = (turned(point, degrees) for point in outline)
    return tuple((centre[0] + scale * x, centre[1] + scale * y) for x, y in offsets)


def star(points: int, waist: float) -> Outline:
    """A star of radius 1 with a point at the top."""
    return tuple(polar(waist if n % 2 else 1, n * 180 / points - 90) for n in range(2 * points))

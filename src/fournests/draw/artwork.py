"""The colours and shapes of the SVG picture.

Everything is styled by attributes. A class or an id would be shared by all the pictures in a notebook.
"""

import math
from collections.abc import Iterable
from html import escape
from typing import NamedTuple

from fournests.draw.layout import Point


class Paint(NamedTuple):
    """One seat's colour in three strengths."""

    full: str
    dark: str
    pale: str


SEAT_PAINTS = (
    Paint("#d6392f", "#7d1a14", "#f6c9c0"),
    Paint("#3949c0", "#1a226b", "#cfcdf2"),
    Paint("#f2b713", "#6f4e00", "#fbe7a4"),
    Paint("#23934f", "#0f4d28", "#c2e3bd"),
)
FRAME = "#3d3028"
TABLE = "#efe3c8"
PAPER = "#fffbf0"
LINE = "#9c8b70"
INK = "#54473a"
# A sky blue, far from the indigo of Blue's pawns and home row.
SAFETY = "#7fd0ee"
SAFETY_RING = "#e4f6fd"
SAFETY_INK = "#0b4a63"


def element(name: str, content: str = "", **attributes: str | float) -> str:
    """An SVG element; `stroke_width=2` becomes `stroke-width="2"`."""
    written = "".join(
        f' {key.replace("_", "-")}="{escape(value) if isinstance(value, str) else _number(value)}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{content}</{name}>" if content else f"<{name}{written}/>"


def circle(centre: Point, radius: float, **attributes: str | float) -> str:
    """A circle about a point."""
    return element("circle", "", cx=centre[0], cy=centre[1], r=radius, **attributes)


def polygon(corners: Iterable[Point], **attributes: str | float) -> str:
    """A closed shape with straight sides."""
    points = " ".join(f"{_number(x)},{_number(y)}" for x, y in corners)
    return element("polygon", "", points=points, **attributes)


def text(words: str, centre: Point, size: float, **attributes: str | float) -> str:
    """Words centred on a point. Not every viewer knows `dominant-baseline`, so they are lowered here."""
    x, y = centre
    return element("text", escape(words), x=x, y=y + 0.35 * size, font_size=size, **attributes)


def seat_shape(seat: int, centre: Point, radius: float, **attributes: str | float) -> str:
    """A circle, square, triangle or diamond, so that seats can be told apart without colour."""
    outline = (
        None,
        ((-0.85, -0.85), (0.85, -0.85), (0.85, 0.85), (-0.85, 0.85)),
        ((0, -1), (1.05, 0.85), (-1.05, 0.85)),
        ((0, -1.1), (1.05, 0), (0, 1.1), (-1.05, 0)),
    )[seat]
    if outline is None:
        return circle(centre, radius, **attributes)
    return polygon(((centre[0] + x * radius, centre[1] + y * radius) for x, y in outline), **attributes)


def pawn(seat: int, centre: Point, radius: float, description: str) -> str:
    """A pawn, with a white rim that lifts it off any ground, and its description as a tooltip."""
    paint = SEAT_PAINTS[seat]
    rim = seat_shape(seat, centre, radius, stroke="#fff", stroke_width=radius * 0.4)
    body = seat_shape(seat, centre, radius, fill=paint.full, stroke=paint.dark, stroke_width=radius * 0.14)
    return element("g", element("title", escape(description)) + rim + body)


def huddle(count: int, length: float, breadth: float) -> tuple[float, list[Point]]:
    """The radius of so many pawns on one square, and their offsets along and across it."""
    rows = 1 if count <= 2 else 2
    columns = math.ceil(count / rows)
    pitch = min((length - 3) / columns, (breadth - 2) / rows)
    offsets = []
    for index in range(count):
        row, column = divmod(index, columns)
        in_row = min(columns, count - row * columns)
        along = (column - (in_row - 1) / 2) * min(pitch * 1.1, (length - 3) / columns)
        offsets.append((along, (row - (rows - 1) / 2) * pitch))
    return pitch * 0.41, offsets


def _number(value: float) -> str:
    return f"{round(value, 2):g}"

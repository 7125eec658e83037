"""A position as a self-contained SVG picture.

Everything is styled by attributes. A class or an id would be shared by all the pictures in a notebook.
"""

from html import escape
from typing import TYPE_CHECKING

from fournests.draw.artwork import Disc, Shape, Words
from fournests.draw.scene import scene_of

if TYPE_CHECKING:
    from fournests.rules.state.position import Position

SHOWN_SIZE = 560


def position_svg(position: "Position") -> str:
    """The board with its pawns and whose turn it is, as the text of an SVG file."""
    reach, shapes = scene_of(position)
    parts = [
        _element("title", escape(f"Four Nests: {_state(position)}")),
        _element("desc", escape(str(position))),
        *map(shape_svg, shapes),
    ]
    return _element(
        "svg",
        "\n".join(["", *parts, ""]),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"{-reach:g} {-reach:g} {2 * reach:g} {2 * reach:g}",
        width=SHOWN_SIZE,
        height=SHOWN_SIZE,
        style="max-width:100%;height:auto",
        role="img",
        font_family="Helvetica, Arial, sans-serif",
        text_anchor="middle",
        stroke_linejoin="round",
    )


def _state(position: "Position") -> str:
    colours = position.rules.board.colours
    if position.winner is None:
        return f"{colours[position.turn].title()} to play"
    return " and ".join(colours[seat].title() for seat in sorted(position.winner)) + " won"


def shape_svg(shape: Shape) -> str:
    """One shape as an SVG element."""
    if isinstance(shape, Words):
        # Not every viewer knows `dominant-baseline`, so the words are lowered here.
        x, y = shape.centre[0], shape.centre[1] + 0.35 * shape.size
        weight = {"font_weight": "bold"} if shape.bold else {}
        return _element(
            "text", escape(shape.words), x=x, y=y, font_size=shape.size, fill=shape.fill, **weight
        )
    title = _element("title", escape(shape.title)) if shape.title else ""
    paint: dict[str, str | float] = {"fill": shape.fill or "none"}
    if shape.stroke:
        paint |= {"stroke": shape.stroke, "stroke_width": shape.width}
    if isinstance(shape, Disc):
        return _element("circle", title, cx=shape.centre[0], cy=shape.centre[1], r=shape.radius, **paint)
    points = " ".join(f"{_number(x)},{_number(y)}" for x, y in shape.corners)
    return _element("polygon", title, points=points, **paint)


def _element(name: str, content: str = "", **attributes: str | float) -> str:
    """`stroke_width=2` becomes `stroke-width="2"`."""
    written = "".join(
        f' {key.replace("_", "-")}="{escape(value) if isinstance(value, str) else _number(value)}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{content}</{name}>" if content else f"<{name}{written}/>"


def _number(value: float) -> str:
    return f"{round(value, 1):g}"

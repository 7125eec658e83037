"""A position as a self-contained SVG picture."""

from collections.abc import Iterator
from html import escape
from typing import TYPE_CHECKING

from fournests.draw import artwork
from fournests.draw.artwork import SEAT_PAINTS, circle, element, polygon, text
from fournests.draw.layout import LANES, Layout, Point, layout_of
from fournests.draw.squares import Square, squares_of
from fournests.rules.board import NEST

if TYPE_CHECKING:
    from fournests.rules.position import Position

CELL = 30
LANE = 54
"""The lanes are drawn wider than a cell is long, so that a blockade stands side by side at full size."""
MARGIN = 14
SHOWN_SIZE = 560


def position_svg(position: "Position") -> str:
    """The board with its pawns and whose turn it is, as the text of an SVG file."""
    board = position.rules.board
    layout = layout_of(board)
    side = _scaled(layout, layout.size - 0.5) + MARGIN
    inside = side - 2 * MARGIN
    parts = [
        element("title", escape(f"Four Nests: {_state(position)}")),
        element("desc", escape(str(position))),
        element("rect", width=side, height=side, rx=MARGIN, fill=artwork.FRAME),
        element("rect", x=MARGIN, y=MARGIN, width=inside, height=inside, fill=artwork.TABLE),
    ]
    for square in squares_of(board, position.pawns):
        parts += _square(layout, square, board.colours)
    for seat in range(board.seats):
        parts += _home(position, seat)
        nest = "".join(_nest(position, seat))
        parts.append(nest if position.pawns[seat] else element("g", nest, opacity=0.3))
    return element(
        "svg",
        "\n".join(["", *parts, ""]),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {side:g} {side:g}",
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


def _scaled(layout: Layout, coordinate: float) -> float:
    from_edge = coordinate + 0.5
    lanes_crossed = min(max(from_edge - layout.arm_length, 0), LANES)
    return MARGIN + from_edge * CELL + lanes_crossed * (LANE - CELL)


def _placed(layout: Layout, point: Point) -> Point:
    return _scaled(layout, point[0]), _scaled(layout, point[1])


def _square(layout: Layout, square: Square, colours: tuple[str, ...]) -> Iterator[str]:
    x, y = centre = _placed(layout, square.cell)
    is_wide = abs(square.cell[0] - layout.centre[0]) <= 1
    width, height = (LANE, CELL) if is_wide else (CELL, LANE)
    fill, ink = (artwork.SAFETY, artwork.SAFETY_INK) if square.is_safety else (artwork.PAPER, artwork.INK)
    if square.owner is not None:
        fill, ink = SEAT_PAINTS[square.owner].pale, SEAT_PAINTS[square.owner].dark
    left, top = x - width / 2, y - height / 2
    yield element("rect", x=left, y=top, width=width, height=height, fill=fill, stroke=artwork.LINE)
    if not square.occupants:
        if square.is_safety:
            yield circle(centre, 11.5, fill=artwork.SAFETY_RING)
        yield text(square.label, centre, 13, fill=ink)
        return
    radius, offsets = artwork.huddle(len(square.occupants), LANE, CELL)
    for seat, (along, across) in zip(square.occupants, offsets, strict=True):
        spot = (x + along, y + across) if is_wide else (x + across, y + along)
        yield artwork.pawn(seat, spot, radius, f"{colours[seat].title()} on {square.label}")


def _home(position: "Position", seat: int) -> Iterator[str]:
    board = position.rules.board
    layout = layout_of(board)
    places, paint = layout.seats[seat], SEAT_PAINTS[seat]
    yield polygon((_placed(layout, point) for point in places.home_wedge), fill=paint.full, stroke=paint.dark)
    arrived = (position.pawns[seat] or ()).count(board.home)
    for index, spot in enumerate(places.home_spots):
        if index < arrived:
            yield circle(_placed(layout, spot), 15, fill=artwork.PAPER)
            yield artwork.pawn(seat, _placed(layout, spot), 10, f"{board.colours[seat].title()} at home")
        else:
            yield circle(_placed(layout, spot), 3, fill=paint.dark, opacity=0.35)


def _nest(position: "Position", seat: int) -> Iterator[str]:
    board = position.rules.board
    layout = layout_of(board)
    places, paint, name = layout.seats[seat], SEAT_PAINTS[seat], board.colours[seat].title()
    x, y = centre = _placed(layout, places.nest)
    radius = layout.nest_radius * CELL
    yield _entry_arrow(layout, centre, _placed(layout, layout.square(board.entry(seat))), paint.full)
    yield circle(centre, radius, fill=paint.full, stroke=paint.dark, stroke_width=1.5)
    # Three dashed rings, out of step with each other, look woven.
    for inset, dashes in ((5, "26 7"), (10.5, "15 8 31 8"), (16, "21 7")):
        yield circle(
            centre,
            radius - inset,
            fill="none",
            stroke=paint.pale,
            stroke_width=2,
            stroke_dasharray=dashes,
            stroke_linecap="round",
            opacity=0.6,
        )
    yield circle(centre, radius - 21, fill=artwork.PAPER, stroke=paint.dark)
    waiting = (position.pawns[seat] or ()).count(NEST)
    for index, spot in enumerate(sorted(places.nest_spots, key=lambda spot: spot[::-1])):
        if index < waiting:
            yield artwork.pawn(seat, _placed(layout, spot), 17, f"{name} in the nest")
        else:
            yield artwork.seat_shape(seat, _placed(layout, spot), 13, fill=paint.pale, opacity=0.55)
    yield text(name, (x, y - 57), 14, fill=paint.dark, font_weight="bold")
    if seat in (position.winner or (position.turn,)):
        yield element(
            "rect", x=x - 42, y=y + 52, width=84, height=26, rx=13, fill=artwork.FRAME, stroke="#fff"
        )
        yield text(
            "winner" if position.winner else "to play", (x, y + 64.5), 15, fill="#fff", font_weight="bold"
        )


def _entry_arrow(layout: Layout, nest: Point, entry: Point, fill: str) -> str:
    """A point on the nest's rim that touches the side of its entry square."""
    is_beside = abs(entry[0] - nest[0]) > abs(entry[1] - nest[1])
    along, across = (0, 1) if is_beside else (1, 0)
    towards_nest = 1 if nest[along] > entry[along] else -1
    tip = entry[along] + towards_nest * (LANE / 2 + 2)
    base = tip + towards_nest * (layout.arm_length / 2 - layout.nest_radius) * CELL * 1.3
    corners = [(tip, entry[across]), (base, entry[across] - 17), (base, entry[across] + 17)]
    return polygon((corner if is_beside else corner[::-1] for corner in corners), fill=fill)

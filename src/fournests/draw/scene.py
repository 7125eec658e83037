"""A position as plain shapes in the order of painting, from which each kind of picture is written."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from fournests.draw.artwork import (
    FRAME,
    PAPER,
    SEAT_PAINTS,
    WHITE,
    Disc,
    Polygon,
    Shape,
    Words,
    artwork_of,
    mixed,
    seat_shape,
)
from fournests.draw.layout import layout_of
from fournests.draw.palette import Paint
from fournests.draw.plane import ORIGIN, Outline, Point, placed, polar
from fournests.draw.spots import RADIUS_IN_NEST, Spot, nest_spots, pawn_spots
from fournests.draw.squares import Pawns, square_index, squares_of
from fournests.draw.styles import STYLES, Style
from fournests.rules.state.board import NEST, Board
from fournests.text import Message
from fournests.text.message import DEFAULT_LANGUAGE

if TYPE_CHECKING:
    from fournests.rules.state.position import Position

MARGIN = 14


class Scene(NamedTuple):
    """A square picture about the origin. A round board leaves its corners unpainted."""

    reach: float
    """Half of its side."""
    shapes: list[Shape]


def scene_of(position: "Position", pawns: Pawns | None = None, language: str = DEFAULT_LANGUAGE) -> Scene:
    """The board with its pawns and whose turn it is. `pawns` stands in for the position's own in mid-roll."""
    board, style = position.rules.board, STYLES[artwork_of(position.rules)]
    layout, pawns = layout_of(board), position.pawns if pawns is None else pawns
    reach = layout.edge + MARGIN
    paints = [paint if row else _faded(paint, style) for paint, row in zip(SEAT_PAINTS, pawns, strict=False)]
    shapes: list[Shape] = (
        [Disc(ORIGIN, reach, style.colours.frame), Disc(ORIGIN, layout.edge, style.colours.table)]
        if layout.is_round
        else [
            Polygon(_box(ORIGIN, reach, reach, MARGIN), style.colours.frame),
            Polygon(_box(ORIGIN, layout.edge, layout.edge, 0), style.colours.table),
        ]
    )
    names = [Message(f"colour.{each}").text(language) for each in board.colours]
    for seat, paint in enumerate(paints):
        shapes += _nest(board, style, seat, paint, names[seat], _status(position, seat, language))
    if board.has_goal:
        shapes.append(Polygon(tuple(cell.centre for cell in layout.ring), None, style.colours.line, 4))
    squares = squares_of(board, pawns)
    for square in squares:
        seat_of_square = square.entry_of if square.owner is None else square.owner
        shapes += style.square(square, None if seat_of_square is None else paints[seat_of_square])
    for places, paint in () if board.has_goal else zip(layout.seats, paints, strict=True):
        shapes.append(Polygon(places.home_wedge, paint.full, paint.dark))
        shapes += [Disc(spot, 3, mixed(paint.full, paint.dark, 0.35)) for spot in places.home_spots]
    for spot in pawn_spots(board, pawns):
        index = square_index(board, spot.seat, spot.progress)
        if index is None:
            key = "picture.in_nest" if spot.progress == NEST else "picture.at_home"
            title = Message(key, colour=names[spot.seat])
        else:
            title = Message("picture.on", colour=names[spot.seat], place=squares[index].label)
        shapes += pawn_shapes(spot, title.text(language))
    return Scene(reach, shapes)


def pawn_shapes(spot: Spot, title: str = "") -> list[Shape]:
    """A pawn, with a white rim that lifts it off any ground. A pile shows its size."""
    seat, centre, radius = spot.seat, spot.centre, spot.radius
    paint = SEAT_PAINTS[seat]
    body = seat_shape(seat, centre, radius, paint.full, paint.dark, radius * 0.14)
    shapes: list[Shape] = [
        seat_shape(seat, centre, radius, WHITE, WHITE, radius * 0.45),
        replace(body, title=title),
    ]
    if spot.pile > 1:
        shapes.append(Words(str(spot.pile), centre, 1.4 * radius, paint.ink, bold=True))
    return shapes


def _faded(paint: Paint, style: Style) -> Paint:
    return Paint(*(mixed(shade, style.colours.table, 0.7) for shade in paint))


def _status(position: "Position", seat: int, language: str) -> str:
    if seat in (position.winner or ()):
        return Message("picture.winner").text(language)
    for place, side in enumerate(position.places, start=1):
        if seat in side:
            return Message(f"result.place.{place}").text(language)
    is_next = position.winner is None and seat == position.turn
    return Message("picture.to_play").text(language) if is_next else ""


def _nest(board: Board, style: Style, seat: int, paint: Paint, name: str, status: str) -> Iterator[Shape]:
    layout = layout_of(board)
    places, radius = layout.seats[seat], layout.nest_radius
    yield from style.nest(layout, places, paint, layout.ring[board.entry(seat) - 1].centre)
    for spot in nest_spots(board, seat):
        yield seat_shape(seat, spot, 0.8 * RADIUS_IN_NEST * radius, mixed(paint.pale, PAPER, 0.4))
    x, y = places.nest
    yield Words(name, (x, y - 0.59 * radius), max(0.15 * radius, 12), paint.dark, bold=True)
    if status:
        plate = (x, y + 0.58 * radius + 8)
        yield Polygon(_box(plate, 40, 13, 13), FRAME, WHITE)
        yield Words(status, plate, 15, WHITE, bold=True)


def _box(centre: Point, half_width: float, half_height: float, rounding: float) -> Outline:
    """A rectangle with round corners."""
    x, y = half_width - rounding, half_height - rounding
    outline: Outline = ()
    for quarter, corner in enumerate(((x, y), (-x, y), (-x, -y), (x, -y))):
        outline += placed(
            (polar(rounding, 90 * quarter + 15 * n) for n in range(7 if rounding else 1)), corner
        )
    return placed(outline, centre)

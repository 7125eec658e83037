"""How each artwork paints a square and a nest."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from fournests.draw.artwork import WHITE, Artwork, Disc, Polygon, Shape, Words, mixed
from fournests.draw.layout import Layout, SeatLayout
from fournests.draw.palette import BoardColours, Paint, board_colours
from fournests.draw.plane import Point, heading, placed, polar, star
from fournests.draw.squares import Square

NUMBER_SIZE = 15
NESTS, PARCHIS, LUDO, CIRCLES = map(board_colours, ("nests", "parchis", "ludo", "circles"))


class Style(NamedTuple):
    """One artwork. A square's paint is that of the seat whose home row or entry square it is."""

    colours: BoardColours
    square: Callable[[Square, Paint | None], Iterator[Shape]]
    nest: Callable[[Layout, SeatLayout, Paint, Point], Iterator[Shape]]
    """It is also given the middle of the entry square."""


def _number(square: Square, ink: str, size: float = NUMBER_SIZE) -> Iterator[Shape]:
    if not square.occupants:
        yield Words(square.label, square.cell.centre, size - 2 * (len(square.label) > 2), ink)


def _plain_square(square: Square, paint: Paint | None) -> Iterator[Shape]:
    fill, ink = (NESTS.safety, NESTS.safety_ink) if square.is_safety else (NESTS.paper, NESTS.faint_ink)
    if paint and square.owner is not None:
        fill, ink = paint.pale, paint.dark
    yield Polygon(square.cell.corners, fill, NESTS.line)
    if square.is_safety and not square.occupants:
        yield Disc(square.cell.centre, 13, NESTS.safety_disc)
    yield from _number(square, ink)


def _woven_nest(layout: Layout, places: SeatLayout, paint: Paint, entry: Point) -> Iterator[Shape]:
    centre, radius = places.nest, layout.nest_radius
    yield Polygon(
        placed(((1.17, 0), (0.9, 0.25), (0.9, -0.25)), centre, radius, heading(centre, entry)), paint.full
    )
    yield Disc(centre, radius, paint.full, paint.dark, 1.5)
    twig = (polar(0.82, 0), polar(0.91, 17), polar(0.97, 36), polar(0.885, 19))
    for degrees in range(0, 360, 18):
        yield Polygon(placed(twig, centre, radius, degrees), mixed(paint.full, paint.pale, 0.65))
    yield Disc(centre, 0.79 * radius, NESTS.paper, paint.dark)


def _spanish_square(square: Square, paint: Paint | None) -> Iterator[Shape]:
    fill = mixed(paint.full, WHITE, 0.4) if paint else PARCHIS.safety if square.is_safety else PARCHIS.paper
    yield Polygon(square.cell.corners, fill, PARCHIS.line)
    if square.is_safety and not square.occupants:
        yield Disc(square.cell.centre, 13, PARCHIS.safety_disc, PARCHIS.line)
    yield from _number(square, PARCHIS.safety_ink)


def _tiled_nest(layout: Layout, places: SeatLayout, paint: Paint, _entry: Point) -> Iterator[Shape]:
    centre, radius = places.nest, layout.nest_radius
    yield Polygon(places.yard, paint.pale, PARCHIS.line)
    yield Disc(centre, radius, paint.full, PARCHIS.line, 1.5)
    yield Polygon(placed(star(16, 0.84), centre, 0.96 * radius), WHITE)
    yield Disc(centre, 0.76 * radius, WHITE, paint.full, 3)


def _ludo_square(square: Square, paint: Paint | None) -> Iterator[Shape]:
    yield Polygon(square.cell.corners, mixed(paint.full, WHITE, 0.4) if paint else LUDO.paper, LUDO.line)
    if square.is_safety and not square.occupants:
        fill = LUDO.paper if paint else LUDO.safety_disc
        yield Polygon(placed(star(5, 0.55), square.cell.centre, 20), fill, LUDO.faint_ink)
    yield from _number(square, LUDO.safety_ink, NUMBER_SIZE - 1)


def _yard(layout: Layout, places: SeatLayout, paint: Paint, _entry: Point) -> Iterator[Shape]:
    yield Polygon(places.yard, paint.full, LUDO.line)
    if layout.is_round:
        yield Disc(places.nest, 0.88 * layout.nest_radius, WHITE, LUDO.line)
    else:
        corners = [polar(1.12, degrees) for degrees in range(45, 360, 90)]
        yield Polygon(placed(corners, places.nest, layout.nest_radius), WHITE, LUDO.line)


def _circle(square: Square, paint: Paint | None) -> Iterator[Shape]:
    fill = mixed(paint.full, WHITE, 0.4) if paint else CIRCLES.paper
    yield Disc(square.cell.centre, 0.42 * square.cell.length, fill, CIRCLES.line, 3)
    yield from _number(square, CIRCLES.safety_ink)


def _plain_nest(layout: Layout, places: SeatLayout, paint: Paint, _entry: Point) -> Iterator[Shape]:
    yield Disc(places.nest, 0.88 * layout.nest_radius, paint.pale, CIRCLES.line, 3)


STYLES: dict[Artwork, Style] = {
    "nests": Style(NESTS, _plain_square, _woven_nest),
    "parchis": Style(PARCHIS, _spanish_square, _tiled_nest),
    "ludo": Style(LUDO, _ludo_square, _yard),
    "circles": Style(CIRCLES, _circle, _plain_nest),
}

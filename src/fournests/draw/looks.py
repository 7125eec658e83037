"""How each artwork paints a square and a nest."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from fournests.draw import artwork
from fournests.draw.artwork import PAPER, WHITE, Artwork, Disc, Paint, Polygon, Shape, Words, mixed
from fournests.draw.layout import Layout, SeatLayout
from fournests.draw.plane import Point, heading, placed, polar, star
from fournests.draw.squares import Square

NUMBER_SIZE = 15
BLACK_LINE = "#2f2a26"
GREY = "#c9c7c2"


class Look(NamedTuple):
    """One artwork. A square's paint is that of the seat whose home row or entry square it is."""

    table: str
    square: Callable[[Square, Paint | None], Iterator[Shape]]
    nest: Callable[[Layout, SeatLayout, Paint, Point], Iterator[Shape]]
    """It is also given the middle of the entry square."""


def _number(square: Square, ink: str, size: float = NUMBER_SIZE) -> Iterator[Shape]:
    if not square.occupants:
        yield Words(square.label, square.cell.centre, size - 2 * (len(square.label) > 2), ink)


def _plain_square(square: Square, paint: Paint | None) -> Iterator[Shape]:
    fill, ink = (artwork.SAFETY, artwork.SAFETY_INK) if square.is_safety else (PAPER, artwork.INK)
    if paint and square.owner is not None:
        fill, ink = paint.pale, paint.dark
    yield Polygon(square.cell.corners, fill, artwork.LINE)
    if square.is_safety and not square.occupants:
        yield Disc(square.cell.centre, 13, artwork.SAFETY_RING)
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
    yield Disc(centre, 0.79 * radius, PAPER, paint.dark)


def _spanish_square(square: Square, paint: Paint | None) -> Iterator[Shape]:
    fill = mixed(paint.full, WHITE, 0.4) if paint else GREY if square.is_safety else WHITE
    yield Polygon(square.cell.corners, fill, BLACK_LINE)
    if square.is_safety and not square.occupants:
        yield Disc(square.cell.centre, 13, WHITE, BLACK_LINE)
    yield from _number(square, BLACK_LINE)


def _tiled_nest(layout: Layout, places: SeatLayout, paint: Paint, _entry: Point) -> Iterator[Shape]:
    centre, radius = places.nest, layout.nest_radius
    yield Polygon(places.yard, paint.pale, BLACK_LINE)
    yield Disc(centre, radius, paint.full, BLACK_LINE, 1.5)
    yield Polygon(placed(star(16, 0.84), centre, 0.96 * radius), WHITE)
    yield Disc(centre, 0.76 * radius, WHITE, paint.full, 3)


def _ludo_square(square: Square, paint: Paint | None) -> Iterator[Shape]:
    yield Polygon(square.cell.corners, mixed(paint.full, WHITE, 0.4) if paint else WHITE, BLACK_LINE)
    if square.is_safety and not square.occupants:
        yield Polygon(placed(star(5, 0.55), square.cell.centre, 20), WHITE if paint else "#e2e0db", "#8a857c")
    yield from _number(square, BLACK_LINE, NUMBER_SIZE - 1)


def _yard(layout: Layout, places: SeatLayout, paint: Paint, _entry: Point) -> Iterator[Shape]:
    yield Polygon(places.yard, paint.full, BLACK_LINE)
    if layout.is_round:
        yield Disc(places.nest, 0.88 * layout.nest_radius, WHITE, BLACK_LINE)
    else:
        corners = [polar(1.12, degrees) for degrees in range(45, 360, 90)]
        yield Polygon(placed(corners, places.nest, layout.nest_radius), WHITE, BLACK_LINE)


LOOKS: dict[Artwork, Look] = {
    "nests": Look(artwork.TABLE, _plain_square, _woven_nest),
    "parchis": Look(WHITE, _spanish_square, _tiled_nest),
    "ludo": Look(WHITE, _ludo_square, _yard),
}

"""The icon for a home screen, which must be pixels: the four nests of ``web/icon.svg``."""

from io import BytesIO

from fournests.draw.artwork import SEAT_PAINTS, Disc, Polygon, Shape
from fournests.draw.plane import Point, placed, turned
from fournests.draw.raster import Rasteriser
from fournests.draw.scene import pawn_shapes
from fournests.draw.spots import Spot
from fournests.rules.state.board import NEST

GROUND = "#fbf3df"
CENTRES = ((14, 14), (14, -14), (-14, -14), (-14, 14))
TWIG: tuple[Point, ...] = ((7.2, 0), (9.3, -0.3), (9.6, 6.4), (5.6, 12.8), (4.2, 11.4), (7.4, 6))
TWIGS = 8


def icon_png(size: int, *, maskable: bool = False) -> bytes:
    """A maskable one keeps within the circle that a launcher may cut it to."""
    shapes = [shape for seat, centre in enumerate(CENTRES) for shape in _nest(seat, centre)]
    file = BytesIO()
    picture = Rasteriser(43 if maskable else 33, (size, size), GROUND).paint(shapes)
    picture.convert("RGB").quantize(128).save(file, "PNG")
    return file.getvalue()


def _nest(seat: int, centre: Point) -> list[Shape]:
    paint = SEAT_PAINTS[seat]
    twigs = ([turned(point, 360 * each / TWIGS) for point in TWIG] for each in range(TWIGS))
    return [
        Disc(centre, 12.7, paint.dark),
        Disc(centre, 7.7, "#ffffff"),
        *(Polygon(placed(twig, centre, 1), paint.full) for twig in twigs),
        *pawn_shapes(Spot(seat, NEST, centre, 4.6)),
    ]

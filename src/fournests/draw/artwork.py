"""The colours of pictures, the shapes that they are made of, and which artwork goes with which game."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypeAlias

from fournests.draw import palette
from fournests.draw.plane import Outline, Point, placed, star, turned

if TYPE_CHECKING:
    from fournests.rules.switches.ruleset import Rules

Artwork: TypeAlias = Literal["nests", "parchis", "ludo", "circles"]

SPANISH_PRESETS = ("parchis", "parchis2")

SEAT_PAINTS = palette.SEAT_PAINTS
_USUAL = palette.board_colours("nests")
FRAME, PAPER, LINE, INK = _USUAL.frame, _USUAL.paper, _USUAL.line, _USUAL.ink
WHITE = "#ffffff"

_PAWN_OUTLINES: tuple[Outline | None, ...] = (
    None,
    ((-0.85, -0.85), (0.85, -0.85), (0.85, 0.85), (-0.85, 0.85)),
    ((0, -1), (1.05, 0.85), (-1.05, 0.85)),
    ((0, -1.1), (1.05, 0), (0, 1.1), (-1.05, 0)),
    placed(star(5, 0.58), (0, 0.08), 1.15),
    tuple(
        turned(corner, degrees)
        for degrees in range(0, 360, 90)
        for corner in ((-0.42, -0.42), (-0.42, -1), (0.42, -1))
    ),
)


@dataclass(frozen=True)
class Polygon:
    """A closed shape with straight sides. Colours are "#rrggbb", and a title is for a tooltip."""

    corners: Outline
    fill: str | None = None
    stroke: str | None = None
    width: float = 1
    title: str = ""


@dataclass(frozen=True)
class Disc:
    """A circle, painted like a `Polygon`."""

    centre: Point
    radius: float
    fill: str | None = None
    stroke: str | None = None
    width: float = 1
    title: str = ""


@dataclass(frozen=True)
class Words:
    """Text centred on a point."""

    words: str
    centre: Point
    size: float
    fill: str
    bold: bool = False


Shape: TypeAlias = Polygon | Disc | Words


def artwork_of(rules: "Rules") -> Artwork:
    """The look of the board that people know these rules from."""
    if rules.track != "classic":
        return rules.track
    return "parchis" if rules.name in SPANISH_PRESETS else "nests"


def mixed(colour: str, other: str, share: float) -> str:
    """A colour with this share of another in it."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(own + (added - own) * share) for own, added in pairs).hex()


def seat_shape(
    seat: int, centre: Point, radius: float, fill: str, stroke: str | None = None, width: float = 1
) -> Polygon | Disc:
    """A circle, square, triangle, diamond, star or cross, so that seats can be told apart without colour."""
    if (outline := _PAWN_OUTLINES[seat]) is None:
        return Disc(centre, radius, fill, stroke, width)
    return Polygon(placed(outline, centre, radius), fill, stroke, width)

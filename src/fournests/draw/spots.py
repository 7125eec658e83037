"""Where pawns stand: in their nests, at home, and side by side on a square."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from fournests.draw.layout import layout_of
from fournests.draw.palette import PAGE_BOARD
from fournests.draw.plane import Outline, Point, placed
from fournests.draw.squares import Pawns, square_index, squares_of
from fournests.rules.state.board import NEST, Board

_SOURCE = (PAGE_BOARD / "spots.js").read_text(encoding="utf-8")
TABLE = json.loads(_SOURCE.partition("export const SPOTS =")[2].rstrip().removesuffix(";"))
"""The page's own, which explains it."""

BODY = 0.82
"""A radius in the table takes in the pawn's rim. This share of it is the body, which a `Spot` gives."""
RADIUS_IN_NEST = BODY * TABLE["nest"]["radius"] / TABLE["nest"]["size"]
"""For a nest of radius 1."""


class CrowdedSpot(NamedTuple):
    """One pawn among those on a square."""

    offset: Point
    """Across the lane, and along it."""
    radius: float
    pile: int


class Spot(NamedTuple):
    """One pawn in a picture."""

    seat: int
    progress: int
    centre: Point
    radius: float
    pile: int = 1
    """How many pawns stand on this very spot."""


def nest_spots(board: Board, seat: int) -> Outline:
    """The four places in a seat's nest."""
    layout = layout_of(board)
    return placed(TABLE["nest"]["spots"], layout.seats[seat].nest, layout.nest_radius / TABLE["nest"]["size"])


def pawn_spots(board: Board, pawns: Pawns) -> list[Spot]:
    """Every pawn in play."""
    layout = layout_of(board)
    free: dict[int | None, list[tuple[Point, float, int]]] = {}
    for index, square in enumerate(squares_of(board, pawns)):
        if square.occupants:
            cell = square.cell
            free[index] = [
                (placed([offset], cell.centre, degrees=cell.angle)[0], radius, pile)
                for offset, radius, pile in crowded_spots(square.occupants, cell.breadth, cell.length)
            ]
    spots = []
    for seat, row in enumerate(pawns):
        own = {
            NEST: [(centre, RADIUS_IN_NEST * layout.nest_radius, 1) for centre in nest_spots(board, seat)],
            board.home: [
                (centre, BODY * layout.home_pawn_radius, 1) for centre in layout.seats[seat].home_spots
            ],
        }
        for progress in row or ():
            unused = own.get(progress) or free[square_index(board, seat, progress)]
            spots.append(Spot(seat, progress, *unused.pop(0)))
    return spots


def crowded_spots(seats: Sequence[int], breadth: float, length: float) -> list[CrowdedSpot]:
    """For each pawn on one square, given by its seat. In a large crowd, each colour makes one pile."""
    is_piled = len(seats) > TABLE["most_without_piles"]
    piles = list(dict.fromkeys(seats)) if is_piled else seats
    is_even = length >= TABLE["even_from_length"] and breadth < TABLE["even_below_ratio"] * length
    shape = "even" if is_even else "oblong"
    width = max(breadth - TABLE["margin"], TABLE["least_width"][shape] * length)
    row = TABLE["crowds"][shape][len(piles) - 1]
    radius = BODY * min(TABLE["largest_radius"], row["radius"][0] * width, row["radius"][1] * length)
    offsets = [(x * width, y * length) for x, y in row["spots"]]
    if is_piled:
        return [CrowdedSpot(offsets[piles.index(seat)], radius, seats.count(seat)) for seat in seats]
    return [CrowdedSpot(offset, radius, 1) for offset in offsets]

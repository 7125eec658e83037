"""A position as an array of pixels, for videos of episodes. It needs no imaging library."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from fournests.draw import artwork
from fournests.draw.artwork import SEAT_PAINTS
from fournests.draw.layout import LANES, Point, layout_of
from fournests.draw.squares import squares_of
from fournests.rules.board import NEST
from fournests.rules.position import Position

Pixels: TypeAlias = NDArray[np.uint8]

CELL = 32
"""Pixels to a cell. Video encoders want sides that divide by 16."""
PAWN_RADIUS = 0.4
RIM = 0.06


def position_pixels(position: Position) -> Pixels:
    """Rows of red, green and blue. A dark rim marks the nest of the seat to play, or of the winners."""
    board = position.rules.board
    layout = layout_of(board)
    image = np.full((layout.size * CELL, layout.size * CELL, 3), _rgb(artwork.TABLE))
    _box(image, layout.centre, LANES, artwork.PAPER)
    for square in squares_of(board, position.pawns):
        ground = artwork.SAFETY if square.is_safety else artwork.PAPER
        _box(image, square.cell, 1, ground if square.owner is None else SEAT_PAINTS[square.owner].pale)
        radius, offsets = artwork.huddle(len(square.occupants) or 1, CELL + 4, CELL + 4)
        for seat, (x, y) in zip(square.occupants, offsets, strict=False):
            _pawn(image, seat, (square.cell[0] + x / CELL, square.cell[1] + y / CELL), radius / CELL)
    for seat in position.seats:
        places, row = layout.seats[seat], position.pawns[seat] or ()
        if seat in (position.winner or (position.turn,)):
            _disc(image, places.nest, layout.nest_radius + 4 * RIM, artwork.FRAME)
        _disc(image, places.nest, layout.nest_radius, SEAT_PAINTS[seat].pale)
        for spot in places.nest_spots[: row.count(NEST)]:
            _pawn(image, seat, spot, PAWN_RADIUS)
        for spot in places.home_spots[: row.count(board.home)]:
            _pawn(image, seat, spot, PAWN_RADIUS * 0.6)
    return image


def _rgb(colour: str) -> Pixels:
    return np.frombuffer(bytes.fromhex(colour.removeprefix("#")), dtype=np.uint8)


def _box(image: Pixels, centre: Point, cells: int, colour: str) -> None:
    left, top = (round((middle + 0.5 - cells / 2) * CELL) for middle in centre)
    box = image[top : top + cells * CELL, left : left + cells * CELL]
    box[:] = _rgb(artwork.LINE)
    box[1:-1, 1:-1] = _rgb(colour)


def _disc(image: Pixels, centre: Point, radius: float, colour: str) -> None:
    along = (np.arange(len(image)) + 0.5) / CELL - 0.5
    columns, rows = (np.flatnonzero(abs(along - middle) <= radius) for middle in centre)
    inside = np.hypot(along[columns] - centre[0], along[rows, None] - centre[1]) <= radius
    image[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1][inside] = _rgb(colour)


def _pawn(image: Pixels, seat: int, centre: Point, radius: float) -> None:
    _disc(image, centre, radius, SEAT_PAINTS[seat].dark)
    _disc(image, centre, radius - RIM, SEAT_PAINTS[seat].full)

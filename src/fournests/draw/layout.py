"""The geometry of a board, as plain data that every picture of it shares.

The origin is the middle, and a board is about 700 across. Four arms make a cross; five or six make a star.
Seat 0 has the bottom arm, and each later seat is the same turned on in the direction of travel.

To make squares as large as a phone allows, lanes are wider than squares are long, and each arm's last
squares reach into the crossing, where they meet those of the next arm in a mitre.
"""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from fournests.draw.plane import ORIGIN, Outline, Point, polar, turned
from fournests.rules.state.board import Board


@dataclass(frozen=True)
class Cell:
    """A square of the ring or of a home row."""

    centre: Point
    corners: Outline
    """The two nearer the middle of the board, and then the two further out."""
    angle: float
    """The direction across the lane, away from the home row."""
    breadth: float
    """Across the lane, where pawns stand side by side."""
    length: float


@dataclass(frozen=True)
class SeatLayout:
    """One seat's share of the board."""

    stretch: tuple[Cell, ...]
    """Its share of the ring, in order of number."""
    home_row: tuple[Cell, ...]
    """From H1 inwards."""
    yard: Outline
    """The corner between two arms that holds its nest."""
    nest: Point
    home_wedge: Outline
    """Its share of the centre."""
    home_spots: Outline


@dataclass(frozen=True)
class Layout:
    """Where each place of a board lies."""

    edge: float
    """From the middle to the edge: a round board's radius, or half a square one's side."""
    is_round: bool
    seat_angle: float
    """The turn from each seat to the next."""
    nest_radius: float
    home_pawn_radius: float
    seats: tuple[SeatLayout, ...]

    @property
    def ring(self) -> tuple[Cell, ...]:
        """From square 1 onwards."""
        return tuple(cell for seat in self.seats for cell in seat.stretch)


class _Proportions(NamedTuple):
    length: float
    lane: float
    is_mitred: bool = True


_PROPORTIONS = {
    # By the rows in an arm, and the number of arms.
    (8, 4): _Proportions(34, 66),
    (8, 5): _Proportions(33, 58),
    (8, 6): _Proportions(32, 51),
    (4, 4): _Proportions(62, 62, is_mitred=False),
    (6, 4): _Proportions(45, 45, is_mitred=False),
    (6, 5): _Proportions(42, 58),
    (6, 6): _Proportions(40, 54),
}
_ARC_STEPS = 6


def arm_rows(board: Board) -> int:
    """How many rows of three squares an arm has: a lane in, the home row, and a lane out."""
    return (board.squares_per_seat - 1) // 2


def squares_past_tip(board: Board) -> int:
    """How many squares lie between the tip of seat 0's arm and square 1."""
    return (1 - board.entry(0) - board.last_ring) % board.ring


@cache
def layout_of(board: Board) -> Layout:
    """Lay out any board."""
    rows, seat_angle = arm_rows(board), 360 / board.seats
    length, lane, is_mitred = _PROPORTIONS[rows, board.seats]
    slope, half_arm = math.tan(math.pi / board.seats), 1.5 * lane
    hub = half_arm / slope - (length if is_mitred else 0)
    tip = hub + rows * length
    is_round = board.seats > 4
    edge = math.hypot(tip, half_arm) if is_round else tip

    # Seat 0 is laid out for travel counter-clockwise, and mirrored afterwards if need be.
    def cell(side: int, row: int) -> Cell:
        near = hub + row * length
        return _cell(
            side, near, near + length, lane, mitre=min(half_arm, near * slope) if is_mitred else half_arm
        )

    next_arm = [*(cell(-1, row) for row in range(rows)), cell(0, rows - 1), cell(1, rows - 1)]
    # With goal squares, the ring turns on a square of the crossing, and the home row runs on into it.
    innermost = -board.has_goal
    way = [
        *(cell(1, row) for row in reversed(range(innermost, rows))),
        *_moved_cells(next_arm, -seat_angle, False),
    ]
    yard, nest, nest_radius = _yard(board.seats, half_arm, tip, edge if is_round else None)
    home_row = tuple(cell(0, row) for row in reversed(range(innermost, rows - 1)))
    hub += innermost * length
    home_spots, home_pawn_radius = _home_spots(hub, slope)
    first = SeatLayout(
        stretch=tuple(way[squares_past_tip(board) :][: board.squares_per_seat]),
        home_row=home_row,
        yard=yard,
        nest=nest,
        home_wedge=(ORIGIN, (-hub * slope, hub), (hub * slope, hub)),
        home_spots=home_spots,
    )
    seats = (_seat(first, -seat * seat_angle, board.clockwise) for seat in range(board.seats))
    return Layout(
        edge=round(edge, 2),
        is_round=is_round,
        seat_angle=seat_angle if board.clockwise else -seat_angle,
        nest_radius=round(nest_radius, 2),
        home_pawn_radius=round(home_pawn_radius, 2),
        seats=tuple(seats),
    )


def _cell(side: int, near: float, far: float, lane: float, mitre: float) -> Cell:
    """A square of the bottom arm: to the left of the home row (-1), in it (0), or to its right (1)."""
    inner, outer = (abs(side) - 0.5) * lane, (abs(side) + 0.5) * lane
    mitre, sign = min(outer, mitre), side or 1
    breadth = (mitre + outer) / 2 - inner
    corners = ((inner, near), (mitre, near), (outer, far), (inner, far))
    return Cell(
        centre=(sign * (inner + breadth / 2), (near + far) / 2),
        corners=tuple((sign * x, y) for x, y in corners),
        angle=90 - 90 * sign,
        breadth=round(breadth, 2),
        length=far - near,
    )


def _yard(arms: int, half_arm: float, tip: float, radius: float | None) -> tuple[Outline, Point, float]:
    """The corner to the right of the bottom arm, and the middle and radius of the nest that fits in it."""
    half_angle, sine = 180 / arms, math.sin(math.pi / arms)
    middle, apex = 90 - half_angle, half_arm / sine
    if radius is None:
        room = (tip - half_arm) / 2
        rim: Outline = ((half_arm, tip), (tip, tip), (tip, half_arm))
    else:
        room = (radius - apex) / (1 + 1 / sine)
        spread = half_angle - math.degrees(math.asin(half_arm / radius))
        rim = tuple(polar(radius, middle + spread * (1 - 2 * n / _ARC_STEPS)) for n in range(_ARC_STEPS + 1))
    return (polar(apex, middle), *rim), polar(apex + room / sine, middle), room * (0.93 if radius else 0.875)


def _home_spots(hub: float, slope: float) -> tuple[Outline, float]:
    """Places for four pawns in the bottom wedge of the centre, and the radius that fits."""
    radius = hub * slope / (3.6 + 1.6 * slope)
    row, pitch = hub - 1.2 * radius, 2.2 * radius
    return ((0, row), (-pitch, row), (pitch, row), (0, row - pitch)), radius


def _mover(degrees: float, mirror: bool) -> Callable[[Point], Point]:
    def moved(point: Point) -> Point:
        x, y = turned(point, degrees)
        return round(-x if mirror else x, 2), round(y, 2)

    return moved


def _moved_cells(cells: Iterable[Cell], degrees: float, mirror: bool) -> tuple[Cell, ...]:
    moved = _mover(degrees, mirror)
    return tuple(
        replace(
            cell,
            centre=moved(cell.centre),
            corners=tuple(map(moved, cell.corners)),
            angle=(180 - cell.angle - degrees if mirror else cell.angle + degrees) % 360,
        )
        for cell in cells
    )


def _seat(first: SeatLayout, degrees: float, mirror: bool) -> SeatLayout:
    moved = _mover(degrees, mirror)
    return SeatLayout(
        stretch=_moved_cells(first.stretch, degrees, mirror),
        home_row=_moved_cells(first.home_row, degrees, mirror),
        yard=tuple(map(moved, first.yard)),
        nest=moved(first.nest),
        home_wedge=tuple(map(moved, first.home_wedge)),
        home_spots=tuple(map(moved, first.home_spots)),
    )

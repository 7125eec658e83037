import math
from itertools import combinations, pairwise

import pytest

from fournests.draw.grid import grid_of
from fournests.draw.layout import layout_of
from fournests.draw.plane import ORIGIN
from fournests.draw.spots import nest_spots
from fournests.draw.squares import square_index, squares_of
from fournests.rules.state.board import CROSS, NEST, board_for

LUDO = board_for("ludo", 4, True)
BOARDS = {
    f"{track}-{seats}": board_for(track, seats, True) for track in ("classic", "ludo") for seats in (4, 5, 6)
}
each_board = pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)


def sides(outline):
    return pairwise([*outline, outline[0]])


def area(outline):
    return abs(sum(x * next_y - y * next_x for (x, y), (next_x, next_y) in sides(outline))) / 2


def depth(outline, point):
    """How far a point is inside a convex outline; negative outside it."""
    turns = [
        ((to[0] - start[0]) * (point[1] - start[1]) - (to[1] - start[1]) * (point[0] - start[0]))
        / math.dist(start, to)
        for start, to in sides(outline)
    ]
    return max(min(turns), -max(turns))


def shared_corners(one, other):
    return sum(math.dist(corner, another) < 0.05 for corner in one for another in other)


def way_of(board, seat):
    squares = squares_of(board, ())
    return [squares[square_index(board, seat, progress)] for progress in range(1, board.home)]


@each_board
def test_squares_yards_and_the_centre_cover_the_board_and_do_not_overlap(board):
    layout = layout_of(board)
    parts = [square.cell.corners for square in squares_of(board, ())]
    parts += [outline for seat in layout.seats for outline in (seat.yard, seat.home_wedge)]
    whole = (math.pi if layout.is_round else 4) * layout.edge**2
    assert sum(map(area, parts)) == pytest.approx(whole, rel=0.02 if layout.is_round else 1e-4)
    for square in squares_of(board, ()):
        assert [part for part in parts if depth(part, square.cell.centre) > 0] == [square.cell.corners]


@each_board
def test_each_square_of_a_pawns_way_shares_a_side_with_the_next_and_the_last_with_home(board):
    for seat, places in enumerate(layout_of(board).seats):
        way = [square.cell.corners for square in way_of(board, seat)]
        shared = [shared_corners(*pair) for pair in pairwise(way)]
        # As on any Ludo board, the squares at an inner corner of its cross meet at a point.
        assert shared.count(1) == (4 if board is LUDO else 0)
        assert set(shared) <= {1, 2}
        assert all(abs(depth(places.home_wedge, corner)) < 0.05 for corner in way[-1][:2])


@each_board
def test_seat_0_is_at_the_bottom_and_pawns_travel_the_way_that_the_board_says(board):
    layout = layout_of(board)
    x, y = layout.seats[0].home_row[0].centre
    assert (x, y > 0) == (0, True)
    assert (layout.seats[1].home_row[0].centre[0] < 0) == board.clockwise == (layout.seat_angle > 0)


@each_board
def test_a_nest_fits_in_the_yard_beside_its_entry_square(board):
    layout = layout_of(board)
    for seat, places in enumerate(layout.seats):
        assert depth(places.yard, places.nest) > layout.nest_radius
        entry = way_of(board, seat)[0].cell
        assert sum(abs(depth(places.yard, corner)) < 0.05 for corner in entry.corners) == 2
        assert all(math.dist(spot, places.nest) < layout.nest_radius / 2 for spot in nest_spots(board, seat))


@each_board
def test_four_pawns_fit_in_each_seats_share_of_the_centre(board):
    layout = layout_of(board)
    for places in layout.seats:
        assert len(places.home_spots) == 4
        assert all(
            depth(places.home_wedge, spot) > 0.7 * layout.home_pawn_radius for spot in places.home_spots
        )
        assert all(
            math.dist(*pair) > 2 * layout.home_pawn_radius for pair in combinations(places.home_spots, 2)
        )


@each_board
def test_a_squares_angle_points_across_its_lane(board):
    for square in squares_of(board, ()):
        (x, y), (outer_x, outer_y) = square.cell.corners[:2]
        turn = math.radians(square.cell.angle) - math.atan2(outer_y - y, outer_x - x)
        assert math.cos(turn) == pytest.approx(1)
        assert math.dist(square.cell.corners[0], ORIGIN) < math.dist(square.cell.corners[3], ORIGIN)


@each_board
def test_on_the_grid_each_square_has_a_place_of_its_own_next_to_the_one_before(board):
    grid = grid_of(board)
    assert len(set(grid.squares)) == len(squares_of(board, ()))
    assert all(0 <= x < grid.width and 0 <= y < grid.height for x, y in grid.squares)
    for seat in range(board.seats):
        jumps = [{one.place, other.place} for one, other in pairwise(way_of(board, seat))]
        far = [ends for ends in jumps if math.dist(*ends) > 1.5]
        assert far == ([] if grid.is_cross else [{(0, 0), (0, grid.height - 1)}])


def test_the_grids_of_the_crosses_are_those_of_the_printed_boards():
    assert [grid_of(CROSS).squares[n - 1] for n in (5, 68, 17, 34)] == [(10, 14), (9, 18), (18, 9), (9, 0)]
    assert [grid_of(LUDO).squares[n - 1] for n in (1, 51, 52, 14)] == [(6, 13), (7, 14), (6, 14), (1, 6)]


def test_pawns_in_the_nest_and_at_home_are_on_no_square():
    assert square_index(CROSS, 0, NEST) is None
    assert square_index(CROSS, 0, CROSS.home) is None

import json
import math
from dataclasses import asdict

import pytest

from fournests.draw.layout import cell_at, layout_of
from fournests.rules.board import CROSS, NEST

LAYOUT = layout_of(CROSS)
each_seat = pytest.mark.parametrize("seat", range(CROSS.seats))


def nearest_seat(point):
    return min(range(CROSS.seats), key=lambda seat: math.dist(LAYOUT.seats[seat].nest, point))


def test_the_squares_fill_the_four_arms_exactly_once():
    cells = [*LAYOUT.ring, *(cell for seat in LAYOUT.seats for cell in seat.home_row)]
    arms = [(x, y) for x in range(19) for y in range(19) if (8 <= x <= 10) != (8 <= y <= 10)]
    assert sorted(cells) == arms


def test_each_square_touches_the_next_and_only_the_inner_corners_are_diagonal():
    gaps = {n: math.dist(LAYOUT.square(n), LAYOUT.square(n % 68 + 1)) for n in range(1, 69)}
    assert {n: gap for n, gap in gaps.items() if gap != 1} == dict.fromkeys((8, 25, 42, 59), math.sqrt(2))


def test_pawns_travel_counter_clockwise_on_screen():
    bottom, right, top, left = (9, 18), (18, 9), (9, 0), (0, 9)
    assert [LAYOUT.square(number) for number in (68, 17, 34, 51)] == [bottom, right, top, left]


@pytest.mark.parametrize(("seat", "turning"), [(0, 68), (1, 17), (2, 34), (3, 51)])
def test_a_home_row_runs_straight_from_the_seats_last_square_to_the_centre(seat, turning):
    path = [cell_at(CROSS, seat, progress) for progress in range(CROSS.last_ring, CROSS.home)]
    assert path == [LAYOUT.square(turning), *LAYOUT.seats[seat].home_row]
    assert [math.dist(cell, LAYOUT.centre) for cell in path] == [9, 8, 7, 6, 5, 4, 3, 2]


@each_seat
def test_an_entry_square_lies_beside_its_own_nest(seat):
    entry = cell_at(CROSS, seat, 1)
    assert nearest_seat(entry) == seat
    assert math.dist(entry, LAYOUT.seats[seat].nest) < LAYOUT.nest_radius + 1.5


@each_seat
def test_a_nest_holds_four_spots_and_covers_no_square(seat):
    places = LAYOUT.seats[seat]
    assert len(set(places.nest_spots)) == 4
    assert all(math.dist(spot, places.nest) < LAYOUT.nest_radius for spot in places.nest_spots)
    assert all(math.dist(cell, places.nest) > LAYOUT.nest_radius + 0.5 for cell in LAYOUT.ring)


@each_seat
def test_a_seats_four_spots_at_home_are_in_the_centre_and_face_its_home_row(seat):
    spots = LAYOUT.seats[seat].home_spots
    assert len(set(spots)) == 4
    for spot in spots:
        assert all(7.5 < coordinate < 10.5 for coordinate in spot)
        distances = [math.dist(spot, other.home_row[-1]) for other in LAYOUT.seats]
        assert distances.index(min(distances)) == seat


def test_pawns_in_the_nest_and_at_home_are_on_no_cell():
    assert cell_at(CROSS, 0, NEST) is None
    assert cell_at(CROSS, 0, CROSS.home) is None


def test_the_layout_can_be_sent_as_json():
    sent = json.loads(json.dumps(asdict(LAYOUT)))
    assert sent["ring"][4] == [10, 14]
    assert sent["seats"][0]["home_row"][0] == [9, 17]

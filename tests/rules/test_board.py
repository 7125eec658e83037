"""The board, the seats, and how a game is set out."""

import pytest

from fournests import Position, Rules
from fournests.rules.state.board import CROSS
from fournests.rules.switches.presets import VARIANTS
from tests.support import places


def test_progress_maps_to_the_numbered_squares_and_back():
    for seat in range(4):
        for progress in range(1, 65):
            square = (3 + 17 * seat + progress) % 68 + 1
            assert (CROSS.square(seat, progress), CROSS.progress(seat, square)) == (square, progress)


def test_each_colour_enters_and_turns_in_at_its_own_squares():
    assert [CROSS.entry(seat) for seat in range(4)] == [5, 22, 39, 56]
    assert [CROSS.square(seat, 64) for seat in range(4)] == [68, 17, 34, 51]


def test_there_are_twelve_safety_squares():
    assert CROSS.safeties == {5, 12, 17, 22, 29, 34, 39, 46, 51, 56, 63, 68}


def test_the_nest_the_home_row_and_home_are_off_the_ring():
    assert {CROSS.square(0, progress) for progress in (0, 65, 71, 72)} == {None}
    assert [square for square in range(1, 69) if CROSS.progress(0, square) is None] == [1, 2, 3, 4]


def test_a_game_starts_with_every_pawn_in_its_nest():
    start = Position.start(Rules.preset())
    assert (start.pawns, start.turn, start.doubles, start.winner) == (((0, 0, 0, 0),) * 4, 0, 0, None)


def test_two_players_sit_opposite():
    assert Position.start(Rules.preset(), 2).seats == (0, 2)


def test_players_may_choose_their_seats_and_the_lowest_starts():
    start = Position.start(Rules.preset(), [3, 2])
    assert (start.seats, start.turn) == ((2, 3), 2)


@pytest.mark.parametrize("racing", [1, 2, 3, 4])
def test_pawns_beyond_the_pawn_count_start_at_home(racing):
    assert places(Position.start(Rules.preset(pawn_count=racing)), "blue") == ",".join(["nest"] * racing)


@pytest.mark.parametrize(("ahead", "expected"), [(1, "nest,nest,nest,22"), (2, "nest,nest,22,22")])
def test_a_head_start_puts_pawns_on_the_entry_square(ahead, expected):
    assert places(Position.start(Rules.preset(head_start=ahead)), "blue") == expected


def test_the_short_game_races_two_pawns_with_one_already_out():
    assert places(Position.start(Rules.preset(**VARIANTS["short"])), "red") == "nest,5"

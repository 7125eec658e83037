"""Spending the dice, and the way home."""

import pytest

from fournests import OutOfOrder
from tests.support import offered, places, played, targets


def test_either_die_or_their_total_moves_any_pawn():
    assert targets("red:20,30 yellow:50", (1, 3)) == {21, 23, 24, 31, 33, 34}


def test_one_pawn_may_take_both_dice_and_capture_where_it_first_stops():
    end = played("red:20 yellow:23", (3, 4), "20x23 23-27").finish()
    assert (places(end, "red"), places(end, "yellow")) == ("27", "nest")


def test_a_total_stops_nowhere_between():
    assert places(played("red:20 yellow:23,24", (3, 4), "20-27").finish(), "yellow") == "23,24"


def test_a_total_crosses_squares_that_neither_die_may_stop_on():
    assert offered("red:nest,26 yellow:29", (3, 3), shared_safeties=False) == {"26-32"}


def test_a_total_needs_both_dice_unspent():
    assert targets("red:20,30 yellow:50", (1, 3), "20-21") == {24, 33}


def test_without_total_moves_each_die_is_a_step_of_its_own():
    assert targets("red:20 yellow:50", (1, 3), total_move=False) == {21, 23}


def test_moving_is_compulsory():
    with pytest.raises(OutOfOrder, match="The roll is not over: 21-24 can be played"):
        played("red:20 yellow:50", (1, 3), "20-21").finish()


def test_the_ring_runs_on_from_68_to_1():
    assert targets("red:20 yellow:67 turn:yellow", (1, 3)) == {68, 2, 3}


def test_a_pawn_turns_into_its_home_row():
    assert targets("red:67 yellow:50", (1, 3)) == {68, "H2", "H3"}


def test_home_takes_an_exact_count():
    assert targets("red:H5 yellow:50", (3, 4)) == {"home"}
    assert targets("red:H5 yellow:50", (4, 6)) == set()


def test_any_number_of_pawns_fit_at_home():
    assert places(played("red:H5,H7 yellow:50", (3, 1), "H5-home H7-home"), "red") == ""


def test_a_side_wins_at_once_with_a_die_to_spare():
    roll = played("red:H5 yellow:50", (3, 1), "H5-home")
    assert (roll.steps(), roll.lost(), roll.finish().winner) == ((), (), (0,))


def test_nobody_throws_after_the_win():
    with pytest.raises(OutOfOrder, match="The game is over"):
        played("red:H5 yellow:50", (3, 1), "H5-home").finish().throw(1, 2)

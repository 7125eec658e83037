"""The extra counts for a capture and for a pawn brought home."""

import pytest

from tests.support import offered, places, played


def test_by_default_nothing_earns_a_bonus():
    assert played("red:20,H7 yellow:23", (1, 3), "20x23 H7-home").unspent == ()


@pytest.mark.parametrize("bonus", [1, 20, 30])
def test_a_capture_earns_its_bonus(bonus):
    assert offered("red:20 yellow:23", (1, 2), "20x23", capture_bonus=bonus) == {f"23-{23 + bonus}b"}


def test_a_pawn_brought_home_earns_ten_for_any_one_pawn():
    assert offered("red:nest,20,30,H5 yellow:50", (1, 2), "H5-home", home_bonus=10) == {"20-30b", "30-40b"}


def test_a_bonus_that_no_pawn_can_take_whole_is_lost():
    roll = played("red:H1,H2,H5 yellow:50", (1, 2), "H5-home", home_bonus=10)
    assert [(lost.value, lost.kind) for lost in roll.lost()] == [(10, "bonus")]


def test_a_bonus_can_earn_another():
    roll = played("red:20,H5 yellow:30", (1, 2), "H5-home 20x30b 30-50b", home_bonus=10, capture_bonus=20)
    assert places(roll.finish(), "red") == "50"


def test_a_bonus_is_stopped_by_a_blockade():
    assert offered("red:20 yellow:23,30,30", (1, 2), "20x23", capture_bonus=20) == set()


def test_a_free_bonus_may_come_before_a_die():
    assert offered("red:20 yellow:23", (3, 1), "20x23", capture_bonus=20) == {"23-24", "23-43b"}


def test_a_last_bonus_waits_for_the_dice():
    assert offered("red:20 yellow:23", (3, 1), "20x23", capture_bonus=20, bonus_order="last") == {"23-24"}


def test_a_last_bonus_does_not_wait_for_a_die_that_cannot_be_played():
    assert offered("red:H4,H6 yellow:50", (2, 6), "H6-home", home_bonus=3, bonus_order="last") == {"H4-H7b"}


def test_two_bonuses_of_one_size_offer_each_step_once():
    roll = played("red:20,H7 yellow:23", (1, 3), "20x23 H7-home", capture_bonus=10, home_bonus=10)
    assert (len(roll.unspent), [str(step) for step in roll.steps()]) == (2, ["23-33b"])

"""Bouncing back from home, instead of an exact count."""

import pytest

from tests.support import offered, played, refusal


def test_a_pawn_comes_back_from_home_by_what_it_has_too_much():
    assert offered("red:H6 yellow:nest", (5,), preset="parchis", bounce=True) == {"H6-home-H5"}
    assert offered("red:H6 yellow:nest", (2,), preset="parchis", bounce=True) == {"H6-home"}


def test_a_pawn_may_bounce_back_to_where_it_stood():
    assert offered("red:H6 yellow:nest", (4,), preset="parchis", bounce=True) == {"H6-home-H6"}


def test_the_notation_tells_a_bounce_from_a_straight_step_to_the_same_square():
    line = "red:H5 yellow:nest"
    assert {"H5-H7", "H5-home-H7"} < offered(line, (2, 4), bounce=True)
    assert [count.value for count in played(line, (2, 4), "H5-H7", bounce=True).unspent] == [4]
    assert [count.value for count in played(line, (2, 4), "H5-home-H7", bounce=True).unspent] == [2]
    assert played(line, (1, 4), "H5-H7", bounce=True).played[0].bounces


def test_a_bounce_never_leaves_the_home_row():
    reason = refusal("red:H7 yellow:nest", (6,), "H7-home-65", preset="parchis", bounce=True, six_counts=12)
    assert reason == "A pawn cannot bounce back out of its home row"


@pytest.mark.parametrize("count", [1, 2, 3, 4, 5, 6, 7, 12])
def test_every_count_from_every_square_of_the_home_row_ends_in_that_row_or_is_not_offered(count):
    home = 8
    for square in range(1, home):
        over = square + count - home
        end = f"H{square + count}" if over < 0 else f"home-H{home - over}" if over else "home"
        switches = {"preset": "parchis", "bounce": True, "six_counts": max(count, 6)}
        steps = offered(f"red:H{square} yellow:nest", (min(count, 6),), **switches)
        assert steps == ({f"H{square}-{end}"} if over < home else set())


def test_a_blockade_stops_a_pawn_on_its_way_back():
    reason = refusal("red:H5,H5,H7 yellow:nest", (5,), "H7-home-H4", preset="parchis", bounce=True)
    assert reason == "Red's blockade on H5 is in the way"


def test_a_bounce_earns_no_bonus_for_home():
    assert not played("red:20,H6 yellow:nest", (5,), "H6-H5", preset="parchis", bounce=True).steps()


def test_without_the_switch_nothing_bounces():
    assert "do not bounce" in refusal("red:H6 yellow:nest", (5, 1), "H6-home-H5")

"""Captures, and the safety squares."""

from tests.support import offered, places, played, targets


def test_landing_on_a_lone_rival_sends_it_to_its_nest():
    assert places(played("red:20 yellow:23,50", (3, 6), "20x23"), "yellow") == "nest,50"


def test_passing_a_rival_does_not_capture_it():
    assert places(played("red:20 yellow:21", (3, 6), "20-23"), "yellow") == "21"


def test_a_pawn_is_captured_only_once():
    assert offered("red:19,20 yellow:23", (3, 4), "20x23") == {"19-23", "23-27"}


def test_rivals_share_a_safety_square():
    end = played("red:25 yellow:29", (1, 3), "25-29").finish()
    assert (places(end, "red"), places(end, "yellow")) == ("29", "29")


def test_rivals_that_share_a_safety_square_make_no_blockade():
    assert targets("red:27 blue:29 yellow:29", (2, 4)) == {29, 31, 33}


def test_without_shared_safeties_a_rival_closes_its_safety_square():
    assert targets("red:27 yellow:29", (2, 4), shared_safeties=False) == {31, 33}


def test_an_entering_pawn_shares_its_entry_square():
    assert places(played("red:nest yellow:5", (1, 4), "nest-5"), "yellow") == "5"


def test_a_rival_bars_an_entry_square_that_is_neither_shared_nor_captured_on():
    assert offered("red:nest yellow:5", (1, 4), shared_safeties=False) == set()


def test_with_entry_capture_an_entering_pawn_captures_a_lone_rival():
    assert offered("red:nest yellow:5", (1, 4), entry_capture="lone", shared_safeties=False) == {"nestx5"}


def test_entry_capture_takes_every_lone_rival_and_earns_a_bonus_for_each():
    roll = played("red:nest blue:5 yellow:5", (1, 4), "nestx5", entry_capture="lone", capture_bonus=20)
    assert (places(roll, "blue"), places(roll, "yellow")) == ("nest", "nest")
    assert roll.unspent == ((20, "bonus"), (20, "bonus"))


def test_entry_capture_never_takes_a_blockade():
    assert offered("red:nest yellow:5,5", (1, 4), entry_capture="lone") == set()


def test_entry_capture_is_only_for_the_pawn_that_enters():
    assert "20-22" in offered("red:20 blue:22", (2, 4), entry_capture="lone")


def test_home_rows_are_private():
    assert offered("red:H1 yellow:H2,H2,H3", (1, 2)) == {"H1-H2", "H1-H3", "H1-H4"}

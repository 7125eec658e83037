"""Two pawns of one side on one square."""

from tests.support import offered, places, played, targets


def test_a_rivals_blockade_cannot_be_passed():
    assert targets("red:20 yellow:23,23", (2, 6)) == {22}


def test_nobody_lands_on_a_blockade():
    assert targets("red:20 yellow:23,23", (2, 3)) == {22}
    assert targets("red:27 yellow:29,29", (1, 2)) == {28}


def test_a_third_pawn_may_not_join_its_own_blockade():
    assert "20-23" not in offered("red:20,23,23 yellow:50", (3, 4))


def test_your_own_blockade_may_be_passed():
    assert "20-24" in offered("red:20,23,23 yellow:50", (3, 4))


def test_a_blockade_that_stops_everyone_stops_its_owner():
    assert offered("red:20,23,23 yellow:50", (4, 6), blockade_stops="everyone") == {"23-27", "23-29", "23-33"}


def test_a_blockade_that_stops_everyone_does_so_in_the_home_row():
    assert offered("red:H1,H3,H3 yellow:50", (4, 6), blockade_stops="everyone") == {"H3-H7"}


def test_a_blockade_stops_nobody_once_it_is_opened():
    assert "20-24" in offered("red:20,23,23 yellow:50", (4, 6), "23-29", blockade_stops="everyone")


def test_a_blockade_stops_its_owner_as_soon_as_it_is_made():
    assert offered("red:20,21,23 yellow:50", (2, 6), "21-23", blockade_stops="everyone") == {"23-29"}


def test_a_blockade_beyond_the_turn_for_home_is_not_in_the_way():
    assert targets("red:67 yellow:1,1", (2, 4), last_resort=False) == {"H1", "H3", "H5"}


def test_a_pawn_may_leave_a_safety_square_that_a_rival_blockades():
    assert targets("red:29 yellow:29,29", (1, 2), last_resort=False) == {30, 31, 32}


def test_a_blockade_is_passed_only_as_a_last_resort():
    assert targets("red:20 yellow:21,21", dice=(3, 4)) == {23, 24, 27}
    assert targets("red:20,40 yellow:21,21", dice=(3, 4)) == {43, 44, 47}


def test_the_last_resort_is_judged_once_at_the_throw():
    assert targets("red:20 yellow:23,23", (2, 6), "20-22") == set()


def test_the_last_resort_lasts_for_the_whole_roll():
    assert targets("red:20 yellow:21,21,25,25", (3, 4), "20-23") == {27}


def test_the_last_resort_never_lands_on_the_blockade():
    assert targets("red:20 yellow:23,23", (3, 4)) == {24, 27}


def test_the_last_resort_does_not_open_your_own_blockade():
    assert targets("red:H1,H5,H5 yellow:50", (5, 6), blockade_stops="everyone") == set()


def test_without_the_last_resort_a_blockade_always_holds():
    assert targets("red:20 yellow:21,21", (3, 4), last_resort=False) == set()


def test_doubles_cannot_carry_a_blockade_forward():
    assert offered("red:nest,20,20 yellow:50", (3, 3), "20-23") == {"23-26"}


def test_no_other_roll_carries_a_blockade_forward_either():
    assert offered("red:20,20 yellow:23", (1, 2), "20x23", capture_bonus=3) == {"23-26b"}


def test_a_pair_may_go_home_together():
    assert played("red:nest,H5,H5 yellow:50", (3, 3), "H5-home H5-home").pawns[0] == (0, 72, 72, 72)


def test_a_pawn_from_a_blockade_may_pair_with_another():
    assert places(played("red:20,20,23 yellow:50", (3, 4), "20-23"), "red") == "20,23,23"

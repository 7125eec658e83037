"""Doubles, their bottom faces, and whose turn is next."""

import pytest

from tests.support import offered, places, played, targets


def counts(roll):
    return [count.value for count in roll.unspent]


def test_the_dice_pass_to_the_next_seat():
    end = played("red:20 blue:30 yellow:50 doubles:1", (1, 2), "20-23").finish()
    assert (end.turn, end.doubles) == (1, 0)


def test_doubles_throw_again():
    end = played("red:nest,20 yellow:50", (2, 2), "20-24").finish()
    assert (end.turn, end.doubles) == (0, 1)


def test_doubles_throw_again_even_when_nothing_can_move():
    assert played("red:nest yellow:50", (2, 2)).finish().turn == 0


def test_doubles_with_an_empty_nest_count_their_bottom_faces():
    assert counts(played("red:20 yellow:50", (3, 3))) == [3, 3, 4, 4]


def test_bottom_faces_need_an_empty_nest_at_the_throw():
    assert counts(played("red:nest,20 yellow:50", (5, 5), "nest-5")) == [5]


def test_with_bottoms_off_doubles_count_only_their_tops():
    assert counts(played("red:20 yellow:50", (3, 3), bottoms="off")) == [3, 3]


def test_only_the_top_faces_make_a_total():
    assert targets("red:20 yellow:50", (1, 1)) == {21, 22, 26}


def test_as_many_of_the_four_counts_are_played_as_can_be():
    assert [places(play.position, "red") for play in played("red:20 yellow:50", (1, 1)).plays()] == ["34"]
    assert [places(play.position, "red") for play in played("red:H4 yellow:50", (1, 1)).plays()] == ["H6"]


def test_with_bottoms_all_nothing_moves_unless_all_four_can():
    roll = played("red:H4 yellow:50", (1, 1), bottoms="all")
    assert (roll.steps(), places(roll.finish(), "red"), roll.finish().turn) == ((), "H4", 0)


def test_with_bottoms_all_a_step_must_leave_room_for_the_rest():
    line = "red:63,H7 yellow:50"
    assert "63-64" in offered(line, (1, 1))
    assert offered(line, (1, 1), "63-64", bottoms="all") == {"64-H2", "H7-home"}


def test_with_bottoms_all_even_a_win_must_spend_all_four():
    assert offered("red:H7 yellow:50", (1, 1), bottoms="all") == set()
    line = "red:66,H2 yellow:50"
    assert "66-homeb" in offered(line, (1, 1), "H2-home", home_bonus=10)
    assert offered(line, (1, 1), "H2-home", home_bonus=10, bottoms="all") == {"66-67", "66-68", "66-H4"}


def test_bottoms_all_asks_nothing_of_doubles_without_bottom_faces():
    assert offered("red:nest,H7 yellow:50", (1, 1), bottoms="all") == {"H7-home"}


def test_third_doubles_are_played_like_any_others():
    end = played("red:nest,20 yellow:50 doubles:2", (2, 2), "20-24").finish()
    assert (end.turn, end.doubles) == (0, 3)


def test_skipped_third_doubles_end_the_turn_unplayed():
    end = played("red:nest,20 yellow:50 doubles:2", (2, 2), third_doubles="skip").finish()
    assert (places(end, "red"), end.turn, end.doubles) == ("nest,20", 2, 0)


@pytest.mark.parametrize(
    ("before", "after"), [("20,30", "nest,20"), ("20,H7", "nest,20"), ("30,30", "nest,30"), ("nest", "nest")]
)
def test_third_doubles_can_send_the_leader_back_to_the_nest(before, after):
    end = played(f"red:{before} yellow:50 doubles:2", (2, 2), third_doubles="leader").finish()
    assert (places(end, "red"), end.turn, end.doubles) == (after, 2, 0)


@pytest.mark.parametrize(("so_far", "dice"), [(1, (2, 2)), (2, (1, 3))])
def test_only_the_third_doubles_are_punished(so_far, dice):
    assert 24 in targets(f"red:20 yellow:50 doubles:{so_far}", dice, third_doubles="leader")

"""Spanish Parchís, with one die and with two."""

from functools import partial

import pytest

from fournests import InvalidValue, Position
from tests import support
from tests.support import places

offered, played, refusal, losses, position = (
    partial(helper, preset="parchis")
    for helper in (support.offered, support.played, support.refusal, support.losses, support.position)
)
TWO = {"preset": "parchis2"}


def test_a_throw_is_one_die():
    assert offered("red:20 yellow:nest", (3,)) == {"20-23"}
    with pytest.raises(InvalidValue, match="one die"):
        played("red:20 yellow:nest", (3, 4))


def test_a_five_must_enter():
    assert offered("red:nest,20 yellow:nest", (5,)) == {"nest-5"}


def test_with_two_dice_a_total_of_five_enters_but_no_other_total_moves():
    assert offered("red:nest,20 yellow:nest", (2, 3), **TWO) == {"nest-5"}
    assert offered("red:20 yellow:nest", (2, 4), **TWO) == {"20-22", "20-24"}


def test_with_two_dice_doubles_have_no_bottom_faces():
    assert offered("red:20 yellow:nest", (3, 3), **TWO) == {"20-23"}


def test_a_square_holds_two_pawns_of_any_colours():
    assert offered("red:27 blue:29 yellow:nest", (2,)) == {"27-29"}
    assert refusal("red:27 blue:29 yellow:29", (2,), "27-29").startswith("There are two pawns on 29")
    assert offered("red:27,29 blue:29", (2,)) == {"29-31"}


def test_a_mixed_pair_on_a_safety_stops_nobody_from_passing():
    assert offered("red:27 blue:29 yellow:29", (3,)) == {"27-30"}


def test_a_blockade_stops_its_owner_too_and_there_is_no_last_resort():
    assert offered("red:20,22,22 yellow:nest", (3,)) == {"22-25"}
    assert losses("red:20 yellow:22,22", (3,)) == ["No move. Yellow's blockade on 22 is in the way"]


def test_entering_beside_one_rival_captures_nothing():
    assert offered("red:nest blue:5", (5,)) == {"nest-5"}


def test_entering_a_full_square_captures_the_rival_there():
    assert places(played("red:nest,5 blue:5", (5,), "nest-5"), "blue") == "nest"


@pytest.mark.parametrize(("later", "earlier"), [("blue", "green"), ("green", "blue")])
def test_of_two_rivals_entering_captures_the_later_to_arrive(later, earlier):
    before = played(f"red:nest {earlier}:5 {later}:3 turn:{later}", (2,), "3-5").finish()
    assert f"later:{later}@5" in str(before)
    roll = Position.parse(str(before))._with_turn(0).throw(5).move("nest-5")
    assert (places(roll, later), places(roll, earlier)) == ("nest", "5")


def test_a_colour_that_stays_on_an_entry_square_keeps_its_place_in_the_order():
    after = played("red:nest blue:5,30 green:5 turn:blue later:green@5", (2,), "30-32").finish()
    assert after.arrived_last == {5: 3}


def test_two_fives_capture_both_rivals_in_turn():
    roll = played("red:nest,nest blue:5 green:5,25,25 later:blue@5", (5, 5), "nest-5", capture_bonus=0, **TWO)
    assert [step.captures for step in (*roll.played, *roll.steps())] == [(1,), (3,)]


@pytest.mark.parametrize("line", ["red:nest,20 blue:5,5", "red:nest,5,5,20 blue:nest"])
def test_a_blockade_bars_entry(line):
    assert "20-25" in offered(line, (5,))
    assert "blockade on 5" in refusal(line, (5,), "nest-5")


def test_a_six_rolls_again_even_with_no_move():
    after = played("red:nest yellow:nest", (6,)).finish()
    assert (after.turn, after.doubles) == (0, 1)
    assert played("red:nest yellow:nest", (4,)).finish().turn == 2


def test_a_six_counts_seven_with_an_empty_nest():
    assert offered("red:20 yellow:nest", (6,)) == {"20-27"}
    assert offered("red:nest,20 yellow:nest", (6,)) == {"20-26"}


def test_by_a_house_rule_a_six_counts_twelve():
    assert offered("red:20 yellow:nest", (6,), six_counts=12) == {"20-32"}


def test_a_six_must_open_a_blockade():
    assert offered("red:20,20,40 yellow:nest", (6,)) == {"20-27"}
    assert refusal("red:20,20,40 yellow:nest", (6,), "40-47") == "A six must open your blockade"
    assert offered("red:20,20,40 yellow:nest", (4,)) == {"20-24", "40-44"}


def test_a_blockade_that_cannot_be_opened_may_stay():
    assert offered("red:20,20,40 yellow:23,23", (6,)) == {"40-47"}


def test_doubles_must_open_one_blockade_and_are_then_free():
    line = "red:20,20,40,40 yellow:nest"
    assert offered(line, (2, 2), "20-22", **TWO) == {"22-24", "40-42"}
    assert refusal("red:20,20,40 yellow:nest", (2, 2), "40-42", **TWO) == "Doubles must open your blockade"


def test_coming_out_goes_before_opening_a_blockade():
    assert offered("red:nest,20,20 yellow:nest", (5, 5), **TWO) == {"nest-5"}
    assert offered("red:nest,20,20 yellow:nest", (5, 5), "nest-5", **TWO) == {"20-25"}


def test_the_third_six_sends_back_the_pawn_last_moved():
    second = played("red:10,40 yellow:nest doubles:1", (6,), "10-17").finish()
    third = second.throw(6)
    assert "last:17" in str(second)
    assert "The pawn on 17 goes back" in str(third.lost()[0].reason)
    assert (places(third.finish(), "red"), third.finish().turn) == ("nest,40", 2)


def test_the_third_six_spares_a_pawn_in_the_home_row():
    second = played("red:10,66 yellow:nest doubles:1", (6,), "66-H5").finish()
    assert places(second.throw(6).finish(), "red") == "10,H5"


def test_the_pawn_last_moved_is_remembered_through_a_six_with_no_move():
    first = played("red:13 yellow:22,22", (6,), "13-20").finish()
    assert places(first.throw(6).finish().throw(6).finish(), "red") == "nest"


def test_the_third_six_sends_nobody_back_if_nothing_moved_in_the_turn():
    assert places(played("red:20 yellow:22,22 doubles:2", (6,)).finish(), "red") == "20"


def test_plays_that_differ_only_in_the_pawn_last_moved_are_both_listed():
    ends = [play.position for play in played("red:10,40 yellow:nest", (1, 1), **TWO).plays()]
    assert sorted(end.last_moved for end in ends if places(end, "red") == "11,41") == [7, 37]


def test_a_bonus_is_moved_at_once():
    line = "red:20,40 yellow:23"
    assert offered(line, (3, 1), "20-23", **TWO) == {"23-43b", "40-60b"}
    assert refusal(line, (3, 1), "20-23 40-41", **TWO) == "A bonus is moved at once"
    assert offered("red:20,H6 yellow:nest", (2,), "H6-home") == {"20-30b"}


def test_a_bonus_that_no_pawn_can_take_waits_until_one_can():
    line, switches = "red:nest,60 yellow:62", {"forced_entry": False, **TWO}
    assert offered(line, (2, 5), "60-62", **switches) == {"nest-5", "62-67"}
    assert offered(line, (2, 5), "60-62 nest-5", **switches) == {"5-25b"}


def test_by_a_house_rule_blockades_stand_only_on_safety_squares():
    house = {"blockade_squares": "safeties"}
    assert offered("red:24 yellow:26,26", (3,), **house) == {"24-27"}
    assert offered("red:24 yellow:26,26", (2,), **house) == set()
    assert offered("red:27 yellow:29,29", (3,), **house) == set()
    assert offered("red:20,20,40 yellow:nest", (6,), **house) == {"20-27", "40-47"}


def test_a_game_begins_with_every_pawn_in_the_nest():
    assert places(Position.start(position("red:nest blue:nest").rules), "red") == "nest,nest,nest,nest"

"""Playing on for second and third place."""

import pytest

from fournests import InvalidPosition, Position, win_chances
from tests.support import played, position


def test_the_others_play_on_after_the_first_side_is_home():
    after = played("red:H7 blue:30 green:40", (1, 2), "H7-home", play_on=True).finish()
    assert (after.places, after.winner, after.turn) == (((0,),), None, 1)
    assert win_chances(after) == {0: 1, 1: 0, 3: 0}


def test_a_finished_seat_gets_no_turn_not_even_after_doubles():
    assert played("red:H7 blue:30 green:40", (1, 1), "H7-home", play_on=True).finish().turn == 1
    assert played("red:home blue:30 green:nest turn:green", (1, 2), play_on=True).finish().turn == 1


def test_the_game_ends_when_one_side_is_left_and_the_first_side_has_won():
    end = played("red:20 blue:H7 green:home turn:blue", (1, 2), "H7-home", play_on=True).finish()
    assert (end.places, end.winner) == (((3,), (1,), (0,)), (3,))
    assert Position.parse(str(end)) == end


def test_three_teams_play_on_for_second_place():
    line = "red:H7 green:home blue:30 purple:nest yellow:50 orange:nest"
    after = played(line, (1, 2), "H7-home", play_on=True, teams=True, seats=6).finish()
    assert (after.places, after.winner) == (((0, 3),), None)


def test_without_the_switch_only_the_winner_has_a_place():
    assert played("red:H7 blue:30 green:40", (1, 2), "H7-home").finish().places == ((0,),)


def test_the_order_of_the_places_is_part_of_the_position():
    line = "red:home blue:home yellow:30 green:40 places:"
    assert position(line + "red,blue", play_on=True) != position(line + "blue,red", play_on=True)


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("red:home blue:home yellow:30 green:40", "finishing order"),
        ("red:home blue:25 yellow:30 places:blue", "finishing order"),
        ("red:home blue:25 yellow:30 places:red,red", "finishing order"),
        ("red:home blue:25 yellow:30 turn:red", "has finished"),
        ("red:home blue:home places:red,blue", "before the last side"),
    ],
)
def test_places_that_cannot_be_are_refused(line, problem):
    with pytest.raises(InvalidPosition, match=problem):
        position(line, play_on=True)

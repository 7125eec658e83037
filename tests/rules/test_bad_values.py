"""Impossible positions and other bad values are refused with an error of ours."""

import numpy as np
import pytest

from fournests import FourNestsError, InvalidPosition, InvalidRules, InvalidValue, Position, Rules, errors
from tests.support import position

CLASSIC = Rules.preset()
NEST = [0, 0, 0, 0]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("red:20,20,20 blue:22", "more than two pawns on 20"),
        ("red:H2,H2,H2 blue:22", "more than two pawns on Red's H2"),
        ("red:20,20 yellow:20 blue:22 green:56 rules:teams=true", "more than two pawns on 20"),
        ("red:30 blue:30", "Rivals cannot share square 30"),
        ("red:29 blue:29 rules:american", "Rivals cannot share square 29"),
        ("red:2 blue:22", "Red's pawns turn for home before square 2"),
        ("red:5,6,7,8,9 blue:22", "Red has 4 pawns, not 5"),
        ("red:5,6 blue:22 rules:pawn_count=1", "Red has 2 pawns in the race, but pawn_count is 1"),
        ("red:5", "needs 2 to 4 players, not 1"),
        ("red:5 blue:22 rules:teams=true", "Teams need 4 players, not 2"),
        ("red:home blue:home", "Only one side can have all its pawns home"),
        ("red:5 blue:22 doubles:3 rules:american", "cannot have had 3 doubles"),
    ],
)
def test_an_impossible_position_is_refused(line, words):
    with pytest.raises(InvalidPosition, match=words):
        Position.parse(line)


def test_two_blockades_may_stand_on_one_shared_safety_square():
    assert position("red:29,29 yellow:29,29").pawns[0] == (25, 25, 72, 72)


@pytest.mark.parametrize(
    "row", [[], [0, 0, 0], [0] * 5, [0, 0, 0, 73], [0, 0, 0, -1], [0, 0, 0, 1.0], [0, 0, 0, True], "0000", 0]
)
def test_a_seat_needs_four_whole_numbers(row):
    with pytest.raises(InvalidPosition, match="Red needs 4 pawns, each from 0 to 72"):
        Position(CLASSIC, [row, NEST, None, None])


@pytest.mark.parametrize("pawns", [None, 4, [NEST, NEST], [NEST] * 5])
def test_every_seat_must_be_given(pawns):
    with pytest.raises(InvalidPosition, match="Give pawns for 4 seats"):
        Position(CLASSIC, pawns)


@pytest.mark.parametrize("name", ["turn", "doubles"])
@pytest.mark.parametrize("value", [-1, 1.0, "red", True, 2**70])
def test_the_turn_and_the_doubles_are_small_whole_numbers(name, value):
    with pytest.raises(InvalidPosition, match=name):
        Position(CLASSIC, [NEST] * 4, **{name: value})


@pytest.mark.parametrize("players", [1, 5, 2.0, "2", [0], [0, 0], [0, 4], ["red", "blue"], [[0], [1]]])
def test_a_game_needs_two_to_four_different_seats(players):
    with pytest.raises(InvalidPosition, match=r"2 to 4 players|Seats are different"):
        Position.start(CLASSIC, players)


@pytest.mark.parametrize(
    "dice", [(), (3,), (1, 2, 3), (0, 1), (1, 7), (1.0, 2), ("1", "2"), ((1, 2),), (True, 2)]
)
def test_a_throw_is_two_dice(dice):
    with pytest.raises(InvalidValue, match="two dice from 1 to 6"):
        Position.start(CLASSIC).throw(*dice)


@pytest.mark.parametrize(
    "make",
    [Position.start, lambda rules: Position(rules, [NEST] * 4), lambda rules: Position.parse("", rules)],
)
def test_the_name_of_a_preset_is_not_a_rule_set(make):
    with pytest.raises(InvalidRules, match="Give a rule set"):
        make("classic")


def test_numpy_integers_are_accepted_and_become_pythons():
    rules = Rules.preset(home_bonus=np.int8(10))
    made = Position(rules, np.array([[0, 0, 0, 71]] * 4, dtype=np.int8), np.int8(1), np.uint8(1))
    roll = made.throw(*np.array([1, 6], dtype=np.int8))
    values = (rules.home_bonus, made.turn, made.doubles, *made.pawns[0], *roll.dice)
    assert {type(value) for value in values} == {int}
    assert [str(step) for step in roll.steps()] == ["H7-home"]
    assert Position.start(rules, np.int64(2)) == Position.start(rules, np.array([0, 2]))


def test_every_error_is_ours_and_those_for_bad_values_are_value_errors():
    ours = [kind for kind in vars(errors).values() if isinstance(kind, type) and issubclass(kind, Exception)]
    assert all(issubclass(kind, FourNestsError) for kind in ours)
    bad_values = [kind for kind in ours if kind.__name__.startswith(("Invalid", "Illegal"))]
    assert len(bad_values) >= 6
    assert all(issubclass(kind, ValueError) for kind in bad_values)

"""Rules, positions, rolls, steps and plays are values."""

import pickle

import pytest

from fournests import IllegalStep, InvalidRecord, InvalidRules, Position, Rules
from fournests.text import Message
from tests.support import played, position


def values():
    roll = played("red:11,11,14 blue:16 rules:classic,home_bonus=10", (3, 3), "11-14")
    return [roll.position.rules, roll.position, roll, roll.steps()[0], roll.plays()[0]]


each_value = pytest.mark.parametrize("index", range(5), ids=["Rules", "Position", "Roll", "Step", "Play"])


@each_value
def test_a_value_cannot_be_changed(index):
    value = values()[index]
    names = [name for name in dir(value) if not name.startswith("_") and not callable(getattr(value, name))]
    assert names
    for name in names:
        with pytest.raises((AttributeError, TypeError)):
            setattr(value, name, None)


@each_value
def test_equal_values_hash_alike_and_survive_pickling(index):
    assert len({values()[index], values()[index], pickle.loads(pickle.dumps(values()[index]))}) == 1


def test_each_value_has_a_useful_repr():
    roll = played("red:14 blue:16", (2, 1), "14x16", home_bonus=10)
    line = "red:14,home,home,home blue:16,home,home,home turn:red rules:classic,home_bonus=10"
    assert repr(roll.position.rules) == "Rules.preset('classic', home_bonus=10)"
    assert repr(roll.position) == f"Position.parse({line!r})"
    assert repr(roll) == f"<Roll 2-1 14x16 in {line}>"
    assert repr(roll.played[0]) == "<Step red 14x16, progress 10 to 12>"
    assert repr(roll.plays()) == "(<Play 16-17>,)"
    assert repr(played("red:nest blue:16", (2, 1)).plays()) == "(<Play no move>,)"


def test_the_order_of_a_seats_pawns_does_not_matter():
    rows = ([0, 9, 1, 72], [72, 1, 0, 9])
    assert len({Position(Rules.preset(), [row, None, [0] * 4, None]) for row in rows}) == 1


def test_positions_differ_by_their_turn_doubles_and_rules():
    endings = ("", "turn:blue", "doubles:1", "rules:american")
    assert len({position(f"red:5 blue:22 {ending}") for ending in endings}) == 4


def test_equal_positions_list_the_same_plays_however_they_were_reached():
    overtaken = played("red:nest,20,21 blue:50", (2, 2), "20-24").finish()
    typed = Position.parse(str(overtaken))
    assert overtaken.throw(1, 2).plays() == typed.throw(1, 2).plays()


def test_moving_leaves_the_earlier_roll_and_position_as_they_were():
    roll = played("red:14 blue:16", (2, 1))
    roll.move("14x16").move("16-17").finish()
    assert roll.pawns == position("red:14 blue:16").pawns
    assert roll.position.throw(2, 1).steps() == roll.steps() == played("red:14 blue:16", (2, 1)).steps()


@pytest.mark.parametrize(
    "error",
    [
        InvalidRules("There is no such switch."),
        InvalidRecord("The dice are missing.", 7),
        IllegalStep(Message("reason.no_count", distance=5), "red:5 blue:22", (3, 4)),
    ],
    ids=lambda error: type(error).__name__,
)
def test_an_error_survives_the_trip_from_a_worker_process(error):
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), str(copy), vars(copy)) == (type(error), str(error), vars(error))

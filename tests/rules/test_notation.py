"""Writing and reading steps, and positions on one line."""

import pytest

from fournests import InvalidNotation, InvalidValue, Position, Rules
from tests.support import offered, played


@pytest.mark.parametrize("text", ["14-19", "14x19", " 14  TO 19 ", "14 19", "14/19", "14->19", "14\u201319"])
def test_a_step_may_be_typed_in_several_ways(text):
    assert str(played("red:14 blue:50", (5, 1)).move(text).played[0]) == "14-19"


def test_steps_name_the_nest_the_home_row_and_home():
    steps = offered("red:nest,68,H3 blue:50", (5, 3), forced_entry=False)
    assert steps == {"nest-5", "68-H3", "68-H5", "68-home", "H3-H6", "H3-home"}


def test_a_step_knows_its_pawn_its_counts_and_its_captures():
    step = played("red:nest blue:23 green:26 turn:blue", (1, 2), "23-26").played[0]
    assert (step.seat, step.origin, step.target, step.captures) == (1, 2, 5, (3,))
    assert (step.spends, str(step)) == (((1, "die"), (2, "die")), "23x26")


def test_b_tells_a_bonus_from_a_die_of_the_same_size():
    roll = played("red:20 yellow:23", (3, 4), "20x23", capture_bonus=4)
    assert [str(step) for step in roll.steps()] == ["23-27", "23-27b"]
    assert roll.move("23-27").unspent == ((4, "bonus"),)
    assert roll.move("23-27b").unspent == roll.move("23 to 27 bonus").unspent == ((4, "die"),)


def test_b_may_be_left_off_when_only_the_bonus_fits():
    assert played("red:20 yellow:23", (3, 4), "20x23 23-43", capture_bonus=20).played[-1].is_bonus


def test_at_tells_apart_two_pawns_on_one_square_when_it_matters():
    line = "red:11,11,14 blue:50"
    assert {"14-18@11", "14-18@14"} <= offered(line, (3, 3), "11-14")
    assert "11-14" in offered(line, (3, 3), "11-14 14-18@11")
    assert "11-14" not in offered(line, (3, 3), "11-14 14-18@14")


def test_without_at_the_pawn_from_further_back_moves():
    assert str(played("red:11,11,14 blue:50", (3, 3), "11-14 14-18").played[-1]) == "14-18@11"


def test_two_pawns_that_are_alike_offer_one_step_and_either_may_be_named():
    roll = played("red:11,14 blue:50", (3, 3), "11-14")
    assert [str(step) for step in roll.steps()] == ["14-17", "14-18"]
    assert roll.move("14-18@11") == roll.move("14-18@14") == roll.move("14-18")


@pytest.mark.parametrize(
    "text", ["", "14", "14-", "14-19-20", "red", "14-69", "0-5", "H1-H8", "14-19@", "9" * 5000]
)
def test_text_that_is_no_step_is_malformed_and_not_illegal(text):
    with pytest.raises(InvalidNotation, match=r"is no (step|place)"):
        played("red:14 blue:50", (5, 1)).move(text)


@pytest.mark.parametrize("step", [None, 0, (10, 15), b"14-19"])
def test_a_step_is_a_step_or_text(step):
    with pytest.raises(InvalidValue, match="A step is one of"):
        played("red:14 blue:50", (5, 1)).move(step)


def test_a_position_is_written_on_one_line():
    rules = Rules.preset("american", teams=False, home_bonus=0)
    position = Position(rules, [[72, 0, 67, 1], None, [0, 0, 2, 2], None], turn=2, doubles=1)
    line = "red:nest,5,H3,home yellow:nest,nest,40,40 turn:yellow doubles:1 rules:american,home_bonus=0"
    assert (str(position), Position.parse(line)) == (line, position)


def test_a_line_may_leave_out_pawns_at_home_the_turn_and_the_rules():
    assert Position.parse("green:56 blue:22") == Position(Rules.preset(), [None, [1, 72, 72, 72]] * 2, turn=1)


def test_a_line_forgives_case_spaces_and_order():
    assert Position.parse(" Turn: YELLOW\nyellow : 40 ,h1  RED:Nest ") == Position.parse(
        "red:nest yellow:40,H1 turn:yellow"
    )


def test_rules_on_the_line_outrank_those_passed_in():
    boxed = Rules.preset("american")
    assert Position.parse("red:5 blue:22", boxed).rules == boxed
    assert Position.parse("red:5 blue:22 rules:classic", boxed).rules == Rules.preset()


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("", "is no position"),
        ("5,6 red:5", "is no position"),
        ("red:5 yelow:40", "Did you mean yellow?"),
        ("red:5 red:6 blue:22", "gives 'red' twice"),
        ("red:69 blue:22", "'69' is no place"),
        ("red:5 blue:22 turn:bluu", "Did you mean blue?"),
        ("red:5 blue:22 doubles:-1", "doubles is a whole number"),
        ("red:" + "5," * 1000, "at most 2000 characters"),
        (None, "read from text"),
        (b"red:5 blue:22", "read from text"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_malformed_line_says_what_is_wrong(line, words):
    with pytest.raises(InvalidNotation) as refused:
        Position.parse(line)
    assert words in str(refused.value)

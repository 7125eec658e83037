"""The words for every kind of step that is refused."""

import pytest

from fournests import IllegalStep
from tests.support import played, refusal


@pytest.mark.parametrize(
    ("line", "dice", "steps", "words"),
    [
        ("red:20 yellow:50", (3, 4), "14-19", "Red has no pawn on 14"),
        ("red:20 yellow:50", (3, 4), "50-53", "Red has no pawn on 50"),
        ("red:20 yellow:50", (5, 4), "nest-5", "Red has no pawn in the nest"),
        ("red:66 yellow:50", (3, 4), "66-2", "Red's pawns turn for home before square 2"),
        ("red:20 yellow:50", (3, 4), "20-17", "Pawns move only forwards"),
        ("red:20 yellow:50", (3, 4), "20-20", "Pawns move only forwards"),
        ("red:20 yellow:50", (3, 4), "20-nest", "Pawns move only forwards"),
        ("red:20 yellow:50", (3, 4), "home-H3", "A pawn that is home stays there"),
        ("red:20,21,22,23 yellow:50", (3, 4), "home-H3", "A pawn that is home stays there"),
        ("red:20 yellow:50", (3, 4), "20-25", "That is a move of 5, and there is no 5 to spend"),
        ("red:20 yellow:50", (3, 4), "20-23 23-26", "That is a move of 3, and there is no 3 to spend"),
        ("red:20 yellow:50", (3, 4), "20-23b", "There is no bonus of 3 to spend"),
        ("red:20 yellow:50", (3, 4), "20-23 23-27@19", "No pawn there came from 19 in this roll"),
        ("red:20 yellow:50", (3, 4), "20-23@nest", "No pawn there came from the nest in this roll"),
        ("red:20 yellow:50", (3, 4), "20-27 27-30", "Nothing is left to move in this roll"),
        ("red:nest yellow:50", (5, 3), "nest-8", "A pawn comes out onto its entry square, 5"),
        ("red:nest,20 yellow:50", (3, 4), "nest-5", "A pawn needs a five to come out"),
        ("red:nest,20 yellow:50", (5, 3), "nest-5b", "A bonus cannot bring a pawn out"),
        ("red:nest,20 yellow:50", (5, 3), "20-23", "A five must bring a pawn out"),
        ("red:H5 yellow:50", (4, 1), "H5-home", "The pawn on H5 needs exactly 3 to get home"),
        ("red:20 yellow:23,23", (2, 6), "20-26", "Yellow's blockade on 23 is in the way"),
        ("red:20 blue:24,24 yellow:23,23", (2, 6), "20-26", "Yellow's blockade on 23 is in the way"),
        ("red:20 yellow:23,23", (2, 3), "20-23", "No pawn may land on Yellow's blockade on 23"),
        ("red:20,23,23 yellow:50", (2, 3), "20-23", "No pawn may land on Red's blockade on 23"),
        ("red:nest blue:5 yellow:5,5", (2, 3), "nest-5", "No pawn may land on Yellow's blockade on 5"),
        (
            "red:20,20 yellow:50",
            (3, 3),
            "20-23 20-23",
            "The pair from 20 must end apart: a blockade cannot move forward together",
        ),
    ],
)
def test_a_step_refused_under_classic_rules_says_why(line, dice, steps, words):
    assert refusal(line, dice, steps) == words


@pytest.mark.parametrize(
    ("line", "dice", "steps", "words"),
    [
        (
            "red:20 yellow:50",
            (3, 4),
            "20-27",
            "Each die is moved on its own in these rules, so take it in two steps",
        ),
        ("red:26 yellow:29", (3, 4), "26-29", "Yellow holds the safety square 29, and it is not shared"),
        ("red:20,23,23 yellow:50", (4, 6), "20-24", "Red's blockade on 23 is in the way"),
        ("red:20 yellow:23", (3, 4), "20x23 23-43", "A bonus is moved after the dice"),
        ("red:H1,H6 yellow:50", (2, 6), "H1-H3", "That would waste a die that can be played another way"),
        (
            "red:H4 yellow:50",
            (1, 1),
            "H4-H5",
            "These doubles must use all four counts, tops and bottoms, or none",
        ),
        (
            "red:64,H6 yellow:50",
            (1, 1),
            "64-65",
            "These doubles must use all four counts, tops and bottoms, or none",
        ),
        (
            "red:20 yellow:50 doubles:2",
            (3, 3),
            "20-23",
            "The third doubles in a row end the turn. The pawn on 20 goes back to the nest",
        ),
    ],
)
def test_a_step_refused_under_boxed_rules_says_why(line, dice, steps, words):
    assert refusal(line, dice, steps, preset="american") == words


def test_a_bonus_of_five_is_told_that_it_cannot_enter():
    words = refusal("red:nest,20 yellow:23", (3, 4), "20x23 nest-5", capture_bonus=5)
    assert words == "A bonus cannot bring a pawn out"


def test_a_partners_blockade_is_named_for_the_partner():
    words = refusal("red:20 yellow:23,23 blue:nest green:nest", (3, 4), "20-23", teams=True)
    assert words == "No pawn may land on Yellow's blockade on 23"


def test_a_step_of_another_colour_is_refused():
    (step,) = played("red:nest yellow:nest turn:yellow", (1, 4)).steps()
    with pytest.raises(IllegalStep, match="Only Red's pawns can move now"):
        played("red:nest yellow:nest", (1, 4)).move(step)


def test_a_refusal_quotes_the_position_and_the_dice():
    roll = played("red:20 yellow:50", (3, 4))
    with pytest.raises(IllegalStep) as refused:
        roll.move("20-25")
    error = refused.value
    assert (error.reason.key, error.position, error.dice) == ("reason.no_count", str(roll.position), (3, 4))
    assert error.__notes__ == [f"with 3-4 in {roll.position}"]

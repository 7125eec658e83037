"""The words for every way of losing a count."""

import pytest

from tests.support import losses, played


@pytest.mark.parametrize(
    ("line", "dice", "reason"),
    [
        ("red:nest yellow:50", (3, 4), "A pawn needs a five to come out"),
        ("red:nest yellow:5,5", (2, 3), "No pawn may land on Yellow's blockade on 5"),
        ("red:H6 yellow:50", (3, 4), "The pawn on H6 needs exactly 2 to get home"),
        ("red:nest,H6,H7 yellow:50", (3, 4), "Every pawn from H6 onwards would go past home"),
        ("red:20 yellow:21,21", (3, 4), "Yellow's blockade on 21 is in the way"),
        (
            "red:20,H6 yellow:21,21",
            (3, 4),
            "Yellow's blockade on 21 is in the way. The pawn on H6 needs exactly 2 to get home",
        ),
        ("red:nest,26 yellow:29", (3, 3), "Yellow holds the safety square 29, and it is not shared"),
        ("red:H4 yellow:50", (1, 1), "These doubles must use all four counts, tops and bottoms, or none"),
        ("red:nest yellow:50 doubles:2", (5, 5), "The third doubles in a row end the turn"),
        (
            "red:20,H3 yellow:50 doubles:2",
            (5, 5),
            "The third doubles in a row end the turn. The pawn on H3 goes back to the nest",
        ),
    ],
)
def test_a_roll_with_no_move_says_why_once(line, dice, reason):
    assert losses(line, dice, preset="american") == [f"No move. {reason}"]


def test_dice_lost_for_different_reasons_are_explained_apart():
    assert losses("red:nest yellow:5,5", (5, 3)) == [
        "The 5 is lost. No pawn may land on Yellow's blockade on 5",
        "The 3 is lost. A pawn needs a five to come out",
    ]


def test_a_player_who_had_another_move_is_told_about_the_last_resort():
    assert losses("red:20 yellow:23,23", (2, 6), "20-22") == [
        "The 6 is lost. Yellow's blockade on 23 is in the way. "
        "A blockade may be passed only when the throw has no other move at all"
    ]


def test_the_last_resort_is_not_mentioned_for_your_own_blockade():
    assert losses("red:H1,H5,H5 yellow:50", (1, 6), "H1-H2", blockade_stops="everyone") == [
        "The 6 is lost. Red's blockade on H5 is in the way. The pawn on H5 needs exactly 3 to get home"
    ]


def test_a_count_that_would_carry_a_blockade_is_lost():
    assert losses("red:nest,H1,H1 yellow:50", (4, 4), "H1-H5") == [
        "The 4 is lost. The pair from H1 must end apart: a blockade cannot move forward together. "
        "The pawn on H5 needs exactly 3 to get home"
    ]


def test_two_equal_counts_are_lost_in_one_sentence():
    assert losses("red:H4 yellow:50", (1, 1), "H4-H6") == [
        "Both 6s are lost. The pawn on H6 needs exactly 2 to get home"
    ]


def test_a_lost_bonus_is_called_a_bonus():
    assert losses("red:nest,H5 yellow:50", (1, 2), "H5-home", home_bonus=10) == [
        "The bonus of 10 is lost. A bonus cannot bring a pawn out"
    ]
    assert losses("red:nest,H6,H7 yellow:50", (1, 2), "H6-home H7-home", home_bonus=10) == [
        "2 bonuses of 10 are lost. A bonus cannot bring a pawn out"
    ]


def test_a_player_who_finishes_before_the_partner_loses_the_rest_of_the_roll():
    assert losses("red:H5 yellow:40 blue:nest green:nest", (3, 1), "H5-home", teams=True) == [
        "The 1 is lost. All of Red's pawns are home"
    ]


def test_nothing_is_lost_until_the_roll_is_over():
    assert played("red:H6 yellow:50", (1, 6)).lost() == ()


def test_nothing_is_lost_when_every_count_is_spent():
    assert losses("red:20 yellow:50", (1, 6), "20-27") == []

"""Whether a player may choose a step that leaves a die unplayable."""

from tests.support import offered

NARROW = "red:nest,H1,H6 yellow:50"
"""With 2-6, only the pawn on H1 can take the 6, and only before it takes the 2."""


def test_a_player_may_leave_a_die_unplayable():
    assert offered(NARROW, (2, 6)) == {"H1-H3", "H1-H7", "H6-home"}
    assert offered(NARROW, (2, 6), "H1-H3") == set()


def test_using_the_most_dice_strikes_out_steps_that_waste_one():
    assert offered(NARROW, (2, 6), use_dice="most") == {"H1-H7", "H6-home"}


def test_when_only_one_die_can_be_played_either_will_do():
    assert offered("red:H1 yellow:50", (4, 6), use_dice="most") == {"H1-H5", "H1-H7"}


def test_a_total_counts_as_two_dice():
    assert offered("red:20 yellow:50", (3, 4), use_dice="most") == {"20-23", "20-24", "20-27"}


def test_a_bonus_does_not_count_as_a_die():
    # The bonus of 2 could be moved in place of the 3, but not as well.
    line, switches = "red:20,H7 yellow:24,24", {"home_bonus": 2, "use_dice": "most"}
    assert offered(line, (1, 3), "H7-home", **switches) == {"20-23"}


def test_a_win_need_not_use_the_most_dice():
    assert offered("red:H2 yellow:50", (1, 1), use_dice="most") == {"H2-H3", "H2-H4", "H2-home"}

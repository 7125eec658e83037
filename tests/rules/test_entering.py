"""Bringing a pawn out of the nest."""

from tests.support import offered, places, played


def test_a_five_on_either_die_enters_a_pawn():
    assert offered("red:nest yellow:40", (5, 3)) == offered("red:nest yellow:40", (3, 5)) == {"nest-5"}


def test_dice_that_total_five_enter_a_pawn_and_are_both_spent():
    for dice in ((1, 4), (3, 2)):
        roll = played("red:nest yellow:40", dice, "nest-5")
        assert (roll.unspent, places(roll.finish(), "red")) == ((), "5")


def test_a_total_of_five_enters_even_without_total_moves():
    assert offered("red:nest yellow:40", (1, 4), total_move=False) == {"nest-5"}


def test_no_other_throw_enters():
    assert offered("red:nest yellow:40", (6, 4)) == set()


def test_a_pawn_that_has_entered_may_take_the_other_die():
    assert offered("red:nest yellow:40", (5, 3), "nest-5") == {"5-8"}


def test_double_five_enters_two_pawns():
    assert places(played("red:nest,nest,nest yellow:40", (5, 5), "nest-5 nest-5"), "red") == "nest,5,5"


def test_a_five_must_enter_while_any_pawn_is_in_the_nest():
    assert offered("red:nest,20 yellow:40", (5, 3)) == {"nest-5"}


def test_a_total_of_five_must_enter_too():
    assert offered("red:nest,20 yellow:40", (2, 3)) == {"nest-5"}


def test_without_forced_entry_a_five_may_move_instead():
    assert offered("red:nest,20 yellow:40", (5, 3), forced_entry=False) == {
        "nest-5",
        "20-23",
        "20-25",
        "20-28",
    }


def test_a_five_that_cannot_enter_is_an_ordinary_count():
    assert offered("red:nest,20 yellow:5,5", (5, 3)) == {"20-23", "20-25", "20-28"}


def test_entering_is_forced_as_soon_as_the_entry_square_has_room():
    assert offered("red:nest,5,5 yellow:40", (5, 3)) == {"5-8", "5-10", "5-13"}
    assert offered("red:nest,5,5 yellow:40", (5, 3), "5-8") == {"nest-5"}


def test_a_bonus_of_five_never_enters():
    assert offered("red:nest,20 yellow:23", (1, 2), "20x23", capture_bonus=5) == {"23-28b"}
